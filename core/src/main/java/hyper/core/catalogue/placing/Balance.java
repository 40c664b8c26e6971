package hyper.core.catalogue.placing;

/**
 * How much each kind of evidence counts in a {@link Shortlist}.
 *
 * @param nowhere the score of the outcome that no category on the list is right
 * @param trust up to 1: how far held-out examples have confirmed the balance. Where scores are
 *     reported, less trust moves weight from what was learnt, which can repeat its own errors, to
 *     the names.
 */
record Balance(float names, float svm, float profiles, float nowhere, float trust) {
  static final Balance USUAL = new Balance(0.8f, 4, 2.5f, -1.5f, 0.55f);

  static Balance of(double[] weights, double trust) {
    return new Balance(
        (float) weights[0],
        (float) weights[1],
        (float) weights[2],
        (float) weights[3],
        (float) trust);
  }

  double[] weights() {
    return new double[] {names, svm, profiles, nowhere};
  }

  /** From 1 without held-out examples down to 0 with very many. */
  double unconfirmed() {
    return (1 - trust) / (1 - USUAL.trust);
  }

  /** The balance for the scores that are reported. */
  Balance cautious() {
    return new Balance(names * (1 + (1 - trust) / 2), svm * trust, profiles * trust, nowhere, 1);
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
