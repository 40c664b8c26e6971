package hyper.core.catalogue.placing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Weights by which a listing's features choose a way down the tree: a logistic regression at each
 * category. There, a <em>choice</em> is one of its children, which has the child's number, or to
 * stay. A feature's row holds a choice and its weight, and so on, for just the few choices that it
 * matters to. So the work for a listing does not grow with the tree.
 */
@FunctionalInterface
interface WordingModel {
  float @Nullable [] row(int feature);

  /** The key of a feature's row in the stored model. */
  static String key(int feature) {
    return "w" + Integer.toUnsignedString(feature, Character.MAX_RADIX);
  }

  /** The value of each of a listing's features, which makes long and short titles alike. */
  static float value(int features) {
    return (float) (1 / Math.pow(features + 10, 0.5));
  }

  /** Sets the score of every choice. */
  default void score(int[] features, float[] scores) {
    Arrays.fill(scores, 0);
    float value = value(features.length);
    for (int feature : features) {
      float[] row = row(feature);
      for (int at = 0; row != null && at < row.length; at += 2) {
        scores[(int) row[at]] += value * row[at + 1];
      }
    }
  }
}
