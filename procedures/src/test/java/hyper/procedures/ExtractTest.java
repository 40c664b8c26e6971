package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.methods.Methods;
import hyper.core.scoring.Method;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Glosses: 柴犬 Shiba, 犬 dog, 猫 cat, 動物 animal, 生物 organism. */
@ExtendWith(Database.class)
class ExtractTest {
  private static final String EXTRACT = "CALL hyper.extract({method: 'propagation'})";
  private static final String OWN =
      "MATCH (a)-[r:ISA WHERE r.origin IN ['extracted', 'closure', 'backbone']]->(b) ";

  static Stream<String> methods() {
    return Methods.ALL.stream().map(Method::name);
  }

  static List<Object> results() {
    return column(
        OWN
            + "RETURN [a.name, b.name, r.score, r.depth, r.origin, r.kind, coalesce(r.transitive, true)]");
  }

  static List<Object> pairs() {
    return column(OWN + "RETURN a.name + ' ' + b.name");
  }

  private static List<Object> others() {
    return column(
        "MATCH ()-[r WHERE NOT coalesce(r.origin, '') IN ['extracted', 'closure', 'backbone']]->()"
            + " RETURN [elementId(r), r.origin, r.score, r.at, size([key IN keys(r) WHERE key <> 'disputed'])]");
  }

