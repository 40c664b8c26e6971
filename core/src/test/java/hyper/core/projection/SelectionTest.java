package hyper.core.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Japan with Korea, country, Asian country and island country. */
class SelectionTest {
  private final ArrayGraph graph = graph();
  private final List<Selection.Predicted> predicted =
      List.of(
          predicted("岛国", 0.8), predicted("韩国", 0.1), predicted("国家", 0.4), predicted("亚洲国家", 0.6));

  private static ArrayGraph graph() {
    ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("zh"));
    int japan = builder.term("日本");
    builder.term("岛国");
    builder.term("亚洲国家");
    builder.link(Relation.CO_HYPONYM, japan, builder.term("韩国"), 15);
    builder.link(Relation.CO_HYPONYM, japan, builder.term("美国"), 84); // America
    builder.evidence(japan, builder.term("国家"), "is-a", 2);
    builder.evidence(japan, builder.term("国家"), "such-as", 1);
    builder.evidence(japan, builder.term("韩国"), "such-as", 1);
    return builder.build();
  }

  @Test
  void thePositiveScoreWeighsDistanceAndMatches() {
    // ½(1 − d/0.8) + ½(n + 1)/4
    assertThat(new Selection(graph, Settings.DEFAULTS, 4).positiveScores(predicted))
        .containsExactly(new double[] {0.125, 0.6875, 0.75, 0.25}, within(1e-9));
  }

  @Test
  void theNegativeScoreIsZeroForTermsNeverListedTogether() {
    Selection selection = new Selection(graph, Settings.DEFAULTS, 4);
    // 15 / √(100 · 16)
    assertThat(predicted)
        .map(p -> selection.negativeScore(p.pair()))
        .containsExactly(0d, 0.375, 0d, 0d);
  }

  @Test
  void theNegativeScoreKeepsCoHyponymsOut() {
    assertThat(select("full", 2)).containsExactly("国家", "亚洲国家");
    assertThat(select("positive", 2)).containsExactly("国家", "韩国");
    assertThat(select("random", 2)).containsExactly("岛国", "韩国");
  }

  @Test
  void selectionEndsWhenNoPairIsLeft() {
    assertThat(select("full", 500)).containsExactly("国家", "亚洲国家", "岛国");
  }

  @Test
  void aSmallSampleGivesAsSmallAShareAsThePapersDoes() {
    assertThat(new Selection(graph, Settings.DEFAULTS, 60).select(predicted)).hasSize(2);
  }

  private List<String> select(String variant, int size) {
    Settings settings = Settings.DEFAULTS.with(Variant.KEY, variant).with(Selection.SIZE, size);
    return new Selection(graph, settings, 4)
        .select(predicted).stream().map(pair -> graph.name(pair.hypernym())).toList();
  }

  private Selection.Predicted predicted(String hypernym, double distance) {
    return new Selection.Predicted(new TermPair(graph.find("日本"), graph.find(hypernym)), distance);
  }
}
