package hyper.core.propagation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Expected weights are worked out on paper. The graph has N = 5 terms. Both 魚雷 (torpedo) and 地雷
 * (mine) have 武器 (weapon), so its IDF is 6/3 = 2; only 魚雷 has 兵器 (arms), so its IDF is 6/2 = 3.
 * トーピード (torpedo, in katakana) is a link label of 魚雷.
 */
class PropagationTest {
  private static final Map<String, Object> ALONE = Map.of("scaling", false, "mu", 0);

  private static ArrayGraph.Builder weapons() {
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of("ja"));
    int torpedo = graph.term("魚雷");
    int mine = graph.term("地雷");
    return graph
        .evidence(torpedo, graph.term("武器"), "p", 4)
        .evidence(torpedo, graph.term("武器"), "q", 9)
        .evidence(torpedo, graph.term("兵器"), "p", 1)
        .evidence(mine, graph.term("武器"), "p", 16)
        .link(Relation.SIMILAR, mine, torpedo, 0.4f)
        .link(Relation.LINK_TARGET, graph.term("トーピード"), torpedo, 3);
  }

  @SafeVarargs
  private static double weight(
      ArrayGraph.Builder builder, String term, String hypernym, Map<String, Object>... maps) {
    Map<String, Object> values = new HashMap<>();
    for (Map<String, Object> map : maps) {
      values.putAll(map);
    }
    Propagation method = new Propagation();
    Settings settings = Settings.of(values, method.keys());
    ArrayGraph graph = builder.build();
    return method
        .scorer(graph, method.train(graph, settings, Workers.of(2)), settings)
        .weights(graph.intern(term))
        .valueOf(graph.intern(hypernym));
  }

  @Test
  void equations1To4() {
    assertThat(weight(weapons(), "魚雷", "武器", ALONE, Map.of("weightModel", "linear")))
        .isEqualTo(26); // (4 + 9) · 2
    assertThat(weight(weapons(), "魚雷", "武器", ALONE, Map.of("weightModel", "sqrt")))
        .isEqualTo(10); // (2 + 3) · 2
    assertThat(weight(weapons(), "魚雷", "武器", ALONE)).isEqualTo(50); // (2 + 3)² · 2
    assertThat(weight(weapons(), "魚雷", "兵器", ALONE)).isEqualTo(3);
  }

  @Test
  void equation5() {
    Map<String, Object> settings = Map.of("scaling", false, "mu", 0.5);
    // 50 + 0.5 · 0.4 · 32, and 0 + 0.5 · 0.4 · 3
    assertThat(weight(weapons(), "魚雷", "武器", settings)).isCloseTo(56.4, within(1e-4));
    assertThat(weight(weapons(), "地雷", "兵器", settings)).isCloseTo(0.6, within(1e-4));
  }

  @Test
  void equations6And7() {
    // ln 53 / 53 · 50 = 3.74556, and then + 0.5 · 0.4 · ln 32 = 4.43871
    assertThat(weight(weapons(), "魚雷", "武器", Map.of("mu", 0))).isCloseTo(3.74556, within(1e-4));
    assertThat(weight(weapons(), "魚雷", "武器", Map.of("mu", 0.5))).isCloseTo(4.43871, within(1e-4));
  }

  @Test
  void eachGraphCanBeSwitchedOff() {
    Map<String, Object> on = Map.of("scaling", false, "mu", 0.5, "linkLabelSimilarity", 0.8);
    assertThat(weight(weapons(), "トーピード", "武器", on)).isCloseTo(20, within(1e-4));
    assertThat(weight(weapons(), "トーピード", "武器", on, Map.of("linkLabelGraph", false))).isZero();
    assertThat(weight(weapons(), "魚雷", "武器", on, Map.of("similarityGraph", false))).isEqualTo(50);
  }

  @Test
  void aTotalBelowOneKeepsAPositiveWeight() {
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of("ja"));
    graph.evidence(graph.term("魚雷"), graph.term("武器"), "p", 0.1f);
    assertThat(weight(graph, "魚雷", "武器", Map.of())).isPositive();
  }

  @Test
  void aFirstSentenceAddsACandidateUnlessItMayOnlySupport() {
    assertThat(weight(defined(), "地雷", "兵器", ALONE)).isPositive();
    assertThat(weight(defined(), "地雷", "兵器", ALONE, Map.of("firstSentences", "support"))).isZero();
    Map<String, Object> paper = Map.of("firstSentences", "support", "firstSentenceCount", 1);
    assertThat(weight(defined(), "地雷", "武器", ALONE, paper)).isEqualTo(50); // (4 + 1)² · 2
    assertThat(weight(defined(), "地雷", "武器", ALONE, Map.of("firstSentences", "off"))).isEqualTo(32);
  }

  @Test
  void theDictionaryKeepsOnlyListedTerms() {
    Map<String, Object> dictionary = Map.of("dictionary", true);
    assertThat(weight(listed(), "魚雷", "武器", dictionary)).isPositive();
    assertThat(weight(listed(), "魚雷", "兵器", dictionary)).isZero();
  }

  private static ArrayGraph.Builder listed() {
    ArrayGraph.Builder graph = weapons();
    return graph.listed(graph.term("魚雷")).listed(graph.term("武器"));
  }

  private static ArrayGraph.Builder defined() {
    ArrayGraph.Builder graph = weapons();
    return graph
        .evidence(graph.term("地雷"), graph.term("兵器"), "definition", 1)
        .evidence(graph.term("地雷"), graph.term("武器"), "definition", 1);
  }
}
