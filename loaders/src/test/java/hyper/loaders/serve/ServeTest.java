package hyper.loaders.serve;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Outcome;
import hyper.loaders.database.Home;
import hyper.loaders.database.Password;
import hyper.loaders.database.ServerLockFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ServeTest {
  private static final String SETTINGS =
      """
      SHOW SETTINGS YIELD name, value
      WHERE name IN ['server.bolt.listen_address', 'server.http.listen_address',
        'server.https.enabled', 'dbms.usage_report.enabled', 'client.allow_telemetry']
      RETURN value ORDER BY value""";

  @TempDir Path folder;

  @Test
  void aPortInUseIsOneLineAndMakesNoDatabase() throws Exception {
    try (ServerSocket taken = Served.loopback()) {
      int port = taken.getLocalPort();
      assertThat(local("serve", "--db", folder, "--http-port", port).fault(1))
          .contains("Port " + port + " is in use", "--http-port");
    }
    assertThat(local("serve", "--db", folder, "--bolt-port", 70_000).fault(2)).contains("65535");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void thePasswordIsKeptUntilOthersCanReadIt() throws Exception {
    Password password = new Password(new Home(folder));
    String first = password.obtain();
    assertThat(password.obtain()).isEqualTo(first).hasSize(32);

    Files.setPosixFilePermissions(password.file(), PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(password.obtain()).isNotEqualTo(first);
    assertThat(Files.getPosixFilePermissions(password.file()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void onlyTheFolderOfAReadyServerLeadsToIt() throws Exception {
    Home home = new Home(folder.resolve("served"));
    try (ServerLockFile lockFile = new ServerLockFile(home)) {
      assertThat(local("tree", "--db", home.folder()).fault(1)).contains("is starting");
      lockFile.publish("bolt://127.0.0.1:1");
      Path run = Files.createDirectories(folder.resolve("copy/run"));
      Files.copy(home.folder().resolve("run/bolt-address"), run.resolve("bolt-address"));
      assertThat(ServerLockFile.address(home)).contains("bolt://127.0.0.1:1");
      assertThat(ServerLockFile.address(new Home(run.getParent()))).isEmpty();
    }
    assertThat(ServerLockFile.address(home)).isEmpty();
  }

  @Test
  @Tag("slow")
  void otherCommandsWorkWhileItRunsAndAfterItIsKilled() throws Exception {
    try (Served served = new Served(folder)) {
      assertThat(served.printed()).contains("http://127.0.0.1:" + served.http + "/browser/");
      assertThat(query(served, SETTINGS))
          .containsExactlyInAnyOrder(
              "127.0.0.1:" + served.http, "127.0.0.1:" + served.bolt, "false", "false", "false");
      for (String guess : List.of("", "neo4j")) {
        Map<String, String> account =
            Map.of("NEO4J_URI", "bolt://127.0.0.1:" + served.bolt, "NEO4J_PASSWORD", guess);
        assertThat(Outcome.of(account, "", "query", "RETURN 1").fault(1)).contains("login");
      }
      assertThat(local("serve", "--db", served.db).fault(1)).contains("already runs");
      // Dog, animal.
      Outcome.of(Map.of(), "犬\t動物\n", "load", "taxonomy", "--lang=ja", "--db", served.db, "-")
          .done();
      assertThat(filesHolding(served.password())).containsExactly(served.db.resolve("password"));

      served.close();
      assertThat(query(served, "MATCH (a)-[:ISA]->(b) RETURN a.name, b.name"))
          .containsExactly("犬 動物");
    }
  }

  private static List<String> query(Served served, String cypher) {
    return local("query", "--db", served.db, "--format=tsv", cypher).rows();
  }

  private List<Path> filesHolding(String text) throws Exception {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).filter(file -> holds(file, text)).toList();
    }
  }

  private static boolean holds(Path file, String text) {
    try {
      return Files.readString(file, StandardCharsets.ISO_8859_1).contains(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