  @ParameterizedTest
  @MethodSource("methods")
  void theInvariantsHold(String method) {
    new RandomGraph(1).load("random");
    run("MATCH (a {key: '冬道具'}), (b {key: '料理'}) CREATE (a)-[:ISA {mine: true}]->(b)");
    List<Object> others = others();
    Map<String, Object> config = Map.of("method", method, "minScore", 0.2);

    run("CALL hyper.extract($0)", config);

    assertThat(column(OWN + "RETURN DISTINCT r.origin")).contains("extracted", "closure");
    assertThat(column(OWN + "WHERE r.score < 0.2 OR r.score > 1 RETURN r")).isEmpty();
    assertThat(column(OWN + "WHERE COUNT { (a)-[:ISA|NOT_ISA]->(b) } > 1 RETURN r")).isEmpty();
    assertThat(
            column(
                OWN
                    + "WHERE a = b OR EXISTS { MATCH SHORTEST 1 (b)"
                    + " ((x)-[step:ISA]->(y) WHERE step.disputed IS NULL AND NOT (x)-[:NOT_ISA]->(y))+"
                    + " (a) } RETURN r"))
        .isEmpty();
    assertThat(others()).containsExactlyInAnyOrderElementsOf(others);
    assertThat(
            column(
                "CALL hyper.extract.stream($0) YIELD hyponym, hypernym, score, depth, origin, kind,"
                    + " transitive RETURN [hyponym, hypernym, score, depth, origin, kind, transitive]",
                config))
        .containsExactlyInAnyOrderElementsOf(results());

    String models = "MATCH (n:HyperModel|HyperShard|HyperReview) RETURN elementId(n)";
    List<Object> stored = column(models);
    assertThat(run("CALL hyper.extract($0)", config).get(0))
        .containsEntry("unchanged", (long) results().size());
    run("CALL hyper.closure()");
    assertThat(column(models)).containsExactlyInAnyOrderElementsOf(stored);
    assertThat(column("MATCH (page:HyperJournal) RETURN DISTINCT page.run")).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void theResultDependsOnNeitherHistoryNorUnfinishedLoadsNorConcurrency(String method) {
    String extract =
        "CALL hyper.extract({method: $0, minScore: 0.2, concurrency: $1, force: true, minScoreChange: 0})";
    RandomGraph graph = new RandomGraph(2);
    graph.load("random");
    run(extract, method, 1);
    List<Object> expected = results();

    Database.clear();
    run("CALL hyper.source.commit($0)", new RandomGraph(3).stage("random", false));
    source("dropped", "evidence", "柴犬 犬 definition 9", "犬 動物 definition 9");
    run(extract, method, 2);
    graph.load("random");
    run("CALL hyper.source.drop('dropped')");
    new RandomGraph(4).stage("unfinished", false);
    Database.stage("unfinished too", "terms", "猫", "伝統料理");
    run(extract, method, 4);

    assertThat(results()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(column("MATCH (t:Term {key: '柴犬'}) RETURN t")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {5, 6, 7})
  void extractingSomeTermsAgainChangesNothing(long seed) {
    new RandomGraph(seed).load("random");
    run("CALL hyper.extract({minScore: 0.2})");

    for (int start = 0; start < RandomGraph.TERMS.size(); start += 10) {
      List<String> some = RandomGraph.TERMS.subList(start, start + 10);
      assertThat(run("CALL hyper.extract({retrain: false, dryRun: true, terms: $0})", some).get(0))
          .containsEntry("changes", List.of());
    }
  }

  @Test
  void aRejectionOverridesASeedUntilItIsReversed() {
    load("taxonomy", "柴犬 犬", "犬 動物");
    load("decisions", "犬 動物 false");
    run(EXTRACT);
    assertThat(pairs()).isEmpty();

    load("decisions", "犬 動物 true");
    run(EXTRACT);
    assertThat(pairs()).containsExactly("柴犬 動物");
  }

  /** 馬肉 horse meat, 肉 meat. */
  @Test
  void aClassHasANodeOnlyWhileAnEdgeLeadsToIt() {
    load("terms", "馬肉");
    String names = "MATCH (t:Term) RETURN t.name";

    run("CALL hyper.extract({minScore: 0.3})");
    assertThat(column(names)).contains("馬肉", "肉");
    run("CALL hyper.extract({minScore: 1, backbone: false})");
    assertThat(column(names)).containsExactly("馬肉");
  }

  @Test
  void theStreamOfAMergedTermHasTheEdgesThatAreWritten() {
    load("evidence", "犬 動物 definition 9");
    load("taxonomy", "イヌ 家畜"); // イヌ dog, 家畜 livestock
    run(EXTRACT);
    run("CALL hyper.merge('イヌ', '犬')");

    assertThat(
            column(
                "CALL hyper.extract.stream({method: 'propagation', terms: ['犬']}) YIELD hyponym, hypernym RETURN hyponym + ' ' + hypernym"))
        .contains("犬 家畜")
        .containsExactlyInAnyOrderElementsOf(pairs());
  }

  @Test
  void droppingTheLastSourceEmptiesTheGraph() {
    source("text", "evidence", "犬 動物 definition 9");
    run(EXTRACT);
    run("CALL hyper.source.drop('text')");

    assertThat(run(EXTRACT).get(0)).containsEntry("deleted", 1L);
    assertThat(column("MATCH (t:Term) RETURN t")).isEmpty();
    assertThatThrownBy(() -> run(EXTRACT)).hasMessageStartingWith("The graph has no terms: load");
  }

  @Test
  void eachLanguageIsDoneInTurnAndAlone() {
    load("evidence", "犬 動物 definition 9");
    run("CALL hyper.load.evidence([['狗', '動物', 'definition', 9]], {lang: 'zh'})"); // 狗 dog

    assertThat(run(EXTRACT)).extracting(row -> row.get("lang")).containsExactly("ja", "zh");
    run("CALL hyper.extract({method: 'propagation', lang: 'zh', minScore: 1})");
    assertThat(pairs()).containsExactly("犬 動物");
  }

  @Test
  void loadedStopWordsAreNoClassesUntilTheyAreDropped() {
    load("evidence", "犬 動物 definition 9");
    load("stopWords", "動物");
    run(EXTRACT);
    assertThat(pairs()).isEmpty();

    run("CALL hyper.source.drop('stopWords')");
    run(EXTRACT);
    assertThat(pairs()).containsExactly("犬 動物");
  }

  @Test
  void propagationLendsToSimilarTermsAndMayBeCutShort() {
    load("evidence", "犬 動物 などの 9", "犬 生物 などの 2");
    load("similarity", "猫 犬 0.9");

    assertThat(run("CALL hyper.propagate() YIELD term RETURN term LIMIT 1")).hasSize(1);
    assertThat(
            column("CALL hyper.propagate({topK: 1}) YIELD term, hypernym RETURN term + hypernym"))
        .containsExactlyInAnyOrder("犬動物", "猫動物");
  }

  @Test
  void similarityReplacesItsLinksAndLeavesOthers() {
    load("similarity", "a d 0.5");
    source("vectors", "vectors", "a 1 0", "b 9 1", "c 0 1", "d 1 9");
    String links = "MATCH (a)-[r:SIMILAR]-(b) WHERE a.key < b.key RETURN a.key + b.key";

    run("CALL hyper.similarity({topK: 1})");
    assertThat(run("CALL hyper.similarity({topK: 1})").get(0)).containsEntry("changed", false);
    assertThat(column(links)).containsExactlyInAnyOrder("ab", "cd", "ad");

    source("vectors", "vectors", "a 1 0", "c 9 1");
    run("CALL hyper.similarity({topK: 1})");
    assertThat(column(links)).containsExactlyInAnyOrder("ac", "ad");

    // As a call leaves it that is killed between its commit and its sweep.
    source("before", "similarity", "a b 1");
    run("MATCH (load:HyperLoad {source: 'before'}) SET load.state = 'discarded'");
    assertThat(run("CALL hyper.similarity({topK: 1})").get(0)).containsEntry("changed", false);
    assertThat(column(links)).containsExactlyInAnyOrder("ac", "ad");
  }

  @Test
  void aKeyOfAnotherMethodIsRefused() {
    assertThatThrownBy(() -> run("CALL hyper.extract({method: 'propagation', iterations: 3})"))
        .hasMessageStartingWith("'iterations' is no key of the method 'propagation'");
  }
}
