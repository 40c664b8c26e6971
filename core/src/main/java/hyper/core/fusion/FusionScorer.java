package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.Claim;
import hyper.core.fusion.signals.Origin;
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
  private final Observations observations;
  private final Coefficients general;
  private final Correction correction;
  private final SeedTrust seeds;

  FusionScorer(EvidenceGraph graph, Model model, Observations observations, Coefficients general) {
    this.graph = graph;
    this.observations = observations;
    this.general = general;
    correction = new Correction(graph, observations, model);
    seeds = SeedTrust.of(model);
  }

  @Override
  public List<Candidate> candidates(int term) {
    return Candidate.ranked(graph, unranked(term));
  }

  @Override
  public List<Candidate> unranked(int term) {
    Observations.Hyponym hyponym = observations.of(term);
    List<Candidate> candidates = new ArrayList<>();
    for (Claim claim : hyponym.candidates()) {
      candidates.add(new Candidate(claim.hypernym(), score(hyponym, claim)));
    }

    return candidates;
  }

  @Override
  public double score(int hyponym, int hypernym) {
    Claim claim = observations.claims().about(hyponym, hypernym);
    return observations.claims().isAllowed(claim) ? score(observations.of(hyponym), claim) : 0;
  }

  @Override
  public double changeByDecisions(int hyponym, int hypernym) {
    if (correction.isEmpty()) {
      return 0;
    }
    Claim claim = observations.claims().about(hyponym, hypernym);
    if (!observations.claims().isAllowed(claim)) {
      return 0;
    }
    Coefficients.Odds odds = odds(observations.of(hyponym), claim);
    return score(claim, odds) - LogisticRegression.probability(odds.total() + seeds.logOdds(claim));
  }

  @Override
  public double seedScore(int hyponym, int hypernym) {
    return score(hyponym, hypernym);
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    Claim claim = observations.claims().about(hyponym, hypernym);
    if (!observations.claims().isAllowed(claim)) {
      return List.of(
          new Share("not a class: a stop word, a fragment or the term itself", 0, List.of()));
    }
    Observations.Hyponym seen = observations.of(hyponym);
    Coefficients.Odds odds = odds(seen, claim);
    double corrected = correction.logOdds(claim, odds);
    double prior = odds.total() + corrected + seeds.logOdds(claim);
    List<Share> shares = new ArrayList<>();
    for (Signal signal : Signal.values()) {
      Coefficients.Odds usual = general.odds();
      usual.flag(signal, Weights.USUAL, signal.name(), claim.origin().name());
      double share = signal == Signal.DECISIONS ? corrected : odds.share(signal) - usual.total();
      if (signal != Signal.PRIOR
          && (odds.share(signal) != 0 || signal == Signal.DECISIONS)
          && Math.abs(share) >= LEAST_SHARE) {
        shares.add(new Share(signal.label(), share, seen.lenders(signal, hypernym)));
        prior -= share;
      }
    }
    shares.add(new Share("found as " + claim.origin().label(), prior, List.of()));
    shares.sort(Comparator.comparingDouble(Share::share).reversed());
    return shares;
  }

  private double score(Observations.Hyponym hyponym, Claim claim) {
    return score(claim, odds(hyponym, claim));
  }

  private double score(Claim claim, Coefficients.Odds odds) {
    return LogisticRegression.probability(odds.total() + correction.logOdds(claim, odds) + seeds.logOdds(claim));
  }

  private Coefficients.Odds odds(Observations.Hyponym hyponym, Claim claim) {
    Coefficients.Odds odds = general.odds();
    hyponym.describe(claim, odds);
    return odds;
  }
}
