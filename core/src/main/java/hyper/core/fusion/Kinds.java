package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidateFinder;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.fusion.signals.Wording;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Senses;

/** Tells instances from subclasses by their names and members, whichever method found the pair. */
public final class Kinds implements Senses.Kinds {
  private final EvidenceGraph graph;
  private final Wording wording;
  private final Coefficients coefficients;

  public Kinds(EvidenceGraph graph) {
    this.graph = graph;
    wording = new Wording(graph, new CandidateFinder(graph));
    coefficients = Weights.shipped(graph.language().code()).kinds();
  }

  @Override
  public double instance(int hyponym, int hypernym, int members) {
    Coefficients.Odds odds = coefficients.odds();
    describe(hyponym, hypernym, members, odds);
    return LogisticRegression.probability(odds.total());
  }

  public void describe(int hyponym, int hypernym, int members, Features out) {
    out.count(Signal.CLASS_OR_TOPIC, "own members", "", members);
    out.flag(
        Signal.CLASS_OR_TOPIC,
        "has members",
        members > 0 ? "yes" : "no",
        graph.form(hyponym).basis().name());
    out.flag(
        Signal.CLASS_OR_TOPIC,
        "has members",
        members > 0 ? "yes" : "no",
        graph.form(hypernym).type().name());
    out.flag(Signal.PRIOR, "origin", "");
    out.flag(Signal.PRIOR, "article", graph.hasArticle(hyponym) ? "yes" : "no");
    out.flag(
        Signal.PRIOR,
        "has categories",
        graph.links(Relation.CATEGORY, hyponym).size() > 0 ? "yes" : "no");
    wording.describe(CandidatePair.bare(hyponym, hypernym), "kind", out);
  }
}
