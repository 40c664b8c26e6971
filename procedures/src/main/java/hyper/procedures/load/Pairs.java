package hyper.procedures.load;

import hyper.procedures.graph.Property;
import hyper.procedures.graph.Terms;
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
final class Pairs<V> {
  private final Target target;
  private final Direction direction;
  private final Map<Pair, V> values = new LinkedHashMap<>();
  private final int rows;
  private long skipped;

  record Pair(Node from, Node to) {}

  /**
   * Reads rows whose first two columns are terms.
   *
   * @param direction {@code BOTH} if a pair is the same in either order
   * @param value a row's value, or nothing to skip the row
   */
  Pairs(
      Target target,
      List<Row> rows,
      Direction direction,
      Function<Row, Optional<V>> value,
      BinaryOperator<V> combine) {
    this.target = target;
    this.direction = direction;
    this.rows = rows.size();
    for (Row row : rows) {
      String from = row.term(row.column(0));
      String to = row.term(row.column(1));
      Optional<V> found = value.apply(row);
      if (found.isEmpty() || !arePair(target.key(from), target.key(to))) {
        skipped++;
        continue;
      }
      Pair pair = new Pair(target.term(from), target.term(to));
      if (direction == Direction.BOTH && values.containsKey(new Pair(pair.to, pair.from))) {
        pair = new Pair(pair.to, pair.from);
      }
      values.merge(pair, found.get(), combine);
    }
  }

  Map<Pair, V> values() {
    return values;
  }

  /** Gives each pair one relationship: a new one in a load, otherwise any that has no source. */
  Loaded write(
      RelationshipType type, Predicate<Relationship> reusable, BiConsumer<Relationship, V> fill) {
    long created = 0;
    for (Map.Entry<Pair, V> entry : values.entrySet()) {
      Pair pair = entry.getKey();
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
      Pair pair, RelationshipType type, Predicate<Relationship> reusable) {
    return target.load().isPresent()
        ? Optional.empty()
        : Terms.between(pair.from, direction, type, pair.to).stream()
            .filter(relationship -> !relationship.hasProperty(Property.LOAD))
            .filter(reusable)
            .findFirst();
  }

  private static boolean arePair(String key, String otherKey) {
    return !key.isEmpty() && !otherKey.isEmpty() && !key.equals(otherKey);
  }
}
