package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Adds up a pair's log-odds. The shares that explain a score are log-odds too, and sum to it. */
final class FusionScorer implements Scorer {
  /** Shares too small to be worth a curator's reading are counted as part of the prior. */
  private static final double LEAST_SHARE = 0.05;

  private final EvidenceGraph graph;
  private final FeatureExtractor features;
  private final Coefficients shipped;
  private final Correction correction;
  private final SeedTrust seeds;

  FusionScorer(EvidenceGraph graph, Model model, FeatureExtractor features, Coefficients shipped) {
    this.graph = graph;
    this.features = features;
    this.shipped = shipped;
    correction = new Correction(graph, features, model);
    seeds = SeedTrust.of(model);
  }

  @Override
  public List<Candidate> candidates(int term) {
    return Candidate.ranked(graph, unranked(term));
  }

  @Override
  public List<Candidate> unranked(int term) {
    FeatureExtractor.HyponymFeatures hyponym = features.of(term);
    List<Candidate> candidates = new ArrayList<>();
    for (CandidatePair pair : hyponym.candidates()) {
      candidates.add(new Candidate(pair.hypernym(), score(hyponym, pair)));
    }

    return candidates;
  }

  @Override
  public double score(int hyponym, int hypernym) {
    CandidatePair pair = features.finder().about(hyponym, hypernym);
    return features.finder().isAllowed(pair) ? score(features.of(hyponym), pair) : 0;
  }

  @Override
  public double changeByDecisions(int hyponym, int hypernym) {
    if (correction.isEmpty()) {
      return 0;
    }
    CandidatePair pair = features.finder().about(hyponym, hypernym);
    if (!features.finder().isAllowed(pair)) {
      return 0;
    }
    Coefficients.Odds odds = odds(features.of(hyponym), pair);
    return score(pair, odds) - LogisticRegression.probability(odds.total() + seeds.logOdds(pair));
  }

  @Override
  public double seedScore(int hyponym, int hypernym) {
    return score(hyponym, hypernym);
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    CandidatePair pair = features.finder().about(hyponym, hypernym);
    if (!features.finder().isAllowed(pair)) {
      return List.of(
          new Share("not a class: a stop word, a fragment or the term itself", 0, List.of()));
    }
    FeatureExtractor.HyponymFeatures seen = features.of(hyponym);
    Coefficients.Odds odds = odds(seen, pair);
    double corrected = correction.logOdds(pair, odds);
    double prior = odds.total() + corrected + seeds.logOdds(pair);
    List<Share> shares = new ArrayList<>();
    for (Signal signal : Signal.values()) {
      Coefficients.Odds usual = shipped.odds();
      usual.flag(signal, Weights.USUAL, signal.name(), pair.origin().name());
      double share = signal == Signal.DECISIONS ? corrected : odds.share(signal) - usual.total();
      if (signal != Signal.PRIOR
          && (odds.share(signal) != 0 || signal == Signal.DECISIONS)
          && Math.abs(share) >= LEAST_SHARE) {
        shares.add(new Share(signal.label(), share, seen.lenders(signal, hypernym)));
        prior -= share;
      }
    }
    shares.add(new Share("found as " + pair.origin().label(), prior, List.of()));
    shares.sort(Comparator.comparingDouble(Share::share).reversed());
    return shares;
  }

  private double score(FeatureExtractor.HyponymFeatures hyponym, CandidatePair pair) {
    return score(pair, odds(hyponym, pair));
  }

  private double score(CandidatePair pair, Coefficients.Odds odds) {
    return LogisticRegression.probability(
        odds.total() + correction.logOdds(pair, odds) + seeds.logOdds(pair));
  }

  private Coefficients.Odds odds(FeatureExtractor.HyponymFeatures hyponym, CandidatePair pair) {
    Coefficients.Odds odds = shipped.odds();
    hyponym.describe(pair, odds);
    return odds;
  }
}
