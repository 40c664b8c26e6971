package hyper.procedures.extract;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.read.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What must change for the graph to hold some edges. Finding it writes nothing.
 *
 * @param deleted relationship ids
 */
record Difference(List<IsA> created, List<Update> updated, List<Long> deleted, long unchanged) {
  /** A relationship, and what it is to become. */
  record Update(long relationship, IsA edge) {}

  /**
   * Compares the wanted edges with the language's relationships of the origins that it replaces.
   */
  static Difference between(
      Store store, Snapshot snapshot, List<IsA> wanted, Predicate<Origin> replaced) {
    LongIntHashMap places = new LongIntHashMap(wanted.size());
    for (int i = 0; i < wanted.size(); i++) {
      places.put(pair(wanted.get(i).hyponym(), wanted.get(i).hypernym()), i);
    }
    BitSet present = new BitSet(wanted.size());
    List<Update> updated = new ArrayList<>();
    List<Long> deleted = new ArrayList<>();
    store.scan(
        store.tx().findRelationships(store.mapping().isA()),
        isA -> {
          if (!snapshot.covers(Ids.start(isA)) || !replaced.test(Origin.of(isA))) {
            return;
          }
          long pair = pair(snapshot.term(Ids.start(isA)), snapshot.term(Ids.end(isA)));
          int place = places.getOrDefault(pair, -1);
          if (place < 0 || present.get(place)) {
            deleted.add(Ids.of(isA));
            return;
          }
          present.set(place);
          if (!Edge.matches(isA, wanted.get(place))) {
            updated.add(new Update(Ids.of(isA), wanted.get(place)));
          }
        });
    // In the order of the nodes, each batch touches few pages of the store.
    List<IsA> created =
        IntStream.range(0, wanted.size())
            .filter(place -> !present.get(place))
            .mapToObj(wanted::get)
            .sorted(Comparator.comparingLong(edge -> snapshot.node(edge.hyponym()).orElse(-1)))
            .toList();
    return new Difference(created, updated, deleted, (long) present.cardinality() - updated.size());
  }

  private static long pair(int hyponym, int hypernym) {
    return ((long) hyponym << Integer.SIZE) | Integer.toUnsignedLong(hypernym);
  }
}
