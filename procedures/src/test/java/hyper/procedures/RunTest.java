package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.source;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.procedures.journal.Journal;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Transaction;

/** The guard, the journal and partial runs, on Hyper's own graph model. */
@ExtendWith(Database.class)
class RunTest {
  private static final String EDGES =
      "MATCH (a)-[r:ISA]->(b) RETURN [a.name, b.name, properties(r)]";
  private static final String PAIRS = "MATCH (a)-[:ISA]->(b) RETURN a.name + b.name";

  private static Map<String, Object> extract(String keys) {
    return run("CALL hyper.extract({method: 'propagation', minScore: 0.05" + keys + "})").get(0);
  }

  private static void define(int terms) {
    source(
        "pages",
        "evidence",
        IntStream.range(0, terms)
            .mapToObj(i -> "t" + i + " c" + i % 7 + " definition")
            .toArray(String[]::new));
  }

  @Test
  void theGuardStopsARunThatWouldDeleteMoreThanAFifth() {
    define(260);
    extract("");
    define(200);
    assertThatThrownBy(() -> extract("")).hasMessageContaining("would delete 60 of the 260");
    extract(", maxDeleted: 0.25");
    define(199);
    assertThat(extract(", maxDeleted: 0, dryRun: true")).containsEntry("blocked", true);
    define(120);
    assertThat(extract(", maxDeleted: 0.4")).containsEntry("deleted", 80L);
    List<Object> before = column(EDGES);
    define(10);

    assertThatThrownBy(() -> extract(""))
        .hasMessageContaining("would delete 110 of the 120")
        .hasMessageContaining("force: true");
    assertThat(column(EDGES)).containsExactlyInAnyOrderElementsOf(before);
    assertThat(column("CALL hyper.status() YIELD kind, state RETURN kind + ' ' + state"))
        .startsWith("source loaded", "model stale", "run stopped", "run done");
    assertThat(extract(", dryRun: true")).containsEntry("blocked", true);

    run("CALL hyper.rollback($0)", extract(", force: true").get("run"));
    assertThat(column(EDGES)).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void theGuardDoesNotStopAFirstExtraction() {
    load("taxonomy", IntStream.range(0, 100).mapToObj(i -> "t" + i + " a").toArray(String[]::new));
    load("decisions", "a b yes");

    assertThat(extract(", closure: false")).containsEntry("deleted", 100L);
  }

  @Test
  void smallShiftsOfScoreRewriteNoEdge() {
    new RandomGraph(1).load("all");
    run("CALL hyper.extract()");
    load("categories", "新型道具 道具"); // a new tool
    String updated =
        "CALL hyper.extract({dryRun: true, minScoreChange: $0}) YIELD updated RETURN updated";

    assertThat((Long) value(updated, 0)).isGreaterThan(4 * (Long) value(updated, 0.02));
  }

  @Test
  void aRunIsInterruptedOnlyWhereItsJobWouldShow() {
    define(5);
    extract("");
    String state = "CALL hyper.status() YIELD kind, state WHERE kind = 'run' RETURN state";

    run("MATCH (r:HyperRun) SET r.state = 'RUNNING'");
    assertThat(value(state)).isEqualTo("interrupted");
    run("MATCH (r:HyperRun) SET r.host = 'the leader'");
    assertThat(value(state)).isEqualTo("running");
    run("CALL hyper.init()");
    assertThat(value(state)).isEqualTo("interrupted");
  }

  @Test
  void theJournalIsBoundedButKeepsTheRunThatARollbackNeeds() {
    define(5);
    Object first = extract("").get("run");
    Object second = extract("").get("run");
    IntStream.range(0, 30).forEach(i -> extract(", retrain: false, terms: []"));

    assertThat(value("MATCH (r:HyperRun) RETURN count(r)")).isEqualTo(31L);
    assertThatThrownBy(() -> run("CALL hyper.changes($0)", second))
        .hasMessageContaining("There is no run");
    assertThat(run("CALL hyper.rollback($0)", first).get(0)).containsEntry("deleted", 5L);
  }

  @Test
  void withinLeavesTheRestAsItIs() {
    load("categories", "a farm", "b a", "x town");
    source(
        "pages",
        "evidence",
        "a p definition",
        "b p definition",
        "x q definition",
        "p top definition");
    extract("");
    source(
        "pages",
        "evidence",
        "a p definition",
        "b r definition",
        "x r definition",
        "p other definition");

    extract(", within: 'farm'");

    assertThat(column(PAIRS)).containsExactlyInAnyOrder("ap", "atop", "br", "xq", "ptop");
    assertThatThrownBy(() -> extract(", within: 'sea'")).hasMessageContaining("there is no 'sea'");
  }

  @Test
  void aPartialRunClosesNoCycleWithTheEdgesThatItLeaves() {
    source("pages", "evidence", "a b definition", "b c definition");
    extract("");
    source("pages", "evidence", "c a definition", "b d definition");

    extract(", terms: ['b', 'c']");

    // The closure edge from a to c stays, though its path is gone.
    assertThat(column(PAIRS)).containsExactlyInAnyOrder("ab", "ac", "bd");
  }

  @Test
  void theStoredModelGivesEveryTermTheEdgesThatTrainingGave() {
    for (int seed = 1; seed <= 2; seed++) {
      Database.clear();
      new RandomGraph(seed).load("all");
      assertThat((Long) extract("").get("created")).isPositive();

      assertThat(extract(", retrain: false, dryRun: true").get("changes")).isEqualTo(List.of());
    }
  }

  @Test
  void statusShowsTheProgressOfARunToOtherCalls() {
    String status =
        "CALL hyper.status() YIELD state, details RETURN [state, details.step, details.done, details.total]";
    try (Transaction tx = Database.service().beginTx()) {
      Store store = new Store(Database.service(), tx, Mapping.DEFAULT, () -> {});
      Object seen =
          RunningJob.alone(
              store,
              "hyper.extract",
              () ->
                  new Journal(store, "ja")
                      .record(
                          "hyper.extract",
                          run -> {
                            RunningJob.report(store, "writing", 5, 20);
                            return value(status);
                          }));

      assertThat(seen).isEqualTo(List.of("running", "writing", 5L, 20L));
    }
    assertThat(column("CALL hyper.status() YIELD state RETURN state")).containsExactly("done");
  }
}
