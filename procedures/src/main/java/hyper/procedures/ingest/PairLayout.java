package hyper.procedures.ingest;

import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.PropertySetter;
import java.util.List;
import java.util.Optional;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * How rows about pairs of terms are read and stored, for every way of writing them.
 *
 * @param <V> what a row says of its pair
 */
interface PairLayout<V> {
  /** The columns of a row. The first two are the terms. */
  List<String> columns();

  RelationshipType type();

  /** Both, if a pair is the same in either order. */
  default Direction direction() {
    return Direction.OUTGOING;
  }

  /** Whether the second term of a pair is a category. */
  default boolean endsAtCategory() {
    return false;
  }

  /** A row's value, or nothing to skip the row. */
  Optional<V> read(InputRow row);

  /** The value of two rows about one pair. */
  V combine(V first, V second);

  /** What to write over a relationship without a source, or nothing if it is not to be touched. */
  default Optional<V> over(Relationship earlier, V value) {
    return Optional.of(value);
  }

  void write(V value, PropertySetter relationship);

  /** Rows of two terms, and of a number if the type has one. A count of 0 says nothing. */
  record Links(Mapping mapping, LinkType link) implements PairLayout<Double> {
    @Override
    public List<String> columns() {
      return link.columns();
    }

    @Override
    public RelationshipType type() {
      return mapping.type(link);
    }

    @Override
    public Direction direction() {
      return link.direction();
    }

    @Override
    public boolean endsAtCategory() {
      return link == LinkType.CATEGORY;
    }

    @Override
    public Optional<Double> read(InputRow row) {
      return link.relation().isCounted()
          ? Optional.of(row.count(Property.COUNT)).filter(count -> count > 0)
          : Optional.of(link.property().map(row::number).orElse(1.0));
    }

    @Override
    public Double combine(Double first, Double second) {
      return link.relation().isCounted() ? first + second : Math.max(first, second);
    }

    @Override
    public void write(Double value, PropertySetter relationship) {
      link.write(relationship, value);
    }
  }

  /** Rows of pattern hits. */
  record Evidence(Mapping mapping) implements PairLayout<EvidenceRecord> {
    @Override
    public List<String> columns() {
      return List.of("hyponym", "hypernym", "pattern", "count", "examples", "documents");
    }

    @Override
    public RelationshipType type() {
      return mapping.evidence();
    }

    @Override
    public Optional<EvidenceRecord> read(InputRow row) {
      return EvidenceRecord.of(row);
    }

    @Override
    public EvidenceRecord combine(EvidenceRecord first, EvidenceRecord second) {
      return first.add(second);
    }

    @Override
    public Optional<EvidenceRecord> over(Relationship earlier, EvidenceRecord value) {
      return Optional.of(value.keeping(earlier));
    }

    @Override
    public void write(EvidenceRecord value, PropertySetter relationship) {
      value.write(relationship);
    }
  }

  /** Rows of seed edges. */
  record Seeds(Mapping mapping) implements PairLayout<Origin> {
    @Override
    public List<String> columns() {
      return List.of("hyponym", "hypernym");
    }

    @Override
    public RelationshipType type() {
      return mapping.isA();
    }

    @Override
    public Optional<Origin> read(InputRow row) {
      return Optional.of(Origin.SEED);
    }

    @Override
    public Origin combine(Origin first, Origin second) {
      return first;
    }

    @Override
    public Optional<Origin> over(Relationship earlier, Origin value) {
      return Optional.of(value).filter(seed -> Origin.of(mapping, earlier) == seed);
    }

    @Override
    public void write(Origin value, PropertySetter relationship) {
      relationship.set(Property.ORIGIN, value.stored());
      mapping.sign(relationship);
      relationship.set(Property.SCORE, 1.0);
      relationship.set(Property.DEPTH, 1L);
    }
  }
}
