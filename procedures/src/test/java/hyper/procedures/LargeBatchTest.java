package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Transaction;

/** Graphs large enough to be read by several threads, and loaded with guesses at their nodes. */
@ExtendWith(Database.class)
class LargeBatchTest {
  private static final int TERMS = 1100;
  private static final String WEIGHTS =
      "CALL hyper.propagate({concurrency: $0}) YIELD term, hypernym, weight"
          + " RETURN [term, hypernym, weight]";

  private static void load(String lang) {
    run(
        "CALL hyper.load.evidence($0, {lang: $1})",
        IntStream.range(0, 2 * TERMS)
            .mapToObj(i -> List.of("t" + i / 2, "c" + i % 7, "p", 1 + i % 5))
            .toList(),
        lang);
  }

  @Test
  void anyNumberOfThreadsReadsTheSameAndSeesWhatTheCallerHasSet() {
    load("ja");
    List<Object> alone = column(WEIGHTS, 1);

    assertThat(alone).hasSize(2 * TERMS);
    assertThat(column(WEIGHTS, 3)).isEqualTo(alone);
    try (Transaction tx = Database.service().beginTx()) {
      tx.execute("MATCH (t:Term) SET t.name = 'new ' + t.key").close();
      assertThat(tx.execute("CALL hyper.propagate({concurrency: 3})").columnAs("term").stream())
          .hasSize(2 * TERMS)
          .allMatch(name -> name.toString().startsWith("new "));
    }
  }

  @Test
  void aNodeThatIsNoLongerItsTermGetsNoRows() {
    load("ja");
    run("MATCH (t:Term {key: 't1'}) SET t.key = 'renamed'");
    run("MATCH (t:Term {key: 't2'}) REMOVE t:Term SET t:Other");
    run("MATCH (t:Term {key: 't3'}) DETACH DELETE t");

    load("ja");
    load("zh");

    assertThat(value("MATCH (t:Term) WHERE t.key STARTS WITH 't' RETURN count(t)"))
        .isEqualTo(2L * TERMS);
    assertThat(column("MATCH (t)-[:EVIDENCE]->(c {lang: t.lang}) WITH t, count(c) AS n RETURN n"))
        .hasSize(2 * TERMS + 2)
        .containsOnly(2L);
  }
}
