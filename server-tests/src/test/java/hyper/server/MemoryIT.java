package hyper.server;

import static hyper.server.Database.await;
import static hyper.server.Database.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;

/**
 * Two databases in one process, with a small heap and a small limit on each transaction. The
 * process would end at the first {@link OutOfMemoryError} of any thread.
 */
@Tag("slow")
@Timeout(300)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MemoryIT {
  private static final long HEAP = 900L << 20;
  private static final String NEEDS =
      "(?s).*needs about [\\d,]+ MiB of heap.*server.memory.heap.max_size.*";
  private static final String EXTRACT = "CALL hyper.extract()";

  private static Server server;
  private static Database first;
  private static Database second;

  private final List<Transaction> readers = new ArrayList<>();

  @BeforeAll
  static void startServer(@TempDir Path folder) throws IOException {
    server =
        new Server(
            Neo4j.OLDEST,
            List.of(folder.resolve("first"), Files.createDirectory(folder.resolve("second"))),
            List.of("-Xmx" + HEAP, "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError"),
            "db.memory.transaction.max=32m");
    first = server.databases().get(0);
    second = server.databases().get(1);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void clear() {
    server.databases().forEach(Database::clear);
  }

  @AfterEach
  void endReaders() {
    readers.forEach(Transaction::close);
  }

  /** Glosses: 犬 dog, 動物 animal, 家畜 livestock. */
  @Test
  @Order(1)
  void twoDatabasesShareNoJobModelDecisionOrProfile() {
    for (Database database : server.databases()) {
      database.run(
          "CALL hyper.load.evidence([['犬', '動物', 'definition', 9], ['犬', '家畜', 'definition', 9]], {lang: 'ja'})");
    }
    first.run("CALL hyper.load.stopWords(['家畜'], {lang: 'ja'})");
    first.run("CALL hyper.reject('犬', '動物')");
    first.run("CALL hyper.configure('strict', {minScore: 0.99})");
    String extract = "CALL hyper.extract({backbone: false})";
    String running = "CALL hyper.status() YIELD state WHERE state = 'running' RETURN state";

    try (Session session = first.driver().session();
        Transaction loader = session.beginTransaction()) {
      loader.run("CALL hyper.load.terms(['犬'], {lang: 'ja'})").consume();
      CompletableFuture<?> waiting = start(() -> first.run(extract));
      await(() -> !first.run(running).isEmpty());
      assertThat(second.run(running)).isEmpty();
      second.run(extract);
      assertThatThrownBy(() -> first.run("CALL hyper.suggest('犬')"))
          .hasMessageContaining("no model");
      loader.commit();
      waiting.join();
    }

    String classes = "MATCH ()-[:ISA]->(c) RETURN c.name";
    assertThat(first.column(classes)).isEmpty();
    assertThat(second.column(classes)).containsExactlyInAnyOrder("動物", "家畜");
    assertThat(second.run("CALL hyper.profiles()")).isEmpty();
  }

  @Test
  @Order(2)
  void jobsOfBothDatabasesShareTheHeapAndGiveItBack() {
    server.databases().forEach(database -> new Sample(300, 0).load(database, "sample"));
    // Its jobs are clearly larger than what is left when one of the other no longer fits.
    inBatches(second, "terms", 40_000, "'t' + i");
    long each =
        first
            .value("CALL hyper.extract.estimate({method: 'propagation'}) YIELD bytes RETURN bytes")
            .asLong();
    // A stream keeps its reservation until it has been read. The collection that ends in a refusal
    // also empties the caches, so only a second refusal shows that the room is gone.
    while (hold(first) || hold(first)) {
      assertThat(readers.size() * each).isLessThan(HEAP);
    }

    assertThat(readers).hasSizeGreaterThan(1);
    for (String call :
        List.of(
            "extract()",
            "extract.stream()",
            "propagate()",
            "projection.train()",
            "score([['犬', '動物']], {retrain: true})",
            "suggest('犬', {retrain: true})")) {
      assertThatThrownBy(() -> second.run("CALL hyper." + call))
          .hasMessageMatching(NEEDS)
          .hasMessageContaining("wait for Hyper's other jobs");
    }
    assertThat(second.run("MATCH (m:HyperModel) RETURN m")).isEmpty();

    readers.forEach(Transaction::rollback);
    // No way of ending may keep a reservation.
    for (int i = 0; i <= readers.size(); i++) {
      second.run("CALL hyper.propagate() YIELD term RETURN term LIMIT 1");
      second.run("CALL hyper.similarity()");
      assertThatThrownBy(
              () -> second.run("CALL hyper.propagate() YIELD rank RETURN 1 / (rank - 1)"))
          .hasMessageContaining("zero");
    }
    assertThat(second.run(EXTRACT)).hasSize(1);
  }

  /** 料理 is "dish". */
  @Test
  @Order(3)
  void aJobThatCanNeverFitIsRefusedWithItsSize() {
    inBatches(first, "vectors", 15_000, "['t' + i, [sin(i), cos(i)]]");
    inBatches(first, "taxonomy", 15_000, "[i + '料理', (i + 1) + '料理']");
    for (String part : List.of("a", "b", "c")) {
      second.run("MERGE (p:Product {name: 'x'}) SET p[$0] = $1", part, "x".repeat(3_000_000));
    }

    assertThatThrownBy(() -> first.run("CALL hyper.similarity({topK: 1000})"))
        .hasMessageMatching(NEEDS);
    assertThatThrownBy(() -> first.run("CALL hyper.closure({maxDepth: 1000000})"))
        .hasMessageMatching(NEEDS);
    assertThatThrownBy(
            () ->
                second.run(
                    "CALL hyper.mine({lang: 'ja', termLabel: 'Product', textProperty: ['a', 'b', 'c']})"))
        .hasMessageMatching(NEEDS);
    // No count of the graph foretells a closure of a hundred million edges.
    assertThatThrownBy(
            () ->
                first.run(
                    "CALL hyper.extract.stream({method: 'propagation', minScore: 0, maxDepth: 1000000}) YIELD depth RETURN max(depth)"))
        .hasMessageContaining("needs", "MiB", "server.memory.heap.max_size");

    assertThat(
            first.value("CALL hyper.closure({maxDepth: 2}) YIELD created RETURN created").asInt())
        .isEqualTo(14_999);
  }

  /** 人物 is "person", and 人間 "human". */
  @Test
  @Order(4)
  void resultsAndDecisionsLargerThanATransactionAreWrittenInBatches() {
    assertThat(inBatches(first, "taxonomy", 200_000, "['t' + i, '人物']")).isEqualTo(200_000);
    assertThat(inBatches(first, "taxonomy", 200_000, "['t' + i, '人物']")).isZero();
    first.run("CALL hyper.load.evidence([['人物', '人間', 'definition', 99]], {lang: 'ja'})");
    inBatches(second, "categories", 30_000, "['t' + i, '人物']");

    assertThat(
            first
                .value("CALL hyper.extract({method: 'propagation'}) YIELD created RETURN created")
                .asInt())
        .isEqualTo(200_001);
    assertThat(second.value("CALL hyper.accept('*', '人物') YIELD created RETURN created").asInt())
        .isEqualTo(30_000);
  }

  /** Starts to read a stream, and says whether that was allowed. */
  private boolean hold(Database database) {
    Transaction reader =
        database
            .driver()
            .session(SessionConfig.builder().withFetchSize(1).build())
            .beginTransaction();
    try {
      reader.run("CALL hyper.propagate()").next();
      return readers.add(reader);
    } catch (Neo4jException e) {
      assertThat(e).hasMessageMatching(NEEDS);
      reader.close();
      return false;
    }
  }

  private static int inBatches(Database database, String kind, int rows, String row) {
    String query =
        """
        UNWIND range(0, $0 - 1, 5000) AS start CALL (start) {
          CALL hyper.load.%s([i IN range(start, start + 4999) | %s], {lang: 'ja'})
          YIELD created RETURN created
        } IN TRANSACTIONS OF 1 ROW RETURN sum(created)""";
    return database.value(query.formatted(kind, row), rows).asInt();
  }
}
