package hyper.procedures.extract;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.graph.UserGraph;
import hyper.procedures.runs.Change;
import hyper.procedures.runs.End;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;

/** Finds what must change for the graph to hold some edges. It writes nothing. */
final class Difference {
  private static final long[] NO_NODES = {};

  private final Store store;
  private final Mapping mapping;
  private final EvidenceGraph graph;
  private final IntFunction<OptionalLong> nodeOf;
  private final IntObjectHashMap<long[]> nodes = new IntObjectHashMap<>();
  private final LongObjectHashMap<End> ends = new LongObjectHashMap<>();
  private final LongIntHashMap slots = new LongIntHashMap();
  private final LongIntHashMap places = new LongIntHashMap();
  private final List<Wanted> wanted = new ArrayList<>();
  private final BitSet present = new BitSet();
  private final List<Differing> differing = new ArrayList<>();
  private long unchanged;

  /** An edge from one node to another. A negative id stands for a class that has no node yet. */
  private record Wanted(long from, long to, IsA edge) {}

  /** A relationship that is not as wanted, and what it should be, if anything. */
  private record Differing(StoredEdge stored, @Nullable IsA after) {}

  /** A difference on a view of the graph, given the node that each of its terms was read from. */
  Difference(Store store, EvidenceGraph graph, IntFunction<OptionalLong> nodeOf) {
    this.store = store;
    this.mapping = store.mapping();
    this.graph = graph;
    this.nodeOf = nodeOf;
  }

  /** Wants an edge, from each of the user's nodes that its hyponym has. */
  void want(IsA edge) {
    want(edge, (from, to) -> true);
  }

  /** Wants a copy of a seed or an accepted pair, from each such node that does not hold it. */
  void wantCopies(IsA given) {
    LoadSet committed = LoadSet.committed(store.tx(), graph.language().code());
    want(
        given,
        (from, to) ->
            from < 0
                || to < 0
                || Terms.between(node(from), Direction.OUTGOING, mapping.isA(), node(to)).stream()
                    .noneMatch(isA -> !Origin.of(mapping, isA).isResult() && committed.owns(isA)));
  }

  /** Whether several of the user's nodes stand for the term. */
  boolean hasTwins(int term) {
    return nodes(term).length > 1;
  }

  /** Compares an existing relationship with the edges wanted, which have all been given by now. */
  void meet(StoredEdge stored) {
    int place = places.getOrDefault(pair(stored.start(), stored.end()), -1);
    IsA after = place < 0 || present.get(place) ? null : wanted.get(place).edge();
    if (after != null && stored.matches(after)) {
      unchanged++;
    } else {
      differing.add(new Differing(stored, after));
    }
    if (after != null) {
      present.set(place);
    }
  }

  /** The changes. In the order of the nodes, each batch touches few pages of the store. */
  Plan plan() {
    List<Change> all = new ArrayList<>();
    differing.sort(Comparator.comparingLong(found -> found.stored().id()));
    for (Differing found : differing) {
      StoredEdge stored = found.stored();
      add(all, stored.start(), stored.end(), stored.edge(), found.after(), stored.id());
    }
    for (int place = present.nextClearBit(0);
        place < wanted.size();
        place = present.nextClearBit(place + 1)) {
      Wanted edge = wanted.get(place);
      add(all, edge.from(), edge.to(), null, edge.edge(), Change.NEW);
    }
    all.sort(
        Comparator.comparing(Change::action).thenComparingLong(change -> change.hyponym().node()));
    return new Plan(all, unchanged);
  }

  private void add(
      List<Change> all, long from, long to, @Nullable IsA before, @Nullable IsA after, long id) {
    store.check();
    Ids.unlessDeleted(() -> all.add(new Change(end(from), end(to), before, after, id)));
  }

  private void want(IsA edge, BiPredicate<Long, Long> needed) {
    long[] targets = nodes(edge.hypernym());
    for (long from : targets.length == 0 ? NO_NODES : nodes(edge.hyponym())) {
      if (needed.test(from, targets[0])
          && places.putIfAbsent(pair(from, targets[0]), wanted.size())) {
        wanted.add(new Wanted(from, targets[0], edge));
      }
    }
  }

  /** The nodes that take a term's edges; none for a class that may not be created. */
  private long[] nodes(int term) {
    long[] found = nodes.get(term);
    if (found == null) {
      found = find(term);
      nodes.put(term, found);
    }
    return found;
  }

  private long[] find(int term) {
    long node =
        nodeOf
            .apply(term)
            .orElseGet(
                () ->
                    new Terms(store.tx(), mapping, graph.language().code())
                        .find(graph.key(term))
                        .map(Ids::of)
                        .orElse(-1L - term));
    return store
        .directory()
        .flatMap(all -> all.member(node).map(all::twins))
        .map(twins -> twins.stream().mapToLong(Directory.Member::node).toArray())
        .orElseGet(
            () ->
                mapping.user().map(UserGraph::createClasses).orElse(true)
                    ? new long[] {node}
                    : NO_NODES);
  }

  private End end(long node) {
    End end = ends.get(node);
    if (end == null) {
      end = node < 0 ? End.unmade(graph.name((int) (-1 - node))) : End.of(mapping, node(node));
      ends.put(node, end);
    }
    return end;
  }

  private Node node(long id) {
    return Ids.node(store.tx(), id).orElseThrow(() -> new NotFoundException("A node was deleted."));
  }

  private long pair(long from, long to) {
    return ((long) slot(from) << Integer.SIZE) | slot(to);
  }

  private int slot(long node) {
    slots.putIfAbsent(node, slots.size());
    return slots.get(node);
  }
}
