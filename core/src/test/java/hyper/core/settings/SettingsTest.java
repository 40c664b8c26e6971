package hyper.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static final Key<Double> MIN_SCORE = Key.number("minScore", 0.5, 0, 1, "");
  private static final Key<Integer> TOP_K = Key.integer("topK", 5, 1, 9, "");
  private static final List<Key<?>> KEYS = List.of(MIN_SCORE, TOP_K);

  @Test
  void takesCyphersNumbersAndFillsInDefaults() {
    Settings settings = Settings.of(Map.of("minScore", 1L), KEYS);
    assertThat(settings.get(MIN_SCORE)).isEqualTo(1.0);
    assertThat(settings.get(TOP_K)).isEqualTo(5);
  }

  @Test
  void suggestsTheNearestKey() {
    assertThatThrownBy(() -> Settings.of(Map.of("min_score", 1), KEYS))
        .hasMessage("Unknown configuration key 'min_score'. Did you mean 'minScore'?");
  }

  @Test
  void namesABadValueAndItsRange() {
    assertThatThrownBy(() -> Settings.of(Map.of("topK", 2.5), KEYS))
        .hasMessage("'topK' must be a whole number from 1 to 9, not 2.5.");
    assertThatThrownBy(() -> Settings.of(Map.of("minScore", Double.NaN), KEYS))
        .hasMessage("'minScore' must be a number from 0 to 1, not NaN.");
  }
}
