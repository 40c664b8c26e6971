package hyper.server;

import hyper.loaders.Hyper;
import hyper.loaders.console.Console;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Value;

/** A server's database, as clients reach it. */
record Database(String uri, String password, Driver driver) {
  /** What the {@code hyper} command printed, and its exit status. */
  record Outcome(int status, String printed) {}

  static Database connect(int port, String password) {
    String uri = "bolt://127.0.0.1:" + port;
    return new Database(
        uri,
        password,
        GraphDatabase.driver(
            uri,
            AuthTokens.basic("neo4j", password),
            Config.builder().withTelemetryDisabled(true).withLogging(Logging.none()).build()));
  }

  /** Runs a query once, in a transaction of its own. The arguments are its $0, $1 and so on. */
  List<Record> run(String query, Object... arguments) {
    Map<String, Object> parameters = new HashMap<>();
    for (Object argument : arguments) {
      parameters.put(Integer.toString(parameters.size()), argument);
    }
    try (Session session = driver.session()) {
      return session.run(query, parameters).list();
    }
  }

  /** The first value of the first row. */
  Value value(String query, Object... arguments) {
    return run(query, arguments).get(0).get(0);
  }

  /** The first value of each row. */
  List<Object> column(String query, Object... arguments) {
    return run(query, arguments).stream().map(row -> row.get(0).asObject()).toList();
  }

  /** Deletes everything, and sets Hyper up anew. */
  void clear() {
    run("MATCH ()-[r]->() CALL (r) { DELETE r } IN TRANSACTIONS OF 5000 ROWS");
    run("MATCH (n) CALL (n) { DELETE n } IN TRANSACTIONS OF 5000 ROWS");
    run("CALL hyper.init()");
  }

  /** The variables that lead the command here. */
  Map<String, String> environment() {
    return Map.of("NEO4J_URI", uri, "NEO4J_PASSWORD", password);
  }

  /** Runs the command in this process. */
  Outcome hyper(String... arguments) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    int status =
        Hyper.run(
            new Console(InputStream.nullInputStream(), out, out, environment(), 0), arguments);
    return new Outcome(status, printed.toString());
  }

  /** Starts a client's work on a thread of its own. */
  static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
  }

  static void await(BooleanSupplier condition) {
    Instant limit = Instant.now().plusSeconds(120);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(limit)) {
        throw new AssertionError("Waited in vain");
      }
      LockSupport.parkNanos(10_000_000);
    }
  }
}
