package hyper.benchmarks.speed.graph;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.loaders.console.Table;
import hyper.loaders.database.BoltDatabase;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.training.GraphFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A new database in this JVM, which has stock flags, and a client that reaches it over Bolt. */
final class Server implements AutoCloseable {
  private static final int BATCH = 10_000;

  private final EmbeddedDatabase database;
  private final String uri;
  private final Database client;

  Server(Path folder) throws IOException {
    String address = "127.0.0.1:" + freePort();
    database =
        EmbeddedDatabase.open(
            new Home(folder),
            Map.of(
                "server.bolt.enabled", "true",
                "server.bolt.listen_address", address,
                "dbms.security.auth_enabled", "false",
                "db.tx_log.rotation.size", "256m"));
    uri = "bolt://" + address;
    client = BoltDatabase.open(uri, Map.of());
    query("CALL hyper.init()");
  }

  static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }

  Table query(String cypher) {
    return query(cypher, Map.of());
  }

  Table query(String cypher, Map<String, ?> parameters) {
    return client.query(cypher, parameters);
  }

  /** Takes every row of a result, and keeps none. */
  void drain(String cypher, Map<String, ?> parameters) {
    client.stream(cypher, parameters, row -> {});
  }

  /** The Japanese graph, as a procedure reads it. */
  ArrayGraph read() {
    return GraphFolder.read(database, Languages.of("ja"));
  }

  /** Runs a statement for each batch of rows, which it gets as {@code $rows}. */
  void inBatches(String cypher, Consumer<Consumer<List<Object>>> rows) {
    inBatches(cypher, BATCH, rows);
  }

  void inBatches(String cypher, int size, Consumer<Consumer<List<Object>>> rows) {
    List<List<Object>> batch = new ArrayList<>();
    rows.accept(
        row -> {
          batch.add(row);
          if (batch.size() == size) {
            query(cypher, Map.of("rows", batch));
            batch.clear();
          }
        });
    query(cypher, Map.of("rows", batch));
  }

  /** Runs {@code hyper load} against this database, and gives what the command itself took. */
  Cost load(String kind, Path file) {
    try {
      return Child.hyper(
              Map.of("NEO4J_PASSWORD", "", "NEO4J_DATABASE", "", "JAVA_OPTS", ""),
              List.of("load", kind, "--lang", "ja", "--uri", uri, file.toString()))
          .cost();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    client.close();
    database.close();
  }
}
