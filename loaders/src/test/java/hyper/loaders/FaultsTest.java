package hyper.loaders;

import static hyper.loaders.Outcome.local;
import static hyper.loaders.Server.hyper;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.harness.Neo4j;

/** Each fault gets one line that says what to do. */
@ExtendWith(Server.class)
class FaultsTest {
  @TempDir Path folder;

  @Test
  void wrongCalls() {
    assertThat(local("biuld").fault(2)).contains("biuld");
    assertThat(local("load", "text", "a.txt").fault(2)).contains("--lang");
    assertThat(local("load", "text", "--lang", "ko", "a.txt").fault(2)).contains("ja, zh");
    assertThat(local("load", "tags", "--lang", "ja", "a.txt").fault(2)).contains("categories");
    assertThat(local("query", "--db", folder, "--uri", Server.uri(), "RETURN 1").fault(2))
        .contains("not both");
    assertThat(local("query", "RETURN 1", "--password=secret").fault(2)).doesNotContain("secret");
  }

  @Test
  void aMistypedPathCreatesNothing() throws IOException {
    Path db = folder.resolve("typo");
    assertThat(local("query", "--db", db, "RETURN 1").fault(1)).contains("no database");
    assertThat(local("extract", "--db", db).fault(1)).contains("no database");
    assertThat(local("build", "--lang", "ja", "--db", db, folder.resolve("none.txt")).fault(1))
        .contains("none.txt");
    assertThat(db).doesNotExist();

    Path file = Files.writeString(folder.resolve("a.txt"), "犬\n");
    assertThat(local("load", "terms", "--lang", "ja", "--db", file, file).fault(1))
        .contains("give --db a folder");
  }

  @Test
  void anUnreachableServer() throws IOException {
    // A port that this test holds, and on which nothing listens.
    try (Socket held = new Socket()) {
      held.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      String uri = "bolt://127.0.0.1:" + held.getLocalPort();
      assertThat(local("query", "--uri", uri, "RETURN 1").fault(1)).contains("Cannot reach", uri);
    }
  }

  @Test
  void passwordsAreNeverRepeated() {
    Map<String, String> wrong = Map.of("NEO4J_URI", Server.uri(), "NEO4J_PASSWORD", "secret");
    assertThat(Outcome.of(wrong, "", "query", "RETURN 1").fault(1))
        .contains("NEO4J_PASSWORD")
        .doesNotContain("secret");
    String uri = Server.uri().replace("//", "//neo4j:secret@");
    assertThat(local("query", "--uri", uri, "RETURN 1").fault(1)).doesNotContain("secret");
    assertThat(local("query", "--uri", Server.uri(), "RETURN 1").fault(1))
        .contains("NEO4J_PASSWORD");
  }

  @Test
  void anUnknownDatabase() {
    Map<String, String> environment =
        Map.of(
            "NEO4J_URI",
            Server.uri(),
            "NEO4J_PASSWORD",
            Server.PASSWORD,
            "NEO4J_DATABASE",
            "other");
    assertThat(Outcome.of(environment, "", "query", "RETURN 1").fault(1))
        .contains("NEO4J_DATABASE");
  }

  @Test
  void aMissingPlugin() {
    try (Neo4j bare = Server.bare().build()) {
      assertThat(local("extract", "--uri", bare.boltURI()).fault(1)).contains("plugins folder");
    }
    assertThat(hyper("query", "CALL hyper.extrct()").fault(1)).doesNotContain("plugins folder");
  }

  @Test
  void faultsFromTheDatabase() {
    assertThat(hyper("extract").fault(1)).containsIgnoringCase("load");
    assertThat(hyper("extract", "--set", "minScor=0.5").fault(1)).contains("minScore");
    assertThat(hyper("query", "RETURN\n1 +").fault(1)).contains("line 2").doesNotContain("^\n");
  }
}
