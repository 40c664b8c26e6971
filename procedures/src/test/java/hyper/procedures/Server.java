package hyper.procedures;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;

/**
 * A Neo4j server in a process of its own, on loopback, with stock security settings and the plugin
 * jar alone in plugins/. It can be killed, and started again on the same data.
 */
final class Server implements AutoCloseable {
  static final Path PLUGIN = Path.of("target", "hyper-plugin.jar");

  private static final Path CLASSPATH = Path.of("target", "server.classpath");
  private static final Duration START_LIMIT = Duration.ofMinutes(5);

  private final Path home;
  private final List<String> settings;
  private final String password = UUID.randomUUID().toString();
  private Process process;
  private Driver driver;

  /** Starts a new server. The settings are lines to add to neo4j.conf. */
  Server(Path home, String... settings) throws IOException, InterruptedException {
    this.home = home;
    this.settings = List.of(settings);
    Path plugins = Files.createDirectories(home.resolve("plugins"));
    Files.copy(PLUGIN, plugins.resolve(PLUGIN.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    int port = launch();
    try (Driver first = connect(port, "neo4j");
        Session system = first.session(SessionConfig.forDatabase("system"))) {
      system
          .run("ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $0", Map.of("0", password))
          .consume();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    driver = connect(port, password);
  }

  Driver driver() {
    return driver;
  }

  /** Runs a query in a transaction of its own. */
  List<Record> run(String query) {
    try (Session session = driver.session()) {
      return session.run(query).list();
    }
  }

  /** Kills the process, as a crash would, and starts it again. */
  void crashAndRestart() throws IOException, InterruptedException {
    close();
    driver = connect(launch(), password);
  }

  @Override
  public void close() {
    if (driver != null) {
      driver.close();
    }
    process.destroyForcibly().onExit().join();
  }

  private int launch() throws IOException, InterruptedException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    List<String> conf = new ArrayList<>(settings);
    conf.add("server.bolt.enabled=true");
    conf.add("server.bolt.listen_address=127.0.0.1:" + port);
    conf.add("server.http.enabled=false");
    conf.add("server.memory.pagecache.size=256m");
    conf.add("db.tx_log.preallocate=false");
    conf.add("dbms.usage_report.enabled=false");
    conf.add("client.allow_telemetry=false");
    Files.write(Files.createDirectories(home.resolve("conf")).resolve("neo4j.conf"), conf);
    Path log = home.resolve("console.log");
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                "plugins" + File.separator + "*" + File.pathSeparator + Files.readString(CLASSPATH),
                "org.neo4j.server.CommunityEntryPoint",
                "--home-dir=" + home.toAbsolutePath(),
                "--config-dir=" + home.resolve("conf").toAbsolutePath(),
                "--console-mode")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    Instant limit = Instant.now().plus(START_LIMIT);
    while (!Files.readString(log).contains("Started.")) {
      if (!process.isAlive() || Instant.now().isAfter(limit)) {
        close();
        throw new IllegalStateException("The server did not start:\n" + Files.readString(log));
      }
      Thread.sleep(100);
    }
    return port;
  }

  private static Driver connect(int port, String password) {
    return GraphDatabase.driver(
        "bolt://127.0.0.1:" + port,
        AuthTokens.basic("neo4j", password),
        Config.builder().withTelemetryDisabled(true).withLogging(Logging.none()).build());
  }
}
