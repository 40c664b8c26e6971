package hyper.procedures.query;

import hyper.core.HyperException;
import hyper.core.methods.Methods;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.MineJob;
import hyper.procedures.ingest.Sources;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.state.InputDigest;
import hyper.procedures.state.ModelStore;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The status of one language of one mapping. Its runs come last, the latest first. */
public record StatusReport(Store store, String profile, String lang) {
  private static final String STALE = "stale";
  private static final String CURRENT = "current";

  public List<StatusRow> rows() {
    List<StatusRow> rows = new ArrayList<>(sources());
    try {
      rows.addAll(textAndModels());
    } catch (HyperException e) {
      // A graph that no longer fits its mapping is just when the runs are wanted.
      rows.add(
          row(
              "problem",
              "mapping",
              "broken",
              null,
              Map.of("message", String.valueOf(e.getMessage()))));
    }
    List<Run> runs = new ArrayList<>(new Journal(store, lang).runs());
    Collections.reverse(runs);
    runs.forEach(run -> rows.add(run(run)));
    return rows;
  }

  /** A job that is under way and is no run, such as mining. */
  public static Optional<StatusRow> job(Store store) {
    return RunningJob.current(store)
        .filter(job -> job.run() == 0)
        .map(
            job ->
                new StatusRow(
                    "job",
                    job.procedure(),
                    "",
                    "",
                    Run.State.RUNNING.label(),
                    null,
                    job.startedAt(),
                    progress(job)));
  }

  private List<StatusRow> sources() {
    return new Sources(store)
        .list().stream()
            .filter(loaded -> loaded.source().lang().equals(lang))
            .map(
                loaded ->
                    row(
                        "source",
                        loaded.source().name(),
                        "loaded",
                        loaded.loadedAt(),
                        Map.of("kind", loaded.source().kind(), "rows", loaded.rows())))
            .toList();
  }

  private List<StatusRow> textAndModels() {
    TermIndex index = TermIndex.of(store, lang);
    List<StatusRow> rows = new ArrayList<>();
    MineJob.backlog(index)
        .ifPresent(
            backlog ->
                rows.add(
                    row(
                        "text",
                        backlog.properties(),
                        backlog.pending() + backlog.gone() > 0 ? STALE : CURRENT,
                        null,
                        Map.of(
                            "mined",
                            backlog.mined(),
                            "pending",
                            backlog.pending(),
                            "gone",
                            backlog.gone()))));
    ModelStore models = new ModelStore(store, lang);
    List<ModelStore.Header> trained =
        Methods.ALL.stream().flatMap(method -> models.header(method.name()).stream()).toList();
    long inputs = trained.isEmpty() ? 0 : InputDigest.of(index);
    trained.forEach(
        model ->
            rows.add(
                row(
                    "model",
                    model.name(),
                    model.inputs() == inputs ? CURRENT : STALE,
                    model.at(),
                    model.settings())));
    return rows;
  }

  private StatusRow run(Run run) {
    Map<String, Object> details = new TreeMap<>();
    Arrays.stream(Change.Action.values())
        .forEach(action -> details.put(action.label(), run.count(action)));
    run.endedAt()
        .ifPresent(end -> details.put("millis", Duration.between(run.startedAt(), end).toMillis()));
    if (!run.message().isEmpty()) {
      details.put("message", run.message());
    }
    Optional<RunningJob.Progress> job =
        RunningJob.current(store).filter(current -> current.run() == run.id());
    job.ifPresent(current -> details.putAll(progress(current)));
    // In a cluster only the server that takes writes has the job in its memory.
    boolean died = run.state() == Run.State.RUNNING && job.isEmpty() && !run.beganElsewhere();
    String state = (died ? Run.State.INTERRUPTED : run.state()).label();
    return new StatusRow(
        "run", run.procedure(), profile, lang, state, run.id(), run.startedAt(), details);
  }

  private static Map<String, Object> progress(RunningJob.Progress job) {
    return job.total() == 0
        ? Map.of("step", job.step())
        : Map.of("step", job.step(), "done", job.done(), "total", job.total());
  }

  private StatusRow row(
      String kind,
      String name,
      String state,
      @Nullable ZonedDateTime at,
      Map<String, Object> details) {
    return new StatusRow(kind, name, profile, lang, state, null, at, details);
  }
}
