package hyper.procedures.api;

import hyper.procedures.ingest.Sources;
import hyper.procedures.journal.Journal;
import hyper.procedures.migration.Migration;
import hyper.procedures.store.Root;
import hyper.procedures.store.Schema;
import java.util.Locale;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Getting started. */
public final class SetupProcedures extends Procedures {
  /** The graph's format, and whether anything had to be created. */
  public record Initialised(long format, boolean created) {}

  @Procedure(name = "hyper.init", mode = Mode.SCHEMA)
  @Description(
      "Creates Hyper's constraints, or migrates a graph of an earlier format. Safe to repeat.")
  @Usage(example = "CALL hyper.init()")
  public Stream<Initialised> init() {
    return write(
        store -> {
          boolean created = Schema.create(store);
          if (!created) {
            // The commands start here, and skip a source that a stopped one committed but did not
            // sweep.
            new Sources(store).finishSweeps();
            Journal.closeInterrupted(store);
            Migration.sweep(store);
          }
          return new Initialised(Root.FORMAT, created);
        });
  }

  @Procedure(name = "hyper.help", mode = Mode.READ)
  @Description("Every call whose name contains the text, with its keys and an example.")
  @Usage(example = "CALL hyper.help('extract')")
  public Stream<Help> help(@Name(value = "text", defaultValue = "") String text) {
    return read(
        null,
        AllowedKeys.NONE,
        (store, settings) ->
            Help.all()
                .filter(
                    help ->
                        text == null
                            || help.name()
                                .toLowerCase(Locale.ROOT)
                                .contains(text.toLowerCase(Locale.ROOT))));
  }
}
