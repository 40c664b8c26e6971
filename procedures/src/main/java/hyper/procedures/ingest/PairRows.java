package hyper.procedures.ingest;

import hyper.procedures.store.Property;
import hyper.procedures.store.TermNodes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** One call's rows about pairs of terms, with the values of each pair combined. */
final class PairRows<V> {
  private final LoadTarget target;
  private final Direction direction;
  private final Map<NodePair, V> values = new LinkedHashMap<>();
  private final int rows;
  private long skipped;

  record NodePair(Node from, Node to) {}

  /**
   * Reads rows whose first two columns are terms.
   *
   * @param direction {@code BOTH} if a pair is the same in either order
   * @param value a row's value, or nothing to skip the row
   */
  PairRows(
      LoadTarget target,
      List<InputRow> rows,
      Direction direction,
      Function<InputRow, Optional<V>> value,
      BinaryOperator<V> combine) {
    this.target = target;
    this.direction = direction;
    this.rows = rows.size();
    for (InputRow row : rows) {
      String from = row.term(row.column(0));
      String to = row.term(row.column(1));
      Optional<V> found = value.apply(row);
      if (found.isEmpty() || !arePair(target.key(from), target.key(to))) {
        skipped++;
        continue;
      }
      NodePair pair = new NodePair(target.term(from), target.term(to));
      if (direction == Direction.BOTH && values.containsKey(new NodePair(pair.to, pair.from))) {
        pair = new NodePair(pair.to, pair.from);
      }
      values.merge(pair, found.get(), combine);
    }
  }

  Map<NodePair, V> values() {
    return values;
  }

  /** Gives each pair one relationship: a new one in a load, otherwise any that has no source. */
  Loaded write(
      RelationshipType type, Predicate<Relationship> reusable, BiConsumer<Relationship, V> fill) {
    long created = 0;
    for (Map.Entry<NodePair, V> entry : values.entrySet()) {
      NodePair pair = entry.getKey();
      Relationship relationship = existing(pair, type, reusable).orElse(null);
      if (relationship == null) {
        relationship = pair.from.createRelationshipTo(pair.to, type);
        if (target.load().isPresent()) {
          relationship.setProperty(Property.LOAD, target.id());
        }
        created++;
      }
      fill.accept(relationship, entry.getValue());
    }
    return new Loaded(rows, target.newTerms(), created, values.size() - created, skipped);
  }

  private Optional<Relationship> existing(
      NodePair pair, RelationshipType type, Predicate<Relationship> reusable) {
    return target.load().isPresent()
        ? Optional.empty()
        : TermNodes.between(pair.from, direction, type, pair.to).stream()
            .filter(relationship -> !relationship.hasProperty(Property.LOAD))
            .filter(reusable)
            .findFirst();
  }

  private static boolean arePair(String key, String otherKey) {
    return !key.isEmpty() && !otherKey.isEmpty() && !key.equals(otherKey);
  }
}
