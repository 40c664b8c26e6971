package hyper.procedures.extract;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.work.Workers;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.mine.MineJob;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Within;
import hyper.procedures.runs.Guard;
import hyper.procedures.runs.Journal;
import hyper.procedures.runs.Run;
import hyper.procedures.runs.Runs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The extraction of one language. */
public record ExtractJob(Store store, String lang, Settings settings, Workers workers) {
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
      List<Map<String, Object>> changes) {}

  /** One edge that an extraction would write. */
  public record EdgeRow(
      String hyponym,
      String hypernym,
      double score,
      long depth,
      String origin,
      String kind,
      boolean transitive,
      String lang) {
    static EdgeRow of(EvidenceGraph graph, IsA edge) {
      return new EdgeRow(
          graph.name(edge.hyponym()),
          graph.name(edge.hypernym()),
          Edge.score(edge.score()),
          edge.depth(),
          Edge.origin(edge).stored(),
          Edge.kind(edge),
          edge.transitive(),
          graph.language().code());
    }
  }

  /** Reads, trains, extracts, and writes the difference and the model. */
  public Summary write() {
    reserve();
    return settings.get(DRY_RUN)
        ? write(OptionalLong.empty())
        : new Journal(store, lang).record("hyper.extract", run -> write(OptionalLong.of(run)));
  }

  /** The same edges as rows. The work is done before the first, so nothing is left running. */
  public Stream<EdgeRow> stream() {
    reserve();
    Draft draft = draft(whole());
    EvidenceGraph graph = draft.graph();
    return Stream.of(draft.taxonomy().extracted(), draft.carried(), draft.taxonomy().closure())
        .flatMap(List::stream)
        .map(edge -> EdgeRow.of(graph, edge));
  }

  /** With the stored model, an extraction reads as it goes, and only what its terms are near. */
  private void reserve() {
    if (settings.get(RETRAIN) || !isPartial()) {
      store.reserve(Estimate.of(store, lang, settings).bytes());
    }
  }

  private boolean isPartial() {
    return settings.isGiven(TERMS) || settings.isGiven(Within.KEY);
  }

  private Summary write(OptionalLong run) {
    Stopwatch watch = new Stopwatch();
    long othersWrites = store.othersWrites(store.tx());
    Optional<WholeDraft> whole = whole();
    Draft draft = draft(whole);
    long readMillis = whole.map(WholeDraft::readMillis).orElse(0L);
    long computeMillis = watch.lap() - readMillis;
    Plan plan = draft.plan();
    Written written = plan.counts();
    Optional<Guard.Stop> objection = Guard.objection(written.deleted(), this::existing, settings);
    if (run.isPresent()) {
      if (objection.isPresent()) {
        throw objection.get();
      }
      Verdicts.limits(new Models(store, lang))
          .ifPresent(limits -> store.write(tx -> Run.of(tx, run.getAsLong()).save(limits)));
      written = new EdgeWriter(store, lang, othersWrites, run).apply(plan);
      Runs.report(store, "storing the model");
      draft.remember();
    }
    return new Summary(
        lang,
        run.isPresent() ? run.getAsLong() : null,
        draft.method().name(),
        draft.terms(),
        draft.taxonomy().extracted().size(),
        draft.taxonomy().closure().size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        readMillis,
        computeMillis,
        watch.lap(),
        draft.unknown(),
        objection.isPresent(),
        run.isPresent()
            ? List.of()
            : plan.changes().stream().map(change -> ChangeRow.of(change).toMap()).toList());
  }

  private Optional<WholeDraft> whole() {
    if (store.mapping().user().filter(user -> !user.textProperties().isEmpty()).isPresent()) {
      // A misspelt property is the likelier fault, and reading the directory reports it.
      store.directory();
      if (!MineJob.hasRun(store)) {
        throw new HyperException(
            "No text of 'textProperty' has been mined: call hyper.mine with the same profile first.");
      }
    }
    return settings.get(RETRAIN)
        ? Optional.of(new WholeDraft(store, lang, settings, workers))
        : Optional.empty();
  }

  private Draft draft(Optional<WholeDraft> whole) {
    if (whole.isPresent() && !isPartial()) {
      return whole.get();
    }
    Runs.report(store, "scoring");
    return Reading.consistently(
        store, List.of(lang), () -> new PartialDraft(store, lang, settings, whole));
  }

  /** How many extracted and closure edges the language has. */
  private long existing() {
    LongHashSet terms = new LongHashSet();
    store.scan(new Terms(store.tx(), store.mapping(), lang).all(), term -> terms.add(Ids.of(term)));
    long[] edges = {0};
    StoredEdge.scan(
        store, workers.concurrency(), terms::contains, Origin::isResult, isA -> edges[0]++);
    return edges[0];
  }
}
