package hyper.core.taxonomy;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.graph.EvidenceGraph;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts each cycle at its weakest edge. Proposed edges are taken strongest first, and one that would
 * close a cycle with those taken, or with the given edges, is cut. Only edges inside a strongly
 * connected component need that test.
 */
public final class Cycles {
  /** Given edges may have cycles of their own; each such group acts as one term. */
  private final int[] group;

  private final IntObjectHashMap<IntArrayList> taken = new IntObjectHashMap<>();
  private final int[] seenIn;
  private int searches;
  private final List<Pair> kept = new ArrayList<>();
  private final List<Pair> cut = new ArrayList<>();

  /** Of proposed edges with one score, that with the lower keys is the stronger. */
  public Cycles(EvidenceGraph graph, List<Pair> given, List<Pair> proposed, Workers workers) {
    int terms = graph.size();
    seenIn = new int[terms];
    group = Components.of(terms, Pair.edges(given));
    int[] component =
        Components.of(terms, Pair.edges(Stream.concat(given.stream(), proposed.stream()).toList()));
    for (Pair pair : given) {
      if (component[pair.hyponym()] == component[pair.hypernym()] && !isOnGivenCycle(pair)) {
        take(pair);
      }
    }
    List<Pair> doubtful = new ArrayList<>();
    for (Pair pair : proposed) {
      (component[pair.hyponym()] == component[pair.hypernym()] ? doubtful : kept).add(pair);
    }
    doubtful.sort(
        Comparator.comparingDouble(Pair::score)
            .reversed()
            .thenComparing(pair -> graph.key(pair.hyponym()))
            .thenComparing(pair -> graph.key(pair.hypernym())));
    for (Pair pair : doubtful) {
      workers.check();
      if (reaches(group[pair.hypernym()], group[pair.hyponym()])) {
        cut.add(pair);
      } else {
        take(pair);
        kept.add(pair);
      }
    }
  }

  public List<Pair> kept() {
    return kept;
  }

  public List<Pair> cut() {
    return cut;
  }

  /** Whether the given edges alone lead back from the pair's hypernym to its hyponym. */
  public boolean isOnGivenCycle(Pair pair) {
    return group[pair.hyponym()] == group[pair.hypernym()];
  }

  private void take(Pair pair) {
    int from = group[pair.hyponym()];
    if (!taken.containsKey(from)) {
      taken.put(from, new IntArrayList());
    }
    taken.get(from).add(group[pair.hypernym()]);
  }

  private boolean reaches(int start, int goal) {
    searches++;
    IntArrayList pending = IntArrayList.from(start);
    while (!pending.isEmpty()) {
      int term = pending.removeLast();
      if (term == goal) {
        return true;
      }
      if (seenIn[term] != searches && taken.containsKey(term)) {
        seenIn[term] = searches;
        IntArrayList next = taken.get(term);
        pending.add(next.buffer, 0, next.size());
      }
    }
    return false;
  }
}
