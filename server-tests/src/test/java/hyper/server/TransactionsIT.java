package hyper.server;

import static hyper.server.Database.await;
import static hyper.server.Database.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.Value;

/** Calls beside other work, and calls that are terminated. The tests add to one graph, in order. */
@Tag("slow")
@Timeout(300)
@ParameterizedClass
@EnumSource(Neo4j.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TransactionsIT {
  private static final Sample SAMPLE = new Sample(6000, 0);
  private static final String EXTRACT = "CALL hyper.extract()";
  private static final String COUNT = "MATCH ()-[r:ISA {origin: 'extracted'}]->() RETURN count(r)";
  private static final String BLOCKED = "SHOW TRANSACTIONS WHERE status STARTS WITH 'Blocked'";
  private static final Duration TERMINATION = Duration.ofSeconds(2);

  @TempDir static Path folder;
  private static Server server;
  private static Database database;

  private final Random random = new Random(1);

  TransactionsIT(Neo4j neo4j) {}

  @BeforeParameterizedClassInvocation
  static void startServer(Neo4j neo4j) throws IOException {
    server = new Server(neo4j, Files.createDirectory(folder.resolve(neo4j.name())));
    database = server.database();
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  @Order(1)
  void loadersThatStartTogetherSetTheDatabaseUpOnce() {
    Stream.generate(() -> start(() -> database.run("CALL hyper.init()")))
        .limit(4)
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(database.run("MATCH (r:HyperRoot) RETURN r")).hasSize(1);
    assertThat(database.run("SHOW CONSTRAINTS")).hasSize(4);
  }

  /** 犬 is "dog", 猫 "cat" and 動物 "animal". */
  @Test
  @Order(2)
  void aCallerThatHasWrittenGetsTheResultOrAQuickError() throws Exception {
    String extract = "CALL hyper.extract({backbone: false})";
    database.run("CALL hyper.load.evidence([['犬', '動物', 'definition', 9]], {lang: 'ja'})");
    try (Session session = database.driver().session()) {
      try (Transaction tx = session.beginTransaction()) {
        tx.run("CALL hyper.load.evidence([['猫', '動物', 'definition', 9]], {lang: 'ja'})").consume();
        assertThat(tx.run(extract).single().get("created").asInt()).isEqualTo(2);
      }
      try (Transaction tx = session.beginTransaction()) {
        tx.run("MATCH (t:Term) SET t.seen = true").consume();
        assertThat(tx.run(extract).single().get("created").asInt()).isOne();
      }
      // To Neo4j 5 this only takes locks. To later versions it is a change.
      for (String call : List.of(extract, "CALL hyper.accept('犬', '動物')")) {
        try (Transaction tx = session.beginTransaction()) {
          tx.run("MATCH (t:Term) SET t.name = t.name").consume();
          CompletableFuture<String> outcome =
              start(() -> tx.run(call).single().get("created"))
                  .handle((created, fault) -> fault == null ? "created " + created : "" + fault);
          assertThat(outcome.get(10, TimeUnit.SECONDS))
              .containsAnyOf("created 1", "commit that transaction");
        }
      }
    }

    assertThat(server.hyperThreads()).isEmpty();
    assertThat(database.run("MATCH ()-[r:ISA]->() RETURN r")).isEmpty();
  }

  @Test
  @Order(3)
  void aCallThatWaitsForALockRefusesASecondAndCanBeTerminated() throws IOException {
    for (String locking :
        List.of("CALL hyper.load.terms(['猫'], {lang: 'ja'})", "MATCH (t:Term) SET t.seen = true")) {
      try (Session session = database.driver().session();
          Transaction other = session.beginTransaction()) {
        other.run(locking).consume();
        CompletableFuture<?> first = start(() -> database.run(EXTRACT));
        await(() -> !database.run(BLOCKED).isEmpty());

        assertThatThrownBy(() -> database.run("CALL hyper.extract({topK: 1})"))
            .hasMessageStartingWith("hyper.extract is already running");
        assertThat(terminate(EXTRACT, first)).isTrue();
        assertThat(server.hyperThreads()).isEmpty();
      }
    }

    assertThat(database.value(COUNT).asInt()).isZero();
  }

  @Test
  @Order(4)
  void readersALoaderAndACuratorWorkThroughExtractionsAndEveryDecisionStands() {
    SAMPLE.load(database, "sample");
    database.run("CALL hyper.extract({method: 'propagation', topK: 1, closure: false})");
    Map<String, Boolean> answers = new ConcurrentHashMap<>();
    // Each rewrites thousands of edges.
    CompletableFuture<?> extractions =
        start(
            () ->
                List.of(
                    database.run("CALL hyper.extract({force: true})"),
                    database.run("CALL hyper.extract({method: 'propagation', force: true})")));

    List<CompletableFuture<Integer>> clients =
        List.of(
            during(
                extractions,
                i -> {
                  database.run("CALL hyper.score([[$0, $1]])", Sample.term(i), SAMPLE.hypernym(i));
                  database.run("CALL hyper.hyponyms($0)", SAMPLE.hypernym(i));
                  database.run("CALL hyper.explain($0, $1)", Sample.term(i), SAMPLE.hypernym(i));
                  database.run("CALL hyper.review()");
                  database.run("CALL hyper.status()");
                }),
            during(
                extractions,
                i -> {
                  if (i < 3) {
                    new Sample(100, i).load(database, "more");
                  }
                  database.run(
                      "CALL hyper.load.categories([[$0, $1]], {lang: 'ja'})",
                      Sample.term(i),
                      SAMPLE.hypernym(i + 1));
                }),
            during(
                extractions,
                i -> {
                  int term = 1000 + 37 * i % 5000;
                  database.run(
                      "CALL hyper.%s($0, $1)".formatted(i % 2 == 0 ? "accept" : "reject"),
                      Sample.term(term),
                      SAMPLE.hypernym(term));
                  answers.put(Sample.term(term) + SAMPLE.hypernym(term), i % 2 == 0);
                }));

    extractions.join();
    assertThat(clients).map(CompletableFuture::join).allMatch(rounds -> rounds > 1);
    List<Record> decided =
        database.run(
            """
            MATCH (a)-[r:ISA|NOT_ISA {origin: 'curator'}]->(b)
            RETURN a.name + b.name AS pair, r:ISA AS accepted, COUNT { (a)-[:ISA]->(b) } AS edges\
            """);
    assertThat(decided).hasSameSizeAs(answers.keySet());
    for (Record pair : decided) {
      boolean accepted = answers.get(pair.get("pair").asString());
      assertThat(pair.get("accepted").asBoolean()).isEqualTo(accepted);
      assertThat(pair.get("edges").asInt()).as(pair.toString()).isEqualTo(accepted ? 1 : 0);
    }
    assertThat(database.run("CALL hyper.closure()").get(0).asMap())
        .containsAllEntriesOf(Map.of("created", 0L, "deleted", 0L));
  }

  /** 箱 is "box". */
  @Test
  @Order(5)
  void aDrawingArrivesWholeThoughItsEdgesAreDeletedWhileItIsSent() {
    database.run("CALL hyper.load.taxonomy([i IN range(1, 9) | ['箱' + i, '箱']], {lang: 'ja'})");
    try (Session session =
            database.driver().session(SessionConfig.builder().withFetchSize(1).build());
        Transaction tx = session.beginTransaction()) {
      Result rows = tx.run("CALL hyper.hyponyms('箱')");
      assertThat(rows.hasNext()).isTrue();
      database.run("MATCH (t:Term) WHERE t.name STARTS WITH '箱' DETACH DELETE t");

      assertThat(rows.list(row -> row.get("path").asPath()))
          .hasSize(9)
          .allSatisfy(
              path -> {
                assertThat(path.start().get("name").asString()).isEqualTo("箱");
                assertThat(path.end().labels()).contains("Term");
                assertThat(path.relationships())
                    .map(edge -> edge.get("origin").asString())
                    .containsExactly("seed");
              });
    }
  }

  @Test
  @Order(6)
  void aDrawingShowsWhatItsOwnQueryHasChanged() {
    database.run("CALL hyper.load.taxonomy([['木箱', '箱']], {lang: 'ja'})");

    Value box =
        database.value(
            "CALL hyper.hyponyms('箱') YIELD path WITH last(nodes(path)) AS box SET box.seen = true RETURN box");

    assertThat(box.get("seen").asBoolean()).isTrue();
  }

  @Test
  @Order(7)
  void everyLongCallEndsWithinTwoSecondsOfItsTermination() throws Exception {
    SAMPLE.createShop(database);
    String pairs = "[i IN range(1, 300000) | ['ラ' + i, '料理']]";
    List<String> calls =
        List.of(
            "extract({force: true})",
            "extract({method: 'projection', force: true})",
            "extract({retrain: false, method: 'propagation', force: true})",
            "extract.stream()",
            "propagate()",
            "projection.train({iterations: 1000})",
            "closure()",
            "closure.stream()",
            "similarity({topK: 100})",
            "mine({profile: 'shop'})",
            "score(" + pairs + ")",
            "suggest(['犬'], {retrain: true})",
            "taxonomy()",
            "accept('*', '" + Sample.TOPIC + "')",
            "load.categories(" + pairs + ", {lang: 'ja'})",
            "source.drop('sample')");
    List<String> terminated = new ArrayList<>();
    for (String call : calls) {
      // Repeated, so that even a quick one is at work when the termination comes.
      String query =
          "UNWIND range(1, 10000) AS i CALL (i) { CALL hyper.%s YIELD %s RETURN count(*) AS n } RETURN n"
              .formatted(call, firstColumn(call));
      CompletableFuture<?> running = start(() -> database.run(query));
      await(() -> running.isDone() || !transactions(query).isEmpty());
      Thread.sleep(call.startsWith("source") ? 50 : 100 + random.nextInt(500));
      if (terminate(query, running)) {
        terminated.add(call);
      }
      assertThat(server.hyperThreads()).as(call).isEmpty();
    }

    assertThat(terminated).isEqualTo(calls);
    assertThat(database.run("CALL hyper.extract.stream() YIELD score RETURN score LIMIT 1"))
        .hasSize(1);
    assertThat(database.run("CALL hyper.extract({force: true})")).hasSize(1);
  }

  /** These cannot be repeated until the termination comes, so locked edges keep them at work. */
  @Test
  @Order(8)
  void aRollbackAndARemovalCanBeTerminatedAndThenFinished() throws IOException {
    String extract =
        "CALL hyper.extract({method: 'propagation', force: true}) YIELD run RETURN run";
    database.run("CALL hyper.mine({profile: 'shop'})");
    int before = database.value(COUNT).asInt();
    long run = database.value(extract).asLong();
    assertThat(database.value(COUNT).asInt()).isNotEqualTo(before);

    for (String call : List.of("CALL hyper.rollback(" + run + ")", "CALL hyper.remove('shop')")) {
      try (Session session = database.driver().session();
          Transaction other = session.beginTransaction()) {
        other.run("MATCH ()-[r]->() SET r.seen = true").consume();
        CompletableFuture<?> running = start(() -> database.run(call));
        await(() -> running.isDone() || !database.run(BLOCKED).isEmpty());
        assertThat(terminate(call, running)).as(call).isTrue();
        assertThat(server.hyperThreads()).isEmpty();
      }
      database.run(call);
    }

    assertThat(database.value(COUNT).asInt()).isEqualTo(before);
    assertThat(database.run("CALL hyper.profiles()")).isEmpty();
  }

  private static String firstColumn(String call) {
    return database
        .value(
            "SHOW PROCEDURES YIELD name, returnDescription WHERE name = $0 RETURN"
                + " returnDescription[0].name",
            "hyper." + call.substring(0, call.indexOf('(')))
        .asString();
  }

  private static List<Object> transactions(String query) {
    return database.column(
        "SHOW TRANSACTIONS YIELD transactionId, currentQuery, currentQueryStatus AS status WHERE"
            + " currentQuery STARTS WITH $0 AND status IN ['running', 'waiting'] RETURN"
            + " transactionId",
        query.substring(0, Math.min(query.length(), 12)));
  }

  /** Says whether the query was still running. */
  private static boolean terminate(String query, CompletableFuture<?> running) {
    List<Object> ids = transactions(query);
    if (ids.isEmpty()) {
      running.join();
      return false;
    }
    database.run("TERMINATE TRANSACTIONS $0", ids);
    assertThat(running)
        .as(query)
        .failsWithin(TERMINATION)
        .withThrowableThat()
        .withMessageContaining("terminated");
    return true;
  }

  /** Repeats a client's round until the work is done, and counts the rounds. None may fail. */
  private static CompletableFuture<Integer> during(CompletableFuture<?> work, IntConsumer round) {
    return start(
        () -> {
          int rounds = 0;
          while (!work.isDone()) {
            round.accept(rounds++);
          }
          return rounds;
        });
  }
}
