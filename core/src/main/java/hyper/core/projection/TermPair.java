package hyper.core.projection;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;

/** A hyponym and a hypernym, by their numbers in one graph. */
record TermPair(int hyponym, int hypernym) {
  /** n₁(x, y): how often patterns matched it as an is-a pair. */
  double matches(EvidenceGraph graph) {
    double matches = 0;
    for (Evidence evidence : graph.evidence(hyponym)) {
      matches += evidence.hypernym() == hypernym ? evidence.count() : 0;
    }
    return matches;
  }

  /** n₂(x, y): how often its terms were listed together. */
  double listings(EvidenceGraph graph) {
    return graph.links(Relation.CO_HYPONYM, hyponym).valueOf(hypernym);
  }
}
