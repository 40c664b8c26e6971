package hyper.procedures.profiles;

import hyper.core.HyperException;
import hyper.core.extraction.Methods;
import hyper.core.work.Workers;
import hyper.procedures.graph.Store;
import hyper.procedures.mine.MineJob;
import hyper.procedures.models.Inputs;
import hyper.procedures.models.Models;
import hyper.procedures.runs.Change;
import hyper.procedures.runs.Journal;
import hyper.procedures.runs.Run;
import hyper.procedures.runs.Runs;
import hyper.procedures.sources.Sources;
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

  public List<Status> rows() {
    List<Status> rows = new ArrayList<>(sources());
    try {
      text().ifPresent(rows::add);
      rows.addAll(models());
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
  public static Optional<Status> job(Store store) {
    return Runs.current(store)
        .filter(job -> job.run() == 0)
        .map(
            job ->
                new Status(
                    "job",
                    job.procedure(),
                    "",
                    "",
                    Run.State.RUNNING.label(),
                    null,
                    job.startedAt(),
                    progress(job)));
  }

  private List<Status> sources() {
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

  private Optional<Status> text() {
    return store
        .mapping()
        .user()
        .filter(user -> !user.textProperties().isEmpty())
        .map(
            user -> {
              MineJob.Backlog backlog = new MineJob(store, lang, Workers.of(1)).backlog();
              return row(
                  "text",
                  String.join(", ", user.textProperties()),
                  backlog.pending() + backlog.gone() > 0 ? STALE : CURRENT,
                  null,
                  Map.of(
                      "mined",
                      backlog.mined(),
                      "pending",
                      backlog.pending(),
                      "gone",
                      backlog.gone()));
            });
  }

  private List<Status> models() {
    Models models = new Models(store, lang);
    List<Models.Training> trainings =
        Methods.ALL.stream().flatMap(method -> models.training(method.name()).stream()).toList();
    long inputs = trainings.isEmpty() ? 0 : Inputs.of(store, lang);
    return trainings.stream()
        .map(
            model ->
                row(
                    "model",
                    model.name(),
                    model.inputs() == inputs ? CURRENT : STALE,
                    model.at(),
                    model.settings()))
        .toList();
  }

  private Status run(Run run) {
    Map<String, Object> details = new TreeMap<>();
    Arrays.stream(Change.Action.values())
        .forEach(action -> details.put(action.label(), run.count(action)));
    run.endedAt()
        .ifPresent(end -> details.put("millis", Duration.between(run.startedAt(), end).toMillis()));
    if (!run.message().isEmpty()) {
      details.put("message", run.message());
    }
    Optional<Runs.Progress> job = Runs.current(store).filter(current -> current.run() == run.id());
    job.ifPresent(current -> details.putAll(progress(current)));
    String state =
        run.state() == Run.State.RUNNING && job.isEmpty() ? "interrupted" : run.state().label();
    return new Status(
        "run", run.procedure(), profile, lang, state, run.id(), run.startedAt(), details);
  }

  private static Map<String, Object> progress(Runs.Progress job) {
    return job.total() == 0
        ? Map.of("step", job.step())
        : Map.of("step", job.step(), "done", job.done(), "total", job.total());
  }

  private Status row(
      String kind,
      String name,
      String state,
      @Nullable ZonedDateTime at,
      Map<String, Object> details) {
    return new Status(kind, name, profile, lang, state, null, at, details);
  }
}
