package hyper.server;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;

/**
 * A Neo4j server in a process of its own, on loopback, with stock security settings and the plugin
 * jar alone in plugins/. It can be killed, and started again on the same data.
 */
final class Server implements AutoCloseable {
  static final Path PLUGIN = Path.of("..", "procedures", "target", "hyper-plugin.jar");

  /** The simple collector suits a short life. */
  static final List<String> QUICK = List.of("-Xms1g", "-Xmx1g", "-XX:+UseSerialGC");

  private final Neo4j neo4j;
  private final List<Path> homes;
  private final List<String> options;
  private final List<String> settings;
  private final String password = UUID.randomUUID().toString();
  private final List<Database> databases = new ArrayList<>();
  private Process process;

  Server(Neo4j neo4j, Path home, String... settings) throws IOException {
    this(neo4j, List.of(home), QUICK, settings);
  }

  /**
   * Starts a process with a database in each home.
   *
   * @param options those of Java
   * @param settings lines to add to neo4j.conf
   */
  Server(Neo4j neo4j, List<Path> homes, List<String> options, String... settings)
      throws IOException {
    this.neo4j = neo4j;
    this.homes = homes.stream().map(Path::toAbsolutePath).toList();
    this.options = options;
    this.settings = List.of(settings);
    Files.copy(PLUGIN, Files.createDirectories(plugins()).resolve(PLUGIN.getFileName()));
    for (int port : launch()) {
      try (var first = Database.connect(port, "neo4j").driver();
          Session system = first.session(SessionConfig.forDatabase("system"))) {
        system
            .run("ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $0", Map.of("0", password))
            .consume();
      }
      databases.add(Database.connect(port, password));
    }
  }

  Database database() {
    return databases.get(0);
  }

  List<Database> databases() {
    return databases;
  }

  /** Kills the process, as a crash would. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** Starts it again once it has been killed. */
  void restart() throws IOException {
    close();
    launch().forEach(port -> databases.add(Database.connect(port, password)));
  }

  /** What the JDK's diagnostic command says of the process. */
  String jcmd(String command) throws IOException {
    Process jcmd = new ProcessBuilder(neo4j.tool("jcmd"), "" + process.pid(), command).start();
    return new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  /** The names of the plugin's threads that are alive. */
  List<String> hyperThreads() throws IOException {
    List<String> all = jcmd("Thread.print").lines().filter(line -> line.startsWith("\"")).toList();
    if (all.isEmpty()) {
      throw new IllegalStateException("jcmd listed no thread");
    }
    return all.stream().filter(line -> line.startsWith("\"hyper-")).toList();
  }

  /** All that it has printed or logged. */
  String logs() throws IOException {
    try (Stream<Path> files = Files.list(homes.get(0).resolve("logs"))) {
      return String.join("\n", files.map(Server::read).toList()) + read(console());
    }
  }

  @Override
  public void close() {
    kill();
    databases.forEach(database -> database.driver().close());
    databases.clear();
  }

  private Path plugins() {
    return homes.get(0).resolve("plugins");
  }

  private Path console() {
    return homes.get(0).resolve("console.log");
  }

  private List<Integer> launch() throws IOException {
    List<String> command = new ArrayList<>(List.of(neo4j.tool("java")));
    command.addAll(options);
    // The first speeds up the start, and the second is as in the stock neo4j.conf.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+DisableExplicitGC"));
    command.add("-cp");
    command.add(
        String.join(
            File.pathSeparator,
            plugins() + File.separator + "*",
            neo4j.classPath(),
            Path.of("target", "test-classes").toAbsolutePath().toString()));
    command.add(Homes.class.getName());
    List<Integer> ports = new ArrayList<>();
    for (Path home : homes) {
      ports.add(configure(home));
      command.add(home.toString());
    }
    process =
        new ProcessBuilder(command)
            .directory(homes.get(0).toFile())
            .redirectErrorStream(true)
            .redirectOutput(console().toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    Database.await(() -> !process.isAlive() || read(console()).contains(Homes.READY));
    if (!process.isAlive()) {
      throw new IllegalStateException("The server did not start:\n" + read(console()));
    }
    return ports;
  }

  private int configure(Path home) throws IOException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    List<String> conf = new ArrayList<>(settings);
    conf.addAll(neo4j.settings);
    conf.add("server.directories.plugins=" + plugins().toString().replace('\\', '/'));
    conf.add("server.bolt.enabled=true");
    conf.add("server.bolt.listen_address=127.0.0.1:" + port);
    conf.add("server.http.enabled=false");
    conf.add("server.memory.pagecache.size=256m");
    conf.add("db.tx_log.preallocate=false");
    conf.add("dbms.usage_report.enabled=false");
    conf.add("client.allow_telemetry=false");
    Files.write(Files.createDirectories(home.resolve("conf")).resolve("neo4j.conf"), conf);
    return port;
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
