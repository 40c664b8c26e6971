package hyper.procedures.extract;

import hyper.core.extraction.Extraction;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.core.work.Workers;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Size;
import hyper.procedures.read.Snapshot;
import hyper.procedures.runs.Journal;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Relationship;

/** The closure of one language's direct edges, whoever wrote them. */
public record ClosureJob(Store store, String lang, Settings settings, Workers workers) {
  /** A closure edge as it is computed, compared and planned. */
  private static final int EDGE_BYTES = 180;

  /** What a closure did. {@code direct} counts the edges that it followed. */
  public record Summary(
      String lang,
      @Nullable Long run,
      long direct,
      long created,
      long updated,
      long deleted,
      long unchanged,
      long readMillis,
      long computeMillis,
      long writeMillis) {}

  /** Limits that the call leaves out are those of the latest extraction, so the two agree. */
  public Summary write() {
    return new Journal(store, lang).record("hyper.closure", run -> write(OptionalLong.of(run)));
  }

  /** Brings the closure into line with the direct edges, if extraction writes one. It is no run. */
  void followDecisions() {
    if (Verdicts.read(new Models(store, lang), new LazyGraph(store, lang))
        .settings()
        .get(Extraction.CLOSURE)) {
      write(OptionalLong.empty());
    }
  }

  /** The direct edges of every origin, as closure counts them. */
  List<IsA> direct(Snapshot snapshot) {
    return input(snapshot).direct;
  }

  /** The closure edges as rows. It writes nothing, and holds only a few terms' edges at a time. */
  public Stream<ExtractJob.EdgeRow> stream() {
    Input input = read();
    ArrayGraph graph = input.snapshot.graph();
    IntFunction<List<IsA>> edges = Closure.byTerm(input.direct, input::rejected, input.limits);
    return workers.stream(
        graph.size(),
        term ->
            edges.apply(term).stream().map(edge -> ExtractJob.EdgeRow.of(graph, edge)).toList());
  }

  private record Input(Snapshot snapshot, List<IsA> direct, Settings limits) {
    Links rejected(int term) {
      return snapshot.graph().links(Relation.REJECTED, term);
    }
  }

  private Input read() {
    Set<GraphReader.Part> parts = Set.of(GraphReader.Part.REJECTIONS);
    Size size = new Size(store, lang, parts);
    store.reserve(size.bytes() + size.terms() * EDGE_BYTES);
    Snapshot snapshot = GraphReader.read(store, lang, parts, Overlay.NONE, workers.concurrency());
    return input(snapshot);
  }

  private Input input(Snapshot snapshot) {
    return Reading.consistently(
        store,
        List.of(lang),
        () -> {
          Verdicts verdicts = Verdicts.read(new Models(store, lang), snapshot.graph());
          return new Input(
              snapshot, counted(snapshot, verdicts), verdicts.settings().with(settings));
        });
  }

  private Summary write(OptionalLong run) {
    Stopwatch watch = new Stopwatch();
    Input input = read();
    Snapshot snapshot = input.snapshot;
    ArrayGraph graph = snapshot.graph();
    List<IsA> direct = input.direct;
    long readMillis = watch.lap();
    store.reserve(
        EDGE_BYTES * Closure.expectedSize(direct, input::rejected, input.limits, workers));
    List<IsA> closure = Closure.of(graph.size(), direct, input::rejected, input.limits, workers);
    long computeMillis = watch.lap();
    Difference difference = new Difference(store, graph, snapshot::node);
    closure.forEach(difference::want);
    StoredEdge.scan(
        store, workers.concurrency(), snapshot::covers, Origin.CLOSURE::equals, difference::meet);
    Written written =
        new EdgeWriter(store, lang, snapshot.othersWrites(), run).apply(difference.plan());
    return new Summary(
        lang,
        run.isPresent() ? run.getAsLong() : null,
        direct.size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        readMillis,
        computeMillis,
        watch.lap());
  }

  private List<IsA> counted(Snapshot snapshot, Verdicts verdicts) {
    LoadSet committed = LoadSet.committed(store.tx(), lang);
    List<IsA> direct = new ArrayList<>();
    BiPredicate<Relationship, Origin> counts =
        (isA, origin) ->
            origin != Origin.CLOSURE
                && Ids.start(isA) != Ids.end(isA)
                && snapshot.covers(Ids.start(isA))
                && snapshot.covers(Ids.end(isA))
                && committed.owns(isA);
    for (StoredEdge stored : StoredEdge.all(store, workers.concurrency(), counts)) {
      IsA edge =
          stored.edge().between(snapshot.intern(stored.start()), snapshot.intern(stored.end()));
      direct.add(verdicts.counted(Edge.direct(edge), stored.origin()));
    }
    return direct;
  }
}
