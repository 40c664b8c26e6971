package hyper.core.fusion;

import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.signals.CandidateOrigin;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.Pair;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How much better a graph's seeds are than the noisy ones that the shipped weights were fitted on.
 * Their share of right pairs is estimated by expectation maximisation over their scores, starting
 * from the presumption that a taxonomy which someone chose to load is right.
 */
record SeedTrust(float shift) {
  private static final String SHIFT = "seeds.shift";

  /** The share of right pairs among the labelled seeds. */
  private static final double FITTED_SHARE = 0.56;

  private static final double PRESUMED_SHARE = 0.98;

  /** The presumption counts as this many seeds. */
  private static final double PRESUMED_SEEDS = 100;

  private static final int MAX_SAMPLE = 3000;
  private static final int ITERATIONS = 100;

  static SeedTrust of(Model model) {
    float[] stored = model.parameter(SHIFT);
    return new SeedTrust(stored.length == 0 ? 0 : stored[0]);
  }

  Map<String, float[]> toParameters() {
    return Map.of(SHIFT, new float[] {shift});
  }

  /** The log-odds to add to a pair: the shift if it is a seed, and else none. */
  double logOdds(CandidatePair pair) {
    return pair.has(CandidateOrigin.SEED) ? shift : 0;
  }

  /** Estimates the shift, given a scorer that adds neither a shift nor a correction. */
  static SeedTrust estimate(ArrayGraph graph, Scorer scorer, Workers workers) {
    List<Pair> seeds = new ArrayList<>();
    graph
        .edges(Relation.SEED)
        .forEach((hyponym, hypernym, value) -> seeds.add(new Pair(hyponym, hypernym, value)));
    int step = 1 + seeds.size() / MAX_SAMPLE;
    List<Double> logOdds =
        workers.map(
            seeds.size() / step,
            i ->
                logOdds(
                    scorer.score(seeds.get(i * step).hyponym(), seeds.get(i * step).hypernym())));
    double shift = 0;
    for (int i = 0; i < ITERATIONS; i++) {
      double right = PRESUMED_SHARE * PRESUMED_SEEDS;
      for (double seed : logOdds) {
        right += LogisticRegression.probability(seed + shift);
      }
      shift = logOdds(right / (logOdds.size() + PRESUMED_SEEDS)) - logOdds(FITTED_SHARE);
    }
    return new SeedTrust((float) shift);
  }

  private static double logOdds(double probability) {
    return Math.log(probability / (1 - probability));
  }
}
