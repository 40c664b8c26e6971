package hyper.procedures.ingest;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.text.Language;
import hyper.procedures.store.Load;
import hyper.procedures.store.Property;
import hyper.procedures.store.PropertySetter;
import hyper.procedures.store.TermNodes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** One call's rows about pairs of terms. The pairs are numbered, and each has one value. */
final class PairRows<V> {
  private final PairLayout<V> layout;
  private final RelationshipType type;
  private final int[] from;
  private final int[] to;
  private final List<V> values = new ArrayList<>();
  private long skipped;

  /** Reads the rows, and adds their terms to these. */
  PairRows(PairLayout<V> layout, List<?> rows, Language language, RowTerms terms) {
    this.layout = layout;
    type = layout.type();
    from = new int[rows.size()];
    to = new int[rows.size()];
    boolean ordered = layout.direction() != Direction.BOTH;
    Map<String, String> keys = new HashMap<>();
    LongIntHashMap pairs = new LongIntHashMap(rows.size());
    for (InputRow row : InputRow.of(rows, layout.columns().toArray(String[]::new))) {
      String name = row.term(row.column(0));
      String otherName = row.term(row.column(1));
      Optional<V> value = layout.read(row);
      String key = keys.computeIfAbsent(name, language::key);
      String otherKey = keys.computeIfAbsent(otherName, language::key);
      if (value.isEmpty() || key.isEmpty() || otherKey.isEmpty() || key.equals(otherKey)) {
        skipped++;
        continue;
      }
      int one = terms.number(name, key);
      int other = terms.number(otherName, otherKey);
      long ends = ordered || one < other ? packed(one, other) : packed(other, one);
      int pair = pairs.getOrDefault(ends, size());
      if (pair < size()) {
        values.set(pair, layout.combine(values.get(pair), value.get()));
      } else {
        pairs.put(ends, pair);
        from[pair] = one;
        to[pair] = other;
        values.add(value.get());
      }
    }
  }

  private static long packed(int one, int other) {
    return (long) one << Integer.SIZE | other;
  }

  int size() {
    return values.size();
  }

  long skipped() {
    return skipped;
  }

  RelationshipType type() {
    return type;
  }

  /** The number of a pair's first term. */
  int from(int pair) {
    return from[pair];
  }

  int to(int pair) {
    return to[pair];
  }

  /** The terms that these rows make categories. */
  BitSet categories() {
    BitSet categories = new BitSet();
    for (int pair = 0; layout.endsAtCategory() && pair < size(); pair++) {
      categories.set(to[pair]);
    }
    return categories;
  }

  /** Gives the properties of a pair's new relationship. */
  void describe(int pair, long load, PropertySetter relationship) {
    if (load != Load.DIRECT) {
      relationship.set(Property.LOAD, load);
    }
    layout.write(values.get(pair), relationship);
  }

  /**
   * Gives a pair one relationship: a new one in a load, otherwise any that has no source. Says
   * whether it is new.
   */
  boolean write(int pair, long load, Node start, Node end) {
    if (load == Load.DIRECT) {
      for (Relationship earlier : TermNodes.between(start, layout.direction(), type, end)) {
        Optional<V> value =
            earlier.hasProperty(Property.LOAD)
                ? Optional.empty()
                : layout.over(earlier, values.get(pair));
        if (value.isPresent()) {
          layout.write(value.get(), earlier::setProperty);
          return false;
        }
      }
    }
    describe(pair, load, start.createRelationshipTo(end, type)::setProperty);
    return true;
  }
}
