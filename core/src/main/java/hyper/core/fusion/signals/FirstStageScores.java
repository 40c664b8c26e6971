package hyper.core.fusion.signals;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Model;

/**
 * Each candidate pair's probability by its own signals alone, called its estimate. Terms lend these
 * estimates to their neighbours, and the surest pairs stand in for labels in self-training.
 */
public final class FirstStageScores {
  private static final int MAX_CLASSES = 12;
  private static final int MAX_REACHED = 16;
  private static final double LEAST = 0.25;

  private final EvidenceGraph graph;
  private final CandidateFinder finder;
  private final OwnSignals signals;
  private final Coefficients coefficients;
  private final TermCache<Links> estimates;
  private final TermCache<Links> classes;
  private final TermCache<Links> reached;

  public FirstStageScores(
      EvidenceGraph graph,
      CandidateFinder finder,
      Model.Statistics counts,
      Coefficients coefficients) {
    this.graph = graph;
    this.finder = finder;
    this.signals = new OwnSignals(graph, finder, new TermStatistics(graph, counts));
    this.coefficients = coefficients;
    estimates =
        new TermCache<>(
            graph,
            term -> {
              Links.Sum sum = new Links.Sum();
              finder.of(term).forEach(pair -> sum.add(pair.hypernym(), estimate(pair)));
              return sum.build();
            });
    classes = new TermCache<>(graph, this::decided);
    reached = new TermCache<>(graph, this::twoSteps);
  }

  public CandidateFinder finder() {
    return finder;
  }

  /** The signals that the estimates rest on. */
  public OwnSignals signals() {
    return signals;
  }

  /** The estimate for each of the term's own candidates, whatever curators decided. */
  public Links estimates(int term) {
    return estimates.get(term);
  }

  /** The term's likeliest classes. A curator's decision stands in place of the estimate. */
  Links classes(int term) {
    return classes.get(term);
  }

  /** The term's likeliest classes and their classes, each by its best path. */
  public Links reached(int term) {
    return reached.get(term);
  }

  private double estimate(CandidatePair pair) {
    Coefficients.Odds odds = coefficients.odds();
    signals.describe(pair, odds);
    return LogisticRegression.probability(odds.total());
  }

  private Links decided(int term) {
    Links estimated = estimates(term);
    Links accepted = graph.links(Relation.ACCEPTED, term);
    Links rejected = graph.links(Relation.REJECTED, term);
    if (accepted.size() + rejected.size() == 0) {
      return estimated.strongest(MAX_CLASSES, LEAST, graph);
    }
    Links.Sum decided = new Links.Sum();
    for (int i = 0; i < estimated.size(); i++) {
      decided.add(
          estimated.target(i), rejected.contains(estimated.target(i)) ? 0 : estimated.value(i));
    }
    for (int i = 0; i < accepted.size(); i++) {
      decided.raise(accepted.target(i), 1);
    }
    return decided.strongest(MAX_CLASSES, LEAST, graph);
  }

  private Links twoSteps(int term) {
    Links direct = classes(term);
    Links.Sum reach = new Links.Sum(4 * direct.size());
    for (int i = 0; i < direct.size(); i++) {
      reach.raise(direct.target(i), direct.value(i));
      Links above = classes(direct.target(i));
      for (int j = 0; j < above.size(); j++) {
        if (above.target(j) != term && !finder.isClassOfClasses(above.target(j))) {
          reach.raise(above.target(j), (double) direct.value(i) * above.value(j));
        }
      }
    }
    return reach.strongest(MAX_REACHED, LEAST, graph);
  }
}
