package hyper.procedures.extract;

import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.read.Scans;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.neo4j.graphdb.Relationship;

/**
 * An is-a relationship as it was read.
 *
 * @param edge its state, without term numbers
 * @param intact whether its properties are just those that Hyper writes for that state
 */
record StoredEdge(long id, long start, long end, Origin origin, IsA edge, boolean intact) {
  static StoredEdge of(Relationship isA, Origin origin) {
    Map<String, Object> stored = Edge.properties(isA);
    IsA edge = Edge.read(stored, 0, 0);
    return new StoredEdge(
        Ids.of(isA), Ids.start(isA), Ids.end(isA), origin, edge, Edge.matches(stored, edge));
  }

  /** Visits a language's relationships of some origins, in no set order. */
  static void scan(
      Store store,
      int threads,
      LongPredicate covered,
      Predicate<Origin> origins,
      Consumer<StoredEdge> visitor) {
    // A signature tells whose an edge is even after its node has lost its label or its name.
    boolean signed = store.mapping().user().isPresent();
    scan(
        store,
        threads,
        (isA, origin) -> origins.test(origin) && (signed || covered.test(Ids.start(isA))),
        visitor);
  }

  private static void scan(
      Store store,
      int threads,
      BiPredicate<Relationship, Origin> wanted,
      Consumer<StoredEdge> visitor) {
    Mapping mapping = store.mapping();
    new Scans(store, threads)
        .relationships(
            mapping.isA(),
            isA -> {
              Origin origin = Origin.of(mapping, isA);
              return wanted.test(isA, origin) ? of(isA, origin) : null;
            },
            visitor);
  }

  /** The wanted ones, in the order of their ids. They are chosen on any thread. */
  static List<StoredEdge> all(Store store, int threads, BiPredicate<Relationship, Origin> wanted) {
    List<StoredEdge> all = new ArrayList<>();
    scan(store, threads, wanted, all::add);
    all.sort(Comparator.comparingLong(StoredEdge::id));
    return all;
  }

  boolean matches(IsA wanted) {
    return intact && edge.equals(wanted.between(0, 0));
  }
}
