package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Glosses: 犬 and 狗 dog, 猫 cat, 動物 animal, 生物 organism, 家族 family. */
@ExtendWith(Database.class)
class ScoreTest {
  private static final String EXTRACT = "CALL hyper.extract({method: 'propagation'})";

  @ParameterizedTest
  @MethodSource("hyper.procedures.ExtractTest#methods")
  void theStoredModelOnANeighbourhoodAgreesWithTheWholeGraph(String method) {
    new RandomGraph(5).load("one");
    run("CALL hyper.source.commit($0)", new RandomGraph(6).stage("two", false));
    new RandomGraph(7).stage("unfinished", false);
    run("CALL hyper.extract({method: $0, minScore: 0.1})", method);
    String suggest = "CALL hyper.suggest($0, {method: $1, retrain: $2, limit: 99})";

    List<Map<String, Object>> whole = run(suggest, RandomGraph.TERMS, method, true);
    List<Map<String, Object>> local = run(suggest, RandomGraph.TERMS, method, false);

    assertThat(local).isNotEmpty().hasSameSizeAs(whole);
    for (int i = 0; i < local.size(); i++) {
      assertThat(local.get(i).get("hypernym")).isEqualTo(whole.get(i).get("hypernym"));
      assertThat((Double) local.get(i).get("score"))
          .isCloseTo((Double) whole.get(i).get("score"), within(1e-5));
    }
    assertThat(
            column(
                "MATCH (a)-[r:ISA {origin: 'extracted'}]->(b) CALL hyper.score([[a.name, b.name]],"
                    + " {method: $0}) YIELD score, isA RETURN isA AND abs(score - r.score) < 1e-5",
                method))
        .containsOnly(true);
  }

  @Test
  void anyStringsGetOneRowEachAsTheyWereSpelt() {
    load("evidence", "unix os definition 9");
    run(EXTRACT);

    assertThat(
            column(
                "CALL hyper.score([['ＵＮＩＸ', 'OS'], ['x', 'y'], ['', ''], ['os', 'OS']])"
                    + " YIELD hyponym, isA RETURN [hyponym, isA]"))
        .containsExactly(
            List.of("ＵＮＩＸ", true), List.of("x", false), List.of("", false), List.of("os", false));
  }

  @Test
  void decisionsOverrideScoresAtOnce() {
    load("evidence", "犬 動物 definition 9", "犬 生物 などの 1");
    run(EXTRACT);
    load("decisions", "犬 動物 false", "犬 家族 true");

    assertThat(column("CALL hyper.score([['犬', '動物'], ['犬', '家族']]) YIELD score RETURN score"))
        .containsExactly(0.0, 1.0);
    assertThat(column("CALL hyper.suggest('犬') YIELD hypernym RETURN hypernym"))
        .containsExactly("家族", "生物");
  }

  @Test
  void labelsAndHeldOutPairsLastForOneCall() {
    load("evidence", "犬 動物 definition 9");
    load("decisions", "犬 動物 false", "犬 家族 true");
    String score =
        "CALL hyper.score([['犬', '動物'], ['犬', '家族'], ['猫', '生物']], {method: 'propagation',"
            + " retrain: true, labels: $0, holdOut: $1}) YIELD isA RETURN isA";

    assertThat(column(score, Database.rows("犬 家族 false", "猫 生物 true"), Database.rows("犬 動物")))
        .containsExactly(true, false, true);
    assertThat(column(score, List.of(), List.of())).containsExactly(false, true, false);
    assertThat(column("MATCH (m:HyperModel) RETURN m")).isEmpty();
  }

  @Test
  void aTermIsPutToTheLanguagesThatKnowIt() {
    load("evidence", "犬 動物 definition 9", "猫 動物 definition 9");
    run(
        "CALL hyper.load.evidence($0, {lang: 'zh'})",
        Database.rows("狗 動物 definition 9", "猫 生物 definition 9"));
    run(EXTRACT);

    assertThat(column("CALL hyper.suggest(['狗', '犬', '猫']) YIELD term, lang RETURN term + lang"))
        .containsExactly("狗zh", "犬ja", "猫ja", "猫zh");
    assertThat(value("CALL hyper.score([['猫', '生物']]) YIELD isA RETURN isA")).isEqualTo(true);
  }

  @Test
  void aModelWithManyShardsIsFoundAgainAndReplacedWithoutLeftovers() {
    String fill =
        "WITH [i IN range(1, 3000) | ['t' + i, 'c' + i % $0, 'definition', 1]] AS rows"
            + " CALL hyper.load.evidence(rows, {lang: 'ja'}) YIELD created RETURN created";
    String scores =
        "CALL hyper.suggest([i IN range(1, 300) | 't' + i], {method: 'propagation', retrain: $0})"
            + " YIELD score RETURN score";
    run(fill, 7);
    run(EXTRACT);
    run(fill, 1999);
    run("CALL hyper.extract({method: 'propagation', force: true})");

    assertThat(column(scores, false)).isEqualTo(column(scores, true));
    assertThat((Long) value("MATCH (s:HyperShard) RETURN count(s)"))
        .isGreaterThan(3)
        .isEqualTo(value("MATCH (m:HyperModel) RETURN sum(size(m.shards))"));
  }

  @Test
  void callsThatCannotBeAnsweredSayWhatToDo() {
    load("evidence", "犬 動物 definition 9");

    assertThatThrownBy(() -> run("CALL hyper.suggest(['犬'])"))
        .hasMessage("There is no model for 'ja' yet: run CALL hyper.extract() first.");
    assertThatThrownBy(() -> run("CALL hyper.suggest(['犬'], {holdOut: []})"))
        .hasMessageContaining("add retrain: true");
    assertThatThrownBy(() -> run("CALL hyper.score(['犬', '動物'])"))
        .hasMessageStartingWith("Row 1: 'hypernym' is missing");
  }
}
