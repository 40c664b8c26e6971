package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.signals.CandidateOrigin;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * The log-odds that decisions on other pairs add to a pair. {@link CorrectionTrainer} fits its
 * parts: one for all pairs, and one for the doubtful pairs of each origin.
 */
final class Correction {
  /** The name under which a model stores the part for all pairs. */
  static final String ALL_PAIRS = "decisions";

  /** A pair is doubtful if its score is at least this far from both 0 and 1. */
  private static final double LEAST_DOUBT = 0.1;

  private final DecisionSignals signals;
  private final Part allPairs;
  private final Map<CandidateOrigin, Part> doubtfulPairs = new EnumMap<>(CandidateOrigin.class);
  private final SeedTrust seeds;

  /** The weights of named features, and those of the entries of a pair's vector. */
  record Part(Coefficients named, float[] dense) {
    static Part of(Model model, String name) {
      return new Part(
          Coefficients.of(model.parameter(name + ".named")), model.parameter(name + ".dense"));
    }

    static Part of(Map<Feature, Float> weights, int dimensions) {
      Map<Feature, Float> named = new HashMap<>();
      float[] dense = new float[dimensions];
      weights.forEach(
          (feature, weight) -> {
            if (feature.name().equals(DecisionSignals.DIMENSION)) {
              dense[Integer.parseInt(feature.first())] = weight;
            } else if (weight != 0) {
              named.put(feature, weight);
            }
          });
      return new Part(Coefficients.of(named), dense);
    }

    Map<String, float[]> toParameters(String name) {
      return named.isEmpty()
          ? Map.of()
          : Map.of(name + ".named", named.toArray(), name + ".dense", dense);
    }

    double logOdds(DecisionSignals signals, CandidatePair pair, Coefficients.Odds uncorrected) {
      if (named.isEmpty()) {
        return 0;
      }
      Coefficients.Odds odds = named.odds();
      signals.describe(pair, uncorrected, odds);
      float[] vector = dense.length == 0 ? dense : signals.vector(pair);
      return odds.total() + (vector.length == 0 ? 0 : Kernels.dot(dense, vector));
    }
  }

  Correction(EvidenceGraph graph, FeatureExtractor features, Model model) {
    signals = new DecisionSignals(graph, features);
    allPairs = Part.of(model, ALL_PAIRS);
    seeds = SeedTrust.of(model);
    for (CandidateOrigin origin : CandidateOrigin.values()) {
      Part part = Part.of(model, doubtfulPairs(origin));
      if (!part.named.isEmpty()) {
        doubtfulPairs.put(origin, part);
      }
    }
  }

  /** The name under which a model stores the part for the doubtful pairs of an origin. */
  static String doubtfulPairs(CandidateOrigin origin) {
    return "decisions.doubtful." + origin.name();
  }

  static boolean isDoubtful(double score) {
    return score >= LEAST_DOUBT && score <= 1 - LEAST_DOUBT;
  }

  boolean isEmpty() {
    return allPairs.named.isEmpty() && doubtfulPairs.isEmpty();
  }

  double logOdds(CandidatePair pair, Coefficients.Odds uncorrected) {
    double forAll = allPairs.logOdds(signals, pair, uncorrected);
    Part part = doubtfulPairs.get(pair.origin());
    if (part == null) {
      return forAll;
    }
    double score =
        LogisticRegression.probability(uncorrected.total() + seeds.logOdds(pair) + forAll);
    double forDoubtful = isDoubtful(score) ? part.logOdds(signals, pair, uncorrected) : 0;
    // Answers on doubtful pairs are no evidence against the edges that are written already.
    return forAll + (score >= Fusion.MIN_SCORE ? Math.max(0, forDoubtful) : forDoubtful);
  }
}
