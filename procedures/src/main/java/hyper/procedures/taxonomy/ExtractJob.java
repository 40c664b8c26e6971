package hyper.procedures.taxonomy;

import hyper.core.methods.Methods;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.MineJob;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.ChangeRow;
import hyper.procedures.journal.Guard;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.Snapshot;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Revision;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The extraction of one language: score, update, compare, and write the difference. */
public record ExtractJob(TermIndex index, Settings settings, Workers workers) {
  public static final Key<Boolean> DRY_RUN =
      Key.flag("dryRun", false, "Write nothing, and list what would change in the column changes.");
  public static final Key<Boolean> RETRAIN =
      Key.flag(
          "retrain", true, "With false, use the stored model and the settings that it ran with.");
  public static final Key<List<String>> TERMS =
      Key.texts("terms", "Only the terms with these names get new edges. All other edges stay.");

  /**
   * What an extraction did, or in a dry run would do.
   *
   * @param run its id; null in a dry run
   * @param direct and {@code closure} count the edges that it wants
   * @param createdByDecisions and {@code deletedByDecisions} count the direct edges that came and
   *     went only because training learnt from decisions on other pairs
   * @param unknown those of {@code terms} that the graph does not have
   * @param blocked in a dry run, whether the guard would stop it
   * @param changes in a dry run, the edges
   */
  public record Summary(
      String lang,
      @Nullable Long run,
      String method,
      long terms,
      long direct,
      long closure,
      long created,
      long updated,
      long deleted,
      long unchanged,
      long readMillis,
      long computeMillis,
      long writeMillis,
      List<String> unknown,
      boolean blocked,
      List<Map<String, Object>> changes,
      long createdByDecisions,
      long deletedByDecisions) {}

  private record Timed(ExtractionResult result, long readMillis) {}

  public Summary write() {
    return settings.get(DRY_RUN)
        ? write(OptionalLong.empty())
        : new Journal(index.store(), index.lang())
            .record("hyper.extract", run -> write(OptionalLong.of(run)));
  }

  /** The same edges as rows. The work is done before the first, so nothing is left running. */
  public Stream<EdgeRow> stream() {
    return extract()
        .result()
        .diff()
        .wanted()
        .map(edge -> EdgeRow.of(edge.hyponym(), edge.hypernym(), edge.edge(), index.lang()));
  }

  /** Another method may do without the backbone, whose edges and their closure are then no loss. */
  private static long losses(WritePlan diff, ExtractionResult result) {
    boolean sameMethod = result.state().limits().get(Methods.METHOD).equals(result.method().name());
    return diff.changes().stream()
        .filter(change -> change.action() == Change.Action.DELETED)
        .filter(change -> sameMethod || change.edge().origin() == Origin.EXTRACTED)
        .count();
  }

  private Timed extract() {
    Store store = index.store();
    MineJob.requireMined(index);
    if (settings.get(RETRAIN)) {
      FullExtraction full = new FullExtraction(index, settings, workers);
      return new Timed(
          Selection.isPartial(settings) ? full.ofSelected() : full.ofAll(), full.readMillis());
    }
    if (!Selection.isPartial(settings)) {
      store.reserve(MemoryEstimate.of(index, settings).bytes());
    }
    RunningJob.report(store, "scoring");
    return new Timed(
        ConsistentRead.of(store, () -> ScopedExtraction.withStoredModel(index, settings)), 0);
  }

  private Summary write(OptionalLong run) {
    Store store = index.store();
    Stopwatch watch = new Stopwatch();
    long othersWrites = store.othersWrites(store.tx());
    long decisions = Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang());
    Timed timed = extract();
    ExtractionResult result = timed.result();
    long computeMillis = watch.lap() - timed.readMillis();

    WritePlan diff = result.diff().plan();
    // Before the first extraction, the only edges are the closure of seeds and decisions.
    Optional<Guard.Stop> objection =
        result.state().isExtracted()
            ? Guard.objection(losses(diff, result), () -> existingEdges(result), settings)
            : Optional.empty();
    WritePlan plan =
        new WritePlan(
            Stream.concat(result.wentWithNodes().stream(), diff.changes().stream()).toList(),
            diff.unchanged());
    EdgeCounts written = plan.counts();
    EdgeCounts learnt =
        EdgeCounts.of(
            diff.changes().stream()
                .filter(change -> change.action() != Change.Action.UPDATED)
                .filter(result.isLearnt())
                .toList(),
            0);
    if (run.isPresent()) {
      if (objection.isPresent()) {
        throw objection.get();
      }
      store.change(tx -> Run.of(tx, run.getAsLong()).save(result.state().limits()));
      written = new EdgeWriter(store, index.lang(), othersWrites, run).apply(plan);
      RunningJob.report(store, "storing the model");
      result.writeConcepts().accept(run.getAsLong());
      result.remember().run();
      if (Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang()) != decisions) {
        followDecisions(result);
      }
    }
    return new Summary(
        index.lang(),
        run.isPresent() ? run.getAsLong() : null,
        result.method().name(),
        result.terms(),
        result.taxonomy().extracted().size(),
        result.taxonomy().closure().size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        timed.readMillis(),
        computeMillis,
        watch.lap(),
        result.unknown(),
        objection.isPresent(),
        run.isPresent()
            ? List.of()
            : plan.changes().stream().map(change -> ChangeRow.of(change).toMap()).toList(),
        learnt.created(),
        learnt.deleted());
  }

  /** Curators have decided something since the graph was read, so the edges may not obey it. */
  private void followDecisions(ExtractionResult result) {
    RunningJob.report(index.store(), "following decisions");
    StoredGraph graph = result.state().graph();
    List<Long> nodes = new ArrayList<>();
    if (Selection.isPartial(settings)) {
      result.taxonomy().scope().stream()
          .forEach(term -> graph.term(term).map(Term::node).ifPresent(nodes::add));
    } else {
      index.scan(new Scans(index.store(), 1), Ids::of, nodes::add);
    }
    IncrementalUpdate.catchUp(index, nodes);
  }

  /** How many extracted and closure edges the language has. */
  private long existingEdges(ExtractionResult result) {
    Snapshot graph =
        result.state().graph() instanceof Snapshot read
            ? read
            : ClosureJob.readEdges(index, workers);
    return graph.edges().stream().filter(StoredEdge::ours).count();
  }
}
