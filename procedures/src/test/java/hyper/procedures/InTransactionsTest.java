package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Transaction;

/** Loads that several threads write. */
@ExtendWith(Database.class)
class InTransactionsTest {
  private static final String LOAD =
      "CALL hyper.load.coHyponyms($0, {load: $1, inTransactions: $2, concurrency: 4})";
  private static final String GRAPH =
      """
      CALL () {
        MATCH (a:Term) RETURN [a.key, a.name] + a.hyperLoads AS row
        UNION ALL MATCH (a)-[r]->(b) RETURN [a.key, b.key, properties(r)] AS row
      } RETURN row ORDER BY row""";

  /** Pairs of a few terms, so that many are repeated and every node is wanted by many batches. */
  private static List<List<String>> pairs(int seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> List.of("語" + random.nextInt(2500), "語" + random.nextInt(2500)))
        .limit(9000)
        .toList();
  }

  private static long begin(String source) {
    return (Long) value("CALL hyper.source.begin($0, {lang: 'ja'})", source);
  }

  @Test
  void giveTheSameGraphAndCountsAsOneTransaction() {
    List<Map<String, Object>> counts = run(LOAD, pairs(1), begin("a"), false);
    List<Object> graph = column(GRAPH);
    Database.clear();

    assertThat(run(LOAD, pairs(1), begin("a"), true)).isEqualTo(counts);
    assertThat(column(GRAPH)).isEqualTo(graph);
    assertThat(value("MATCH (load:HyperLoad) RETURN load.rows")).isEqualTo(9000L);
  }

  @Test
  void twoLoadsAtOnceShareTheirTerms() {
    long one = begin("a");
    long other = begin("b");

    CompletableFuture<?> beside = CompletableFuture.runAsync(() -> run(LOAD, pairs(1), one, true));
    Object created = run(LOAD, pairs(1), other, true).get(0).get("created");
    beside.join();

    assertThat(column("MATCH (t:Term) RETURN DISTINCT size(t.hyperLoads)")).containsExactly(2L);
    assertThat(column("MATCH ()-[r]->() WITH r.hyperLoad AS load, count(*) AS n RETURN n"))
        .containsExactly(created, created);
  }

  @Test
  void outlastTheCallersRollbackUntilTheLoadIsAborted() {
    long load = begin("a");
    try (Transaction tx = Database.service().beginTx()) {
      tx.execute(LOAD, Map.of("0", pairs(1), "1", load, "2", true)).resultAsString();
    }
    assertThat(column(GRAPH)).isNotEmpty();

    run("CALL hyper.source.abort($0)", load);

    assertThat(column(GRAPH)).isEmpty();
    assertThatThrownBy(() -> run(LOAD, pairs(1), load, true)).hasMessageContaining("not open");
  }

  @Test
  void aBadRowIsFoundBeforeAnyIsWritten() {
    List<List<String>> rows = Stream.concat(pairs(1).stream(), Stream.of(List.of("犬"))).toList();

    assertThatThrownBy(() -> run(LOAD, rows, begin("a"), true)).hasMessageContaining("Row 9001");
    assertThat(column(GRAPH)).isEmpty();
  }

  @Test
  void doNotWaitForEverForTheCallersLock() {
    Database.load("terms", "語7");
    long load = begin("a");
    try (Transaction tx = Database.service().beginTx()) {
      tx.acquireWriteLock(tx.findNode(Label.label("Term"), "key", "語7"));

      assertThatThrownBy(
              () -> tx.execute(LOAD, Map.of("0", pairs(1), "1", load, "2", true)).resultAsString())
          .hasMessageContaining("commit that transaction");
    }
  }

  @Test
  void needALoad() {
    assertThatThrownBy(
            () -> run("CALL hyper.load.terms(['犬'], {lang: 'ja', inTransactions: true})"))
        .hasMessageContaining("hyper.source.begin");
  }
}
