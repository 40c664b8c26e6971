package hyper.core.fusion.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LogisticRegressionTest {
  @Test
  void recoversPlantedWeightsAndStoresThemExactly() {
    Random random = new Random(1);
    Examples examples = new Examples();
    for (int i = 0; i < 5000; i++) {
      double a = random.nextGaussian();
      double b = random.nextGaussian();
      boolean truth = random.nextDouble() < LogisticRegression.probability(0.5 + 2 * a - b);
      examples.add(
          out -> {
            out.add(Signal.PRIOR, "word", "甲", a);
            out.add(Signal.PRIOR, "word", "乙", b);
          },
          0.5,
          truth ? 1 : 0,
          1);
    }
    Map<Feature, Float> weights = examples.fit(feature -> 10, 100, () -> {});
    assertThat(weights.get(new Feature("word", "甲", ""))).isCloseTo(2, within(0.15f));
    assertThat(weights.get(new Feature("word", "乙", ""))).isCloseTo(-1, within(0.15f));

    Coefficients.Odds odds = Coefficients.of(Coefficients.of(weights).toArray()).odds();
    odds.flag(Signal.WORDING, "word", "甲");
    odds.flag(Signal.WORDING, "word", "丙");
    assertThat((float) odds.total()).isEqualTo(weights.get(new Feature("word", "甲", "")));
  }
}
