package hyper.procedures.taxonomy;

import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.GraphSize;
import hyper.procedures.read.Snapshot;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.Store;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The closure of one language's direct edges, whoever wrote them. Limits that the call leaves out
 * are those of the latest extraction, so the two agree.
 */
public record ClosureJob(TermIndex index, Settings settings, Workers workers) {
  private static final Set<GraphReader.Part> PARTS =
      Set.of(GraphReader.Part.DECISIONS, GraphReader.Part.SYNONYMS, GraphReader.Part.RESULTS);

  /** What a closure did. {@code direct} counts the edges that it followed. */
  public record Summary(
      String lang,
      long run,
      long direct,
      long created,
      long updated,
      long deleted,
      long unchanged,
      long readMillis,
      long computeMillis,
      long writeMillis) {}

  private record Input(
      Snapshot graph, List<IsA> direct, Eligibility eligibility, Settings limits, long bytes) {
    Links rejected(int term) {
      return graph.decisions().rejected(term);
    }
  }

  /** The terms with their edges and decisions, and no evidence. */
  static Snapshot readEdges(TermIndex index, Workers workers) {
    return GraphReader.read(index, PARTS, workers);
  }

  /** Every direct edge that stands. */
  static List<IsA> directEdges(Snapshot graph, TaxonomyState state) {
    StoredTaxonomy taxonomy = new StoredTaxonomy(graph, state);
    return graph
        .hyponyms()
        .map(graph.decisions()::survivor)
        .distinct()
        .boxed()
        .flatMap(term -> taxonomy.above(term).stream())
        .map(DirectEdge::edge)
        .toList();
  }

  public Summary write() {
    return new Journal(index.store(), index.lang()).record("hyper.closure", this::write);
  }

  /** The closure edges as rows. It writes nothing, and holds only a few terms' edges at a time. */
  public Stream<EdgeRow> stream() {
    Input input = read();
    IntFunction<List<IsA>> edges = Closure.byTerm(input.direct, input::rejected, input.limits);
    TermCache<List<EdgeEnd>> ends = new TermCache<>(input.graph.graph(), input.graph::ends);
    return workers.stream(
        input.graph.graph().size(),
        term ->
            edges.apply(term).stream()
                .flatMap(
                    edge ->
                        ends.get(term).stream()
                            .map(
                                from ->
                                    EdgeRow.of(
                                        from,
                                        ends.get(edge.hypernym()).get(0),
                                        EdgeState.of(edge),
                                        index.lang())))
                .toList());
  }

  private Input read() {
    GraphSize size = new GraphSize(index, PARTS);
    long bytes = size.bytes() + size.terms() * MemoryEstimate.EDGE_BYTES;
    index.store().reserve(bytes);
    Snapshot graph = readEdges(index, workers);
    return ConsistentRead.of(
        index.store(),
        () -> {
          TaxonomyState state = new TaxonomyState(graph);
          return new Input(
              graph,
              directEdges(graph, state),
              state.eligibility(),
              state.limits().with(settings),
              bytes);
        });
  }

  private Summary write(long run) {
    Store store = index.store();
    Stopwatch watch = new Stopwatch();
    long othersWrites = store.othersWrites(store.tx());
    long decisions = Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang());
    Input input = read();
    long readMillis = watch.lap();

    store.reserve(
        input.bytes
            + MemoryEstimate.EDGE_BYTES
                * Closure.expectedSize(input.direct, input::rejected, input.limits, workers));
    int[] terms = IntStream.range(0, input.graph.graph().size()).toArray();
    List<IsA> closure = Closure.of(terms, input.direct, input::rejected, input.limits, workers);
    long computeMillis = watch.lap();

    Taxonomy wanted =
        new Taxonomy(new BitSet(), List.of(), closure, List.of(), List.of(), Set.of());
    List<StoredEdge> stored =
        input.graph.edges().stream().filter(edge -> edge.origin() == Origin.CLOSURE).toList();
    WritePlan plan = new EdgeDiff(input.graph, input.eligibility, wanted, stored).plan();
    EdgeCounts written =
        new EdgeWriter(store, index.lang(), othersWrites, OptionalLong.of(run)).apply(plan);
    Settings limits = new TaxonomyState(input.graph).limits();
    if (!limits.get(Extraction.CLOSURE)) {
      // From now on there is a closure, which decisions keep up to date.
      store.change(tx -> Run.of(tx, run).save(limits));
      TaxonomyState.setLimits(index, limits.with(Extraction.CLOSURE, true));
    }
    if (Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang()) != decisions) {
      IncrementalUpdate.catchUp(
          index, plan.changes().stream().map(change -> change.hyponym().node()).toList());
    }
    return new Summary(
        index.lang(),
        run,
        input.direct.size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        readMillis,
        computeMillis,
        watch.lap());
  }
}
