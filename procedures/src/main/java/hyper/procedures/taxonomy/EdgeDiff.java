package hyper.procedures.taxonomy;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.journal.Change;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.Ids;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.NotFoundException;

/**
 * Finds what must change for some stored relationships to become a taxonomy's edges. It writes
 * nothing. Each of a term's nodes gets the term's edges, and a copy of each seed or accepted pair
 * that lies on another node.
 */
final class EdgeDiff {
  private static final List<EdgeEnd> NO_ENDS = List.of();

  private final StoredGraph graph;

  private final TermCache<List<EdgeEnd>> ends;
  private final LongIntHashMap nodeIndexes = new LongIntHashMap();
  private final LongIntHashMap wantedIndexes = new LongIntHashMap();
  private final List<Wanted> wanted = new ArrayList<>();
  private final List<StoredEdge> results = new ArrayList<>();

  /** The wanted edges for which a seed or an accepted pair stands on the very same nodes. */
  private final BitSet given = new BitSet();

  private record Wanted(EdgeEnd from, EdgeEnd to, EdgeState state) {
    Change creation() {
      return new Change(from, to, null, state, Change.NEW);
    }
  }

  EdgeDiff(StoredGraph graph, Eligibility eligibility, Taxonomy taxonomy, List<StoredEdge> stored) {
    this.graph = graph;

    ends =
        new TermCache<>(
            graph.graph(), term -> eligibility.allows(term) ? graph.ends(term) : NO_ENDS);
    Stream.of(taxonomy.extracted(), taxonomy.given(), taxonomy.closure())
        .flatMap(List::stream)
        .forEach(edge -> want(edge, EdgeState.of(edge, taxonomy.backbone().contains(edge))));
    for (StoredEdge edge : stored) {
      if (edge.origin().isResult()) {
        results.add(edge);
      } else if (place(edge) >= 0) {
        given.set(place(edge));
      }
    }
    results.sort(Comparator.comparingLong(StoredEdge::id));
  }

  /** Every edge that should be there as a result, whether it is or not. */
  Stream<Change> wanted() {
    return IntStream.range(0, wanted.size())
        .filter(place -> !given.get(place))
        .mapToObj(place -> wanted.get(place).creation());
  }

  /** The changes. In the order of the nodes, each batch touches few pages of the store. */
  WritePlan plan() {
    List<Change> changes = new ArrayList<>();
    BitSet present = (BitSet) given.clone();
    long unchanged = 0;
    for (StoredEdge stored : results) {
      int place = place(stored);
      if (stored.ours() && (place < 0 || present.get(place))) {
        delete(stored, changes);
      } else if (stored.ours()) {
        present.set(place);
        Wanted edge = wanted.get(place);
        EdgeState after = edge.state();
        if (stored.intact() && stored.state().equals(after)) {
          unchanged++;
        } else {
          changes.add(new Change(edge.from(), edge.to(), stored.state(), after, stored.id()));
        }
      }
    }
    // Another mapping of the same nodes keeps its edges, and they are not written a second time.
    for (StoredEdge stored : results) {
      if (!stored.ours() && place(stored) >= 0) {
        present.set(place(stored));
      } else if (!stored.ours() && isRejected(stored)) {
        delete(stored, changes);
      }
    }
    IntStream.range(0, wanted.size())
        .filter(place -> !present.get(place))
        .forEach(place -> changes.add(wanted.get(place).creation()));
    changes.sort(
        Comparator.comparing(Change::action).thenComparingLong(change -> change.hyponym().node()));
    return new WritePlan(changes, unchanged);
  }

  private void want(IsA edge, EdgeState state) {
    List<EdgeEnd> targets = ends.get(edge.hypernym());
    for (EdgeEnd from : targets.isEmpty() ? NO_ENDS : ends.get(edge.hyponym())) {
      EdgeEnd to = targets.get(0);
      if (wantedIndexes.putIfAbsent(
          pair(node(from, edge.hyponym()), node(to, edge.hypernym())), wanted.size())) {
        wanted.add(new Wanted(from, to, state));
      }
    }
  }

  private void delete(StoredEdge stored, List<Change> changes) {
    graph.store().check();
    Ids.unlessDeleted(
        () ->
            changes.add(
                new Change(
                    end(stored.start()), end(stored.end()), stored.state(), null, stored.id())));
  }

  private boolean isRejected(StoredEdge stored) {
    int hyponym = graph.survivor(stored.start());
    return hyponym != EvidenceGraph.ABSENT
        && graph.decisions().rejected(hyponym).contains(graph.survivor(stored.end()));
  }

  /** A node that has lost its label or its name is no term's any more. */
  private EdgeEnd end(long node) {
    int term = graph.number(node);
    for (EdgeEnd end : term == EvidenceGraph.ABSENT ? NO_ENDS : graph.ends(term)) {
      if (end.node() == node) {
        return end;
      }
    }
    return graph
        .index()
        .end(
            Ids.node(graph.store().tx(), node)
                .orElseThrow(() -> new NotFoundException("A node was deleted")));
  }

  /** A negative id stands for a class that has no node yet. */
  private static long node(EdgeEnd end, int term) {
    return end.node() == EdgeEnd.UNMADE ? -1L - term : end.node();
  }

  private int place(StoredEdge stored) {
    return wantedIndexes.getOrDefault(pair(stored.start(), stored.end()), -1);
  }

  private long pair(long from, long to) {
    return ((long) nodeIndex(from) << Integer.SIZE) | nodeIndex(to);
  }

  private int nodeIndex(long node) {
    nodeIndexes.putIfAbsent(node, nodeIndexes.size());
    return nodeIndexes.get(node);
  }
}
