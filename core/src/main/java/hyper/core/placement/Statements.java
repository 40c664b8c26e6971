package hyper.core.placement;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.text.Findings;

/** What a graph says about a pair itself, as against what neighbours suggest. */
final class Statements {
  private Statements() {}

  /** Whether the term's name ends with the hypernym. */
  static boolean isHead(EvidenceGraph graph, int term, int hypernym) {
    return graph.hasHead(term, hypernym);
  }

  /** Whether any text, tag or seed gives the pair. */
  static boolean states(EvidenceGraph graph, int term, int hypernym) {
    return graph.links(Relation.CATEGORY, term).contains(hypernym)
        || graph.links(Relation.SEED, term).contains(hypernym)
        || Evidence.countFor(graph.evidence(term), hypernym) > 0;
  }

  /** Whether the term's own article or tags give the pair. */
  static boolean describes(EvidenceGraph graph, int term, int hypernym) {
    return graph.links(Relation.CATEGORY, term).contains(hypernym)
        || graph.evidence(term).stream()
            .anyMatch(
                one -> one.hypernym() == hypernym && one.pattern().startsWith(Findings.DEFINITION));
  }
}
