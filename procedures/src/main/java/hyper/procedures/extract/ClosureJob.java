package hyper.procedures.extract;

import hyper.core.extraction.Extraction;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.core.work.Workers;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Snapshot;
import hyper.procedures.runs.Journal;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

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
    Verdicts verdicts = Verdicts.read(new Models(store, lang), snapshot.graph());
    return Reading.consistently(store, List.of(lang), () -> direct(snapshot, verdicts));
  }

  private Summary write(OptionalLong run) {
    Stopwatch watch = new Stopwatch();
    Snapshot snapshot =
        GraphReader.read(store, lang, Set.of(GraphReader.Part.REJECTIONS), Overlay.NONE, workers.concurrency());
    ArrayGraph graph = snapshot.graph();
    Verdicts verdicts = Verdicts.read(new Models(store, lang), graph);
    List<IsA> direct = direct(snapshot);
    long readMillis = watch.lap();
    IntFunction<Links> rejected = term -> graph.links(Relation.REJECTED, term);
    Settings limits = verdicts.settings().with(settings);
    store.reserve(EDGE_BYTES * Closure.expectedSize(direct, rejected, limits, workers));
    List<IsA> closure = Closure.of(graph.size(), direct, rejected, limits, workers);
    long computeMillis = watch.lap();
    Difference difference = new Difference(store, graph, snapshot::node);
    closure.forEach(difference::want);
    Difference.scan(store, snapshot::covers, Origin.CLOSURE::equals, difference::meet);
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

  private List<IsA> direct(Snapshot snapshot, Verdicts verdicts) {
    LoadSet committed = LoadSet.committed(store.tx(), lang);
    List<IsA> direct = new ArrayList<>();
    store.scan(
        store.tx().findRelationships(store.mapping().isA()),
        isA -> {
          long start = Ids.start(isA);
          long end = Ids.end(isA);
          if (start == end || !snapshot.covers(start) || !snapshot.covers(end)) {
            return;
          }
          Origin origin = Origin.of(store.mapping(), isA);
          if (origin != Origin.CLOSURE && committed.owns(isA)) {
            IsA stored = Edge.direct(isA, snapshot.intern(start), snapshot.intern(end));
            direct.add(verdicts.counted(stored, origin));
          }
        });
    return direct;
  }
}
