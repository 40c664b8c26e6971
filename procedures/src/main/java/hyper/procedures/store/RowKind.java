package hyper.procedures.store;

import java.util.List;

/** What is loaded as one node a row, and known by an id instead of a name. */
public enum RowKind {
  LISTING("Listing"),
  CATEGORY("TreeCategory");

  private final String labelName;

  RowKind(String labelName) {
    this.labelName = labelName;
  }

  String labelName() {
    return labelName;
  }

  /** The properties that a row may give, apart from its id. */
  List<String> properties() {
    return this == LISTING
        ? List.of(Property.TITLE, Property.DESCRIPTION, Property.TAGS, Property.CATEGORY)
        : List.of(Property.NAME, Property.PATH);
  }
}
