package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.signals.Claim;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;

/** The log-odds that {@link Lessons} from curators' decisions add to a pair. */
final class Correction {
  static final String NAMED = "decisions.named";
  static final String DENSE = "decisions.dense";

  private final DecisionSignals signals;
  private final Coefficients named;
  private final float[] dense;

  Correction(EvidenceGraph graph, Observations observations, Model model) {
    signals = new DecisionSignals(graph, observations);
    named = Coefficients.of(model.parameter(NAMED));
    dense = model.parameter(DENSE);
  }

  double of(Claim claim, Coefficients.Odds general) {
    if (named.isEmpty()) {
      return 0;
    }
    Coefficients.Odds odds = named.odds();
    signals.describe(claim, general, odds);
    float[] vector = signals.vector(claim);
    return odds.total() + (vector.length > 0 && dense.length > 0 ? Kernels.dot(dense, vector) : 0);
  }
}
