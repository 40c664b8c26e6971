package hyper.procedures;

import hyper.procedures.graph.Root;
import hyper.procedures.graph.Schema;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Procedure;

/** Getting started. */
public final class SetupProcedures extends Procedures {
  /** The graph's format, and whether anything had to be created. */
  public record Initialised(long format, boolean created) {}

  @Procedure(name = "hyper.init", mode = Mode.SCHEMA)
  @Description("Creates Hyper's constraints and records the format version. Safe to repeat.")
  public Stream<Initialised> init() {
    return call(store -> Stream.of(new Initialised(Root.FORMAT, Schema.create(store))));
  }
}
