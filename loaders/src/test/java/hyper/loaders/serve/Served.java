package hyper.loaders.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code ./hyper serve} in a process of its own, on free ports. */
final class Served implements AutoCloseable {
  final Path db;
  final int http;
  final int bolt;
  final Process process;

  private final Path log;

  Served(Path folder, String... options) throws IOException, InterruptedException {
    this(folder, freePorts(), options);
  }

  private Served(Path folder, int[] ports, String... options)
      throws IOException, InterruptedException {
    db = folder.resolve("db");
    log = folder.resolve("serve.log");
    http = ports[0];
    bolt = ports[1];
    ProcessBuilder builder =
        new ProcessBuilder(
            "../hyper", "serve", "--db=" + db, "--http-port=" + http, "--bolt-port=" + bolt);
    builder.command().addAll(List.of(options));
    process = start(builder, log);
  }

  /** Kills the server, and starts another on its folder and its ports. */
  Served restarted() throws IOException, InterruptedException {
    close();
    return new Served(db.resolve("..").normalize(), new int[] {http, bolt});
  }

  /** Starts {@code ./hyper serve --uri} for this server, and returns its process. */
  Process servePageAlone(int port, String... options) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(
            "../hyper", "serve", "--uri=bolt://127.0.0.1:" + bolt, "--http-port=" + port);
    builder.command().addAll(List.of(options));
    builder.environment().put("NEO4J_PASSWORD", password());
    return start(builder, log.resolveSibling("page.log"));
  }

  private static Process start(ProcessBuilder builder, Path log)
      throws IOException, InterruptedException {
    builder.environment().put("HYPER_HEAP", "1g");
    builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    while (!Files.readString(log).contains("Ctrl-C")) {
      assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
      Thread.sleep(200);
    }
    return process;
  }

  /** Two different ports that are free. */
  static int[] freePorts() throws IOException {
    try (ServerSocket first = loopback();
        ServerSocket second = loopback()) {
      return new int[] {first.getLocalPort(), second.getLocalPort()};
    }
  }

  static ServerSocket loopback() throws IOException {
    return new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
  }

  String printed() throws IOException {
    return Files.readString(log);
  }

  String password() throws IOException {
    return Files.readString(db.resolve("password")).strip();
  }

  /** Kills the server, as a crash would. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
