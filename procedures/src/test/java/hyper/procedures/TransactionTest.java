package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.ExtractTest.pairs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.procedures.store.Mapping;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Transaction;

/** Extraction beside other work. Glosses: 犬 dog, 猫 cat, 動物 animal. */
@ExtendWith(Database.class)
@Timeout(120)
class TransactionTest {
  private static final String EXTRACT = "CALL hyper.extract({method: 'propagation'})";
  private static final String REJECT =
      "CALL hyper.load.decisions([['犬', '動物', false]], {lang: 'ja'})";

  @BeforeEach
  void loadTwoAnimals() {
    load("evidence", "犬 動物 definition 9", "猫 動物 definition 9");
  }

  @Test
  void aCallerThatHasLoadedGetsTheResultInItsOwnTransaction() {
    try (Transaction tx = begin(REJECT)) {
      assertThat(tx.execute(EXTRACT).next()).containsEntry("created", 1L);
      tx.rollback();
    }

    assertThat(pairs()).isEmpty();
  }

  @Test
  void aCallerThatHasCreatedByHandDoesToo() {
    try (Transaction tx =
        begin(
            "MATCH (t {key: '犬'}) CREATE (:Term {lang: 'ja', key: 'x', name: 'x'})-[:ISA]->(t)")) {
      tx.execute(EXTRACT).resultAsString();
      tx.commit();
    }

    assertThat(pairs()).containsExactlyInAnyOrder("犬 動物", "猫 動物", "x 動物");
  }

  @Test
  void aCallerThatHasOnlySetAPropertyDoesToo() {
    try (Transaction tx = begin("MATCH (t:Term) SET t.seen = true")) {
      tx.execute(EXTRACT).resultAsString();
      tx.commit();
    }

    assertThat(pairs()).containsExactlyInAnyOrder("犬 動物", "猫 動物");
  }

  @Test
  void aCallerThatOnlyHoldsALockGetsAnErrorAndNothingIsWrittenLater() {
    for (String call : List.of(EXTRACT, "CALL hyper.reject('犬', '動物')")) {
      try (Transaction tx = Database.service().beginTx()) {
        tx.findNodes(Mapping.DEFAULT.term()).forEachRemaining(tx::acquireWriteLock);
        assertThatThrownBy(() -> tx.execute(call).resultAsString())
            .hasMessageContaining("commit that transaction");
        assertThat(threads()).noneMatch(name -> name.startsWith("hyper-"));
      }
    }

    assertThat(column("MATCH ()-[r:ISA|NOT_ISA]->() RETURN r")).isEmpty();
  }

  @Test
  void aSecondExtractionIsRefusedAndADecisionMadeMeanwhileStands() throws Exception {
    CompletableFuture<?> first;
    try (Transaction curator = begin(REJECT)) {
      first = CompletableFuture.runAsync(() -> run(EXTRACT));
      awaitRunning();
      assertThatThrownBy(() -> run(EXTRACT))
          .hasMessageStartingWith("hyper.extract is already running");
      curator.commit();
    }
    first.get();

    assertThat(pairs()).containsExactly("猫 動物");
  }

  @Test
  void terminationEndsAWaitAndLeavesNothingRunning() throws Exception {
    try (Transaction curator = begin(REJECT)) {
      CompletableFuture<?> extraction = CompletableFuture.runAsync(() -> run(EXTRACT));
      awaitRunning();
      run(
          "TERMINATE TRANSACTIONS $0",
          column(
              "SHOW TRANSACTIONS YIELD transactionId, currentQuery WHERE currentQuery = $0 RETURN transactionId",
              EXTRACT));

      assertThatThrownBy(extraction::get).hasMessageContaining("terminated");
      curator.rollback();
    }

    assertThat(run(EXTRACT).get(0)).containsEntry("created", 2L);
    while (threads().anyMatch(name -> name.startsWith("hyper-"))) {
      Thread.sleep(10);
    }
  }

  private static Transaction begin(String query) {
    Transaction tx = Database.service().beginTx();
    tx.execute(query).resultAsString();
    return tx;
  }

  private static void awaitRunning() throws InterruptedException {
    while (run("CALL hyper.status() YIELD state WHERE state = 'running' RETURN state").isEmpty()) {
      Thread.sleep(10);
    }
  }

  private static Stream<String> threads() {
    return Thread.getAllStackTraces().keySet().stream().map(Thread::getName);
  }
}
