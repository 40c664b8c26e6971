package hyper.core.catalogue.placing;

import hyper.core.work.Workers;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Finds the {@link Balance} that makes held-out examples likeliest, by Newton's method. A prior
 * keeps it at the usual balance where they are few.
 */
final class BalanceFit {
  private static final int STEPS = 12;

  /** So many held-out examples take away half of the usual caution. */
  private static final double HALF_CONFIRMING = 50;

  /** The prior's precision for each weight of a balance. */
  private static final double[] FIRMNESS = {20, 0.5, 2, 0.5};

  /**
   * A held-out example.
   *
   * @param outcomes for each, the evidence that each weight of a balance multiplies
   * @param right the index of the true outcome
   */
  record Trial(double[][] outcomes, int right) {}

  private BalanceFit() {}

  static Balance fit(List<Trial> trials, Workers workers) {
    double[] usual = Balance.USUAL.weights();
    double[] weights = usual.clone();
    for (int step = 0; step < STEPS && !trials.isEmpty(); step++) {
      workers.check();
      double[] gradient = new double[weights.length];
      double[][] curvature = new double[weights.length][weights.length];
      for (int i = 0; i < weights.length; i++) {
        gradient[i] = FIRMNESS[i] * (usual[i] - weights[i]);
        curvature[i][i] = FIRMNESS[i];
      }
      Balance balance = Balance.of(weights, 1);
      for (Trial trial : trials) {
        add(trial, balance, gradient, curvature);
      }
      DMatrixRMaj move = new DMatrixRMaj(weights.length, 1);
      CommonOps_DDRM.solve(new DMatrixRMaj(curvature), new DMatrixRMaj(gradient), move);
      // A full step from far away can overshoot.
      double length = 0;
      for (int i = 0; i < weights.length; i++) {
        length = Math.max(length, Math.abs(move.get(i)) * Math.sqrt(FIRMNESS[i]));
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] += move.get(i) / Math.max(1, length);
      }
    }
    double confirmed = trials.size() / (trials.size() + HALF_CONFIRMING);
    return Balance.of(weights, 1 - (1 - confirmed) * (1 - Balance.USUAL.trust()));
  }

  private static void add(Trial trial, Balance balance, double[] gradient, double[][] curvature) {
    double[][] outcomes = trial.outcomes();
    double[] probabilities = balance.probabilities(outcomes);
    double[] mean = new double[gradient.length];
    for (int outcome = 0; outcome < outcomes.length; outcome++) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += probabilities[outcome] * outcomes[outcome][i];
      }
    }
    for (int i = 0; i < mean.length; i++) {
      gradient[i] += outcomes[trial.right()][i] - mean[i];
      for (int outcome = 0; outcome < outcomes.length; outcome++) {
        double weighted = probabilities[outcome] * (outcomes[outcome][i] - mean[i]);
        for (int j = 0; j < mean.length; j++) {
          curvature[i][j] += weighted * (outcomes[outcome][j] - mean[j]);
        }
      }
    }
  }
}
