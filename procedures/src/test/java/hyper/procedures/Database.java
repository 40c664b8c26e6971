package hyper.procedures;

import hyper.procedures.api.Procedures;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** The module's one database with the plugin, emptied and initialised before each test. */
public final class Database implements BeforeEachCallback {
  private static final Neo4j NEO4J = start();

  private static Neo4j start() {
    Neo4jBuilder builder =
        Neo4jBuilders.newInProcessBuilder()
            .withDisabledServer()
            .withConfig(GraphDatabaseSettings.udc_enabled, false)
            .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false);
    Procedures.CLASSES.forEach(type -> builder.withProcedure(type).withFunction(type));
    Neo4j neo4j = builder.build();
    Runtime.getRuntime().addShutdownHook(new Thread(neo4j::close));
    return neo4j;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    clear();
  }

  public static void clear() {
    run("MATCH (n) DETACH DELETE n");
    run("CALL hyper.init()");
  }

  public static GraphDatabaseService service() {
    return NEO4J.defaultDatabaseService();
  }

  /**
   * Runs a query in a transaction of its own. The arguments are its parameters $0, $1 and so on.
   */
  public static List<Map<String, Object>> run(String query, Object... arguments) {
    Map<String, Object> parameters = new HashMap<>();
    for (Object argument : arguments) {
      parameters.put(Integer.toString(parameters.size()), argument);
    }
    return service().executeTransactionally(query, parameters, result -> result.stream().toList());
  }

  /** The values of a query's only column. */
  public static List<Object> column(String query, Object... arguments) {
    return run(query, arguments).stream().map(row -> row.values().iterator().next()).toList();
  }

  /** The only value that a query returns. */
  public static Object value(String query, Object... arguments) {
    return column(query, arguments).get(0);
  }

  /** Rows from strings whose cells are separated by spaces. */
  public static List<List<String>> rows(String... lines) {
    return Arrays.stream(lines).map(line -> List.of(line.split(" "))).toList();
  }

  /** Loads Japanese rows outside any source. */
  public static Map<String, Object> load(String kind, String... lines) {
    return run("CALL hyper.load." + kind + "($0, {lang: 'ja'})", rows(lines)).get(0);
  }

  /** Opens a load of a Japanese source and gives it rows. */
  public static long stage(String source, String kind, String... lines) {
    long load = (Long) value("CALL hyper.source.begin($0, {lang: 'ja'})", source);
    run("CALL hyper.load." + kind + "($0, {load: $1})", rows(lines), load);
    return load;
  }

  /** Loads or replaces a Japanese source. */
  public static void source(String source, String kind, String... lines) {
    run("CALL hyper.source.commit($0)", stage(source, kind, lines));
  }
}
