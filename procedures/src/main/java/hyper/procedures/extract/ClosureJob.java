package hyper.procedures.extract;

import hyper.core.graph.ArrayGraph;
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
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Snapshot;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The closure of one language's direct edges, whoever wrote them. */
public record ClosureJob(Store store, String lang, Settings settings, Workers workers) {

  /** What a closure did. {@code direct} counts the edges that it followed. */
  public record Summary(
      String lang,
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
    Stopwatch watch = new Stopwatch();
    Snapshot snapshot =
        GraphReader.read(store, lang, Set.of(GraphReader.Part.REJECTIONS), Overlay.NONE);
    ArrayGraph graph = snapshot.graph();
    Verdicts verdicts = Verdicts.read(new Models(store, lang), graph);
    List<IsA> direct = Reading.consistently(store, List.of(lang), () -> direct(snapshot, verdicts));
    long readMillis = watch.lap();
    List<IsA> closure =
        Closure.of(
            graph.size(),
            direct,
            term -> graph.links(Relation.REJECTED, term),
            verdicts.settings().with(settings),
            workers);
    long computeMillis = watch.lap();
    Written written =
        new EdgeWriter(store, snapshot)
            .apply(Difference.between(store, snapshot, closure, Origin.CLOSURE::equals));
    return new Summary(
        lang,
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
          Origin origin = Origin.of(isA);
          if (origin != Origin.CLOSURE && committed.owns(isA)) {
            IsA stored = Edge.direct(isA, snapshot.intern(start), snapshot.intern(end));
            direct.add(origin.isResult() ? stored : counted(stored, origin, verdicts));
          }
        });
    return direct;
  }

  /** A seed counts at its estimate, if it has one yet. An accepted pair is certain. */
  private static IsA counted(IsA stored, Origin origin, Verdicts verdicts) {
    IsA given = verdicts.given(stored.hyponym(), stored.hypernym()).orElse(stored);
    return origin == Origin.CURATOR
        ? new IsA(given.hyponym(), given.hypernym(), 1, 1, given.kind(), given.transitive())
        : given;
  }
}
