package hyper.core.catalogue.placing;

/**
 * How much each kind of evidence counts in a {@link Shortlist}.
 *
 * @param nowhere the score of the outcome that no category on the list is right
 * @param sharpness up to 1: a factor on all evidence where scores are reported. It makes up for a
 *     balance that few held-out examples, or none, have confirmed.
 */
record Balance(float names, float svm, float profiles, float nowhere, float sharpness) {
  static final Balance USUAL = new Balance(0.8f, 4, 2.5f, -1.5f, 0.7f);

  static Balance of(double[] weights, double sharpness) {
    return new Balance(
        (float) weights[0],
        (float) weights[1],
        (float) weights[2],
        (float) weights[3],
        (float) sharpness);
  }

  double[] weights() {
    return new double[] {names, svm, profiles, nowhere};
  }

  /** The softmax of outcomes, each with its evidence in the order of the {@link #weights}. */
  double[] probabilities(double[][] outcomes) {
    return softmax(outcomes, 1);
  }

  /** The same with the {@link #sharpness} applied. */
  double[] scores(double[][] outcomes) {
    return softmax(outcomes, sharpness);
  }

  private double[] softmax(double[][] outcomes, double factor) {
    double[] probabilities = new double[outcomes.length];
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < outcomes.length; i++) {
      double[] evidence = outcomes[i];
      probabilities[i] =
          names * evidence[0] + svm * evidence[1] + profiles * evidence[2] + nowhere * evidence[3];
      most = Math.max(most, probabilities[i]);
    }
    double total = 0;
    for (int i = 0; i < outcomes.length; i++) {
      probabilities[i] = Math.exp(factor * (probabilities[i] - most));
      total += probabilities[i];
    }
    for (int i = 0; i < outcomes.length; i++) {
      probabilities[i] /= total;
    }
    return probabilities;
  }
}
