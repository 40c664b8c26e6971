package hyper.procedures.api;

import hyper.core.settings.Settings;
import hyper.procedures.journal.ChangeRow;
import hyper.procedures.journal.Run;
import hyper.procedures.query.StatusReport;
import hyper.procedures.query.StatusRow;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Profiles;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.Rollback;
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
    return stream(
        null,
        AllowedKeys.NONE,
        (store, settings) ->
            ConsistentRead.of(store, () -> Run.of(tx, required(run, "run")).changes(tx))
                .map(ChangeRow::of));
  }

  @Procedure(name = "hyper.rollback", mode = Mode.WRITE)
  @Description("Restores the edges as they were before the latest run. Decisions made since stay.")
  @Usage(example = "CALL hyper.rollback($run)")
  public Stream<Rollback.Summary> rollback(@Name("run") Long run) {
    return write(
        any -> {
          Run undone = Run.of(tx, required(run, "run"));
          Store store = any.under(undone.mapping());
          return RunningJob.alone(
              store,
              "hyper.rollback",
              () -> new Rollback(store, undone, workers(store, Settings.DEFAULTS)).write());
        });
  }

  @Procedure(name = "hyper.status", mode = Mode.READ)
  @Description("Sources, models and whether they are stale, and the progress and outcome of runs.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.status()")
  public Stream<StatusRow> status(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(config, AllowedKeys.LANG, (store, settings) -> report(store, settings).stream());
  }

  private List<StatusRow> report(Store store, Settings settings) {
    List<StatusRow> rows = new ArrayList<>(StatusReport.job(store).stream().toList());
    for (Mapping mapping :
        store.mapping().user().isPresent() ? List.of(store.mapping()) : mappings()) {
      for (String lang : mapping.languages()) {
        if (codes(store, settings).contains(lang)) {
          rows.addAll(new StatusReport(store.under(mapping), profiles(mapping), lang).rows());
        }
      }
    }
    return rows;
  }

  /** Hyper's own graph model, each profile's graph, and each that was given inline to a run. */
  private List<Mapping> mappings() {
    Map<String, Mapping> byOwner = new TreeMap<>();
    Stream.of(
            Stream.of(Mapping.DEFAULT),
            Run.all(tx).stream().map(Run::mapping),
            new Profiles(tx).names().stream().map(this::mapping))
        .flatMap(mappings -> mappings)
        .forEach(
            mapping ->
                byOwner.put(
                    mapping.user().map(user -> mapping.space() + user.lang()).orElse(""), mapping));
    return List.copyOf(byOwner.values());
  }

  private String profiles(Mapping mapping) {
    List<String> names =
        new Profiles(tx)
            .names().stream().filter(name -> mapping(name).hasOwnerOf(mapping)).toList();
    return names.isEmpty() || mapping.user().isEmpty() ? mapping.space() : String.join(", ", names);
  }

  private Mapping mapping(String profile) {
    return Mapping.of(ResolvedConfig.stored(tx, profile));
  }
}
