package hyper.core.projection;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.Arrays;
import java.util.Locale;

/** The rows of the paper's Table 4 that are settings of one method. */
public enum Variant {
  /** Fu et al. 2014: no offset b, and no iteration. */
  FU2014,
  /** WSRE (Initial): no iteration. */
  INITIAL,
  /** WSRE (Random): any pairs that the model accepts join the training set. */
  RANDOM,
  /** WSRE (Positive): selection ignores the negative score. */
  POSITIVE,
  /** WSRE. */
  FULL,
  /** WSRE+Taxonomy: prediction by closure follows every seed, and not the sampled ones alone. */
  TAXONOMY;

  public static final Key<String> KEY =
      Key.choice(
          "variant",
          TAXONOMY.value(),
          Arrays.stream(values()).map(Variant::value).toList(),
          "Which variant of Wang and He's method runs.");

  static Variant of(Settings settings) {
    return valueOf(settings.get(KEY).toUpperCase(Locale.ROOT));
  }

  /** The value of the key that selects it. */
  public String value() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean iterates() {
    return this != FU2014 && this != INITIAL;
  }
}
