package hyper.core.catalogue.placing;

/**
 * How much each kind of evidence counts in a {@link Shortlist}.
 *
 * @param nowhere the score of the outcome that no category on the list is right
 */
record Balance(float names, float svm, float profiles, float nowhere) {
  static Balance usual() {
    return new Balance((float) 0.8, (float) 5, (float) 2.5, (float) -2);
  }

  static Balance of(double[] weights) {
    return new Balance(
        (float) weights[0], (float) weights[1], (float) weights[2], (float) weights[3]);
  }

  double[] weights() {
    return new double[] {names, svm, profiles, nowhere};
  }

  /** The softmax of outcomes, each with its evidence in the order of the {@link #weights}. */
  double[] probabilities(double[][] outcomes) {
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
      probabilities[i] = Math.exp(probabilities[i] - most);
      total += probabilities[i];
    }
    for (int i = 0; i < outcomes.length; i++) {
      probabilities[i] /= total;
    }
    return probabilities;
  }
}
