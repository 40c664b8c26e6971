package hyper.procedures.store;

import java.util.List;

/** What is loaded as one node a row, and known by an id instead of a name. */
public enum RowKind {
  LISTING(
      "Listing", List.of(Property.TITLE, Property.DESCRIPTION, Property.TAGS, Property.CATEGORY)),
  CATEGORY("TreeCategory", List.of(Property.NAME, Property.PATH));

  private final String labelName;
  private final List<String> properties;

  RowKind(String labelName, List<String> properties) {
    this.labelName = labelName;
    this.properties = properties;
  }

  String labelName() {
    return labelName;
  }

  /** The properties that a row may give, apart from its id. */
  List<String> properties() {
    return properties;
  }
}
