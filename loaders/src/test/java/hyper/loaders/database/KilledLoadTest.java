package hyper.loaders.database;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Hyper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills a command that loads into an embedded database, and runs it again. */
@Tag("slow")
@Timeout(300)
class KilledLoadTest {
  /** Enough for the bulk importer. */
  private static final int ROWS = 150_000;

  private static final String TOTALS =
      """
      MATCH (a:Term)-[r:IN_CATEGORY]->(b:Category)
      RETURN count(r), count(DISTINCT [a.key, b.key]), COUNT { (:Term) }, COUNT { (:HyperLoad) }""";

  @TempDir static Path files;
  @TempDir Path db;

  @BeforeAll
  static void writeTags() throws IOException {
    Files.write(
        files.resolve("tags.tsv"),
        IntStream.range(0, ROWS).mapToObj(i -> "品" + i / 10 + "\tタグ" + i % 1000).toList());
  }

  @Test
  void whileTheImporterBuildsAndWhileItsStoreIsOpened() throws Exception {
    Path importing = db.resolve("data/importing");
    killOnce(() -> Files.exists(importing.resolve("data/databases/neo4j/neostore.nodestore.db")));
    assertThat(importing).exists();
    assertThat(local("query", "--db", db, "--format=tsv", "MATCH (t:Term) RETURN count(t)").rows())
        .containsExactly("0");
    assertThat(importing).doesNotExist();

    File links = db.resolve("data/databases/neo4j/neostore.relationshipstore.db").toFile();
    killOnce(() -> links.length() > ROWS);

    assertNothingCountsUntilItIsRunAgain();
  }

  @Test
  void whileSeveralThreadsWrite() throws Exception {
    // A node of the user's keeps the importer away.
    local("query", "--db", db, "CREATE (:Mine)").done();

    killOnce(db.resolve("data/transactions/neo4j/neostore.transaction.db.1").toFile()::exists);

    assertNothingCountsUntilItIsRunAgain();
    assertThat(local("query", "--db", db, "--format=tsv", "MATCH (n:Mine) RETURN count(n)").rows())
        .containsExactly("1");
  }

  private void assertNothingCountsUntilItIsRunAgain() {
    try (Database database = EmbeddedDatabase.open(new Home(db))) {
      assertThat(database.query("MATCH ()-[r]->() RETURN r LIMIT 1", Map.of()).rows()).hasSize(1);
      assertThat(database.query("CALL hyper.source.list()", Map.of()).rows()).isEmpty();
    }
    local(load().toArray()).done();
    assertThat(local("query", "--db", db, "--format=tsv", TOTALS).rows())
        .containsExactly(ROWS + " " + ROWS + " " + (ROWS / 10 + 1000) + " 1");
  }

  private List<String> load() {
    return List.of("load", "categories", "--lang=ja", "--db=" + db, files + "/tags.tsv");
  }

  private void killOnce(BooleanSupplier reached) throws Exception {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + files,
            "-cp",
            System.getProperty("java.class.path"),
            Hyper.class.getName());
    Path log = files.resolve("command.log");
    Process command =
        new ProcessBuilder(Stream.concat(java, load().stream()).toList())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      while (!reached.getAsBoolean()) {
        assertThat(command.isAlive()).as(() -> "It ended too soon: see " + log).isTrue();
        Thread.sleep(2);
      }
    } finally {
      command.destroyForcibly().waitFor();
    }
  }
}
