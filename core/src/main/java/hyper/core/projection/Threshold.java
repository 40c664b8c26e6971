package hyper.core.projection;

import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import java.util.Arrays;

/**
 * Turns a distance into a score.
 *
 * @param epsilon the distance that scores 0.5
 * @param width the step in distance that changes the odds by a factor of e
 */
record Threshold(double epsilon, double width) {
  static final Key<Double> EPSILON =
      Key.number("epsilon", 0, 0, 1000, "The distance ε that scores 0.5; 0 chooses it from data.");
  static final String PARAMETER = "threshold";

  /** With no rejections to weigh against, ε lets this share of unseen is-a pairs pass. */
  private static final double RECALL = 0.85;

  private static final double LEAST_WIDTH = 1e-3;

  /**
   * Chooses ε for the best F1, or for a set recall if there are no negative pairs.
   *
   * @param given the caller's ε, or 0
   */
  static Threshold of(Distances distances, double given) {
    double[] positive = distances.positive;
    double epsilon = given;
    if (given == 0) {
      epsilon = distances.negative.length == 0 ? quantile(positive, RECALL) : distances.bestCut();
    }
    // A logistic distribution's quartiles lie ln 9 widths apart.
    double width = (quantile(positive, 0.75) - quantile(positive, 0.25)) / Math.log(9);
    return new Threshold((float) epsilon, (float) Math.max(width, LEAST_WIDTH));
  }

  static Threshold of(Model model) {
    float[] stored = model.parameter(PARAMETER);
    return new Threshold(stored[0], stored[1]);
  }

  float[] toParameter() {
    return new float[] {(float) epsilon, (float) width};
  }

  double score(double distance) {
    return 1 / (1 + Math.exp((distance - epsilon) / width));
  }

  private static double quantile(double[] sorted, double share) {
    return sorted[(int) (share * (sorted.length - 1))];
  }

  /**
   * The distances of pairs that the model has not seen, in rising order.
   *
   * @param weight how much a positive pair counts beside a negative one
   */
  record Distances(double[] positive, double[] negative, double weight) {
    double recall(double epsilon) {
      return (double) within(positive, epsilon) / positive.length;
    }

    double f1(double epsilon) {
      return f1(within(positive, epsilon), within(negative, epsilon));
    }

    private double f1(int positives, int negatives) {
      return 2 * weight * positives / (weight * (positives + positive.length) + negatives);
    }

    /** Halfway between the last positive pair worth keeping and the next negative one. */
    private double bestCut() {
      double best = 0;
      double cut = 0;
      int negatives = 0;
      for (int i = 0; i < positive.length; i++) {
        while (negatives < negative.length && negative[negatives] <= positive[i]) {
          negatives++;
        }
        if (f1(i + 1, negatives) > best) {
          best = f1(i + 1, negatives);
          cut = negatives < negative.length ? (positive[i] + negative[negatives]) / 2 : positive[i];
        }
      }
      return cut;
    }

    private static int within(double[] distances, double epsilon) {
      return (int) Arrays.stream(distances).filter(distance -> distance <= epsilon).count();
    }
  }
}
