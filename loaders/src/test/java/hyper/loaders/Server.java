package hyper.loaders;

import hyper.procedures.api.Procedures;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** The module's one Bolt server, with the plugin and a password, emptied before each test. */
public final class Server implements BeforeEachCallback {
  public static final String PASSWORD = "correct-horse";

  private static final Neo4j NEO4J = start();

  static Neo4jBuilder bare() {
    return Neo4jBuilders.newInProcessBuilder()
        .withDisabledServer()
        .withConfig(GraphDatabaseSettings.udc_enabled, false)
        .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false);
  }

  private static Neo4j start() {
    Neo4jBuilder builder = bare().withConfig(GraphDatabaseSettings.auth_enabled, true);
    Procedures.CLASSES.forEach(type -> builder.withProcedure(type).withFunction(type));
    Neo4j neo4j = builder.build();
    neo4j
        .databaseManagementService()
        .database("system")
        .executeTransactionally(
            "ALTER USER neo4j SET PASSWORD $password CHANGE NOT REQUIRED",
            Map.of("password", PASSWORD));
    Runtime.getRuntime().addShutdownHook(new Thread(neo4j::close));
    return neo4j;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    clear();
  }

  static void clear() {
    NEO4J.defaultDatabaseService().executeTransactionally("MATCH (n) DETACH DELETE n");
  }

  public static String uri() {
    return NEO4J.boltURI().toString();
  }

  /** Runs the command against the server. */
  public static Outcome hyper(Object... arguments) {
    return piped("", arguments);
  }

  public static Outcome piped(String input, Object... arguments) {
    return Outcome.of(Map.of("NEO4J_URI", uri(), "NEO4J_PASSWORD", PASSWORD), input, arguments);
  }

  public static List<String> query(String cypher) {
    return hyper("query", "--format", "tsv", cypher).rows();
  }

  /** Each relationship of a type as "from to value", sorted. */
  public static List<String> edges(String type, String property) {
    return query(
        "MATCH (a)-[r:%s]->(b) RETURN a.name AS a, b.name AS b, r.%s AS v ORDER BY a, b, v"
            .formatted(type, property));
  }
}
