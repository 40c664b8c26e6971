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
    db = folder.resolve("db");
    log = folder.resolve("serve.log");
    try (ServerSocket first = loopback();
        ServerSocket second = loopback()) {
      http = first.getLocalPort();
      bolt = second.getLocalPort();
    }
    ProcessBuilder builder =
        new ProcessBuilder(
            "../hyper", "serve", "--db=" + db, "--http-port=" + http, "--bolt-port=" + bolt);
    builder.command().addAll(List.of(options));
    builder.environment().put("HYPER_HEAP", "1g");
    builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    while (!printed().contains("Ctrl-C")) {
      assertThat(process.isAlive()).as(printed()).isTrue();
      Thread.sleep(200);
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
