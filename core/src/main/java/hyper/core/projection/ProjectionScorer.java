package hyper.core.projection;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.text.Findings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Model prediction: a pair is is-a if it is in the closure of the training pairs, or within ε. */
final class ProjectionScorer implements Scorer {
  static final Key<Boolean> CO_HYPONYM_VETO =
      Key.flag(
          "coHyponymVeto",
          true,
          "Refuse a near pair that was listed together more often than matched as is-a.");

  private final EvidenceGraph graph;
  private final boolean veto;
  private final TermVectors vectors;
  private final PiecewiseProjection projection;
  private final Threshold threshold;
  private final KnownPairs known;

  ProjectionScorer(EvidenceGraph graph, Model model, Settings settings) {
    this.graph = graph;
    veto = settings.get(CO_HYPONYM_VETO);
    vectors = new TermVectors(graph, VectorSpace.of(model));
    projection = PiecewiseProjection.of(model, Projection.NAME);
    threshold = Threshold.of(model);
    known = KnownPairs.learnt(graph, model, Variant.of(settings));
  }

  /**
   * What the method judges for a term: its categories or, if it has none, its mined hypernyms.
   * Those need a first sentence or a second match, since distance cannot tell a chance match from a
   * class.
   */
  static IntStream hypernyms(EvidenceGraph graph, int term) {
    Links categories = graph.links(Relation.CATEGORY, term);
    IntStream hypernyms =
        categories.size() > 0 ? KnownPairs.targets(categories) : mined(graph, term);
    return hypernyms.filter(hypernym -> !graph.language().isStopWord(graph.key(hypernym)));
  }

  private static IntStream mined(EvidenceGraph graph, int term) {
    Links.Sum sums = new Links.Sum();
    for (Evidence found : graph.evidence(term)) {
      sums.add(
          found.hypernym(), found.count() + (found.pattern().equals(Findings.DEFINITION) ? 1 : 0));
    }
    Links matches = sums.build();
    return KnownPairs.targets(matches).filter(hypernym -> matches.valueOf(hypernym) >= 2);
  }

  @Override
  public List<Candidate> candidates(int term) {
    return Candidate.ranked(graph, unranked(term));
  }

  @Override
  public List<Candidate> unranked(int term) {
    int[] hypernyms = hypernyms(graph, term).toArray();
    if (hypernyms.length == 0) {
      return List.of();
    }
    Hyponym hyponym = new Hyponym(term);
    return IntStream.of(hypernyms)
        .mapToObj(hypernym -> new Candidate(hypernym, hyponym.score(hypernym)))
        .toList();
  }

  @Override
  public double score(int hyponym, int hypernym) {
    return hyponym == hypernym ? 0 : new Hyponym(hyponym).score(hypernym);
  }

  /** The closure's share is what it adds to the score by distance. */
  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    List<Share> shares = new ArrayList<>();
    double byDistance = hyponym == hypernym ? 0 : new Hyponym(hyponym).byDistance(hypernym);
    if (byDistance > 0) {
      List<String> lenders =
          Stream.of(hyponym, hypernym).flatMap(t -> vectors.of(t).lenders().stream()).toList();
      shares.add(new Share(Projection.NAME, byDistance, lenders));
    }
    double added = score(hyponym, hypernym) - byDistance;
    if (added > 0) {
      shares.add(new Share("closure", added, List.of()));
    }
    shares.sort(Comparator.comparingDouble(share -> -share.share()));
    return shares;
  }

  private boolean isVetoed(TermPair pair) {
    return veto && pair.listings(graph) > 0 && pair.listings(graph) > pair.matches(graph);
  }

  /** What all pairs of one hyponym share. */
  private final class Hyponym {
    private final int term;
    private final TermVector vector;
    private final PiecewiseProjection.Image image;
    private final Links ancestors;

    Hyponym(int term) {
      this.term = term;
      vector = vectors.of(term);
      image = projection.project(vector.values());
      ancestors = known.ancestors(term);
    }

    double score(int hypernym) {
      return Math.max(ancestors.valueOf(hypernym), byDistance(hypernym));
    }

    double byDistance(int hypernym) {
      TermVector other = vectors.of(hypernym);
      return vector.isPresent() && other.isPresent() && !isVetoed(new TermPair(term, hypernym))
          ? threshold.score(image.distance(other.values()))
          : 0;
    }
  }
}
