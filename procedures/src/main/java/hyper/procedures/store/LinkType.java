package hyper.procedures.store;

import hyper.core.graph.Relation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;

/**
 * The relationships that join two terms with at most one number, each described once for loading,
 * mining, reading and sizing.
 */
public enum LinkType {
  CATEGORY("IN_CATEGORY", Relation.CATEGORY, null, "term", "category"),
  SIMILAR("SIMILAR", Relation.SIMILAR, Property.SIMILARITY, "term", "other"),
  LINK_LABEL("LINK_LABEL", Relation.LINK_TARGET, Property.COUNT, "label", "target"),
  CO_HYPONYM("CO_HYPONYM", Relation.CO_HYPONYM, Property.COUNT, "term", "other");

  private final String typeName;
  private final Relation relation;
  private final @Nullable String property;
  private final String fromColumn;
  private final String toColumn;

  LinkType(
      String typeName,
      Relation relation,
      @Nullable String property,
      String fromColumn,
      String toColumn) {
    this.typeName = typeName;
    this.relation = relation;
    this.property = property;
    this.fromColumn = fromColumn;
    this.toColumn = toColumn;
  }

  /** The type that holds a relation, seen from either end. */
  public static Optional<LinkType> of(Relation relation) {
    return Stream.of(values())
        .filter(
            type ->
                type.relation == relation || relation.mirror().equals(Optional.of(type.relation)))
        .findFirst();
  }

  String typeName() {
    return typeName;
  }

  /** What it is to the algorithms, seen from its start node. */
  public Relation relation() {
    return relation;
  }

  /** The property that holds its number. */
  public Optional<String> property() {
    return Optional.ofNullable(property);
  }

  /** The columns of a loaded row. */
  public List<String> columns() {
    return Stream.concat(Stream.of(fromColumn, toColumn), property().stream()).toList();
  }

  /** Both, if it does not matter which end stored it. */
  public Direction direction() {
    return relation.mirror().equals(Optional.of(relation)) ? Direction.BOTH : Direction.OUTGOING;
  }

  /** Stores its number. A whole count is stored as an integer. */
  public void write(PropertySetter link, double value) {
    if (property != null) {
      boolean whole = relation.isCounted() && value == Math.rint(value);
      link.set(property, whole ? (Object) (long) value : (Object) value);
    }
  }
}
