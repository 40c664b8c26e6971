package hyper.procedures;

import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.procedures.extract.ChangeRow;
import hyper.procedures.extract.Rollback;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Profiles;
import hyper.procedures.graph.Store;
import hyper.procedures.profiles.Status;
import hyper.procedures.profiles.StatusReport;
import hyper.procedures.read.Reading;
import hyper.procedures.runs.Run;
import hyper.procedures.runs.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that audit runs. */
public final class RunProcedures extends Procedures {
  @Procedure(name = "hyper.changes", mode = Mode.READ)
  @Description("The edges that a run created, updated and deleted.")
  @Usage(example = "CALL hyper.changes($run)")
  public Stream<ChangeRow> changes(@Name("run") Long run) {
    return call(store -> Run.of(tx, required(run, "run")).changes(tx).map(ChangeRow::of));
  }

  @Procedure(name = "hyper.rollback", mode = Mode.WRITE)
  @Description("Restores the edges as they were before the latest run. Decisions made since stay.")
  @Usage(example = "CALL hyper.rollback($run)")
  public Stream<Rollback.Summary> rollback(@Name("run") Long run) {
    return call(
        any -> {
          Run undone = Run.of(tx, required(run, "run"));
          Store store = any.under(undone.mapping()).unchecked();
          return Stream.of(
              Runs.alone(
                  store,
                  "hyper.rollback",
                  new Rollback(store, undone, workers(store, Settings.DEFAULTS))::write));
        });
  }

  @Procedure(name = "hyper.status", mode = Mode.READ)
  @Description("Sources, models and whether they are stale, and the progress and outcome of runs.")
  @Usage(config = Config.LANG, example = "CALL hyper.status()")
  public Stream<Status> status(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.LANG,
        (store, settings) ->
            Reading.consistently(store, List.of(), () -> report(store, settings)).stream());
  }

  private List<Status> report(Store store, Settings settings) {
    List<Status> rows = new ArrayList<>(StatusReport.job(store).stream().toList());
    for (Mapping mapping :
        store.mapping().user().isPresent() ? List.of(store.mapping()) : mappings()) {
      for (String lang : Keys.given(settings, Keys.LANG).map(List::of).orElse(Languages.CODES)) {
        if (mapping.user().map(user -> user.lang().equals(lang)).orElse(true)) {
          rows.addAll(new StatusReport(store.under(mapping), profiles(mapping), lang).rows());
        }
      }
    }
    return rows;
  }

  /** Hyper's own graph model, each profile's graph, and each that was given inline to a run. */
  private List<Mapping> mappings() {
    Map<String, Mapping> bySpace = new TreeMap<>(Map.of("", Mapping.DEFAULT));
    Stream.concat(
            Run.all(tx).stream().map(Run::mapping),
            new Profiles(tx).names().stream().map(this::mapping))
        .forEach(mapping -> bySpace.put(mapping.space(), mapping));
    return List.copyOf(bySpace.values());
  }

  private String profiles(Mapping mapping) {
    List<String> names =
        new Profiles(tx)
            .names().stream()
                .filter(name -> mapping(name).space().equals(mapping.space()))
                .toList();
    return names.isEmpty() || mapping.user().isEmpty() ? mapping.space() : String.join(", ", names);
  }

  private Mapping mapping(String profile) {
    return Mapping.of(Configuration.stored(tx, profile));
  }
}
