package hyper.core.synonyms;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import java.util.List;

/**
 * How much a graph uses each term in statements about classes. Decisions do not count, so that an
 * answer about one member never gives its class another name.
 */
final class Usage {
  /** A variant replaces a title only if used this many times as much. */
  private static final int ESTABLISHED = 4;

  private final ArrayGraph graph;
  private final int[] members;

  Usage(ArrayGraph graph) {
    this.graph = graph;
    members = new int[graph.size()];
    for (int term = 0; term < graph.size(); term++) {
      graph.evidence(term).forEach(evidence -> members[evidence.hypernym()]++);
    }
    for (Relation relation : List.of(Relation.CATEGORY, Relation.SEED)) {
      graph.edges(relation).forEach((member, parent, value) -> members[parent]++);
    }
  }

  /** The statements that give the term a member. */
  int members(int term) {
    return members[term];
  }

  /** Whether anything gives the term a class or a member. Merging other terms changes no edge. */
  boolean isInTaxonomy(int term) {
    return statements(term) > 0;
  }

  /** Of a concept's names, the one with the greatest weight survives. */
  long weight(int term) {
    long uses = 1L + statements(term) + graph.links(Relation.CO_HYPONYM, term).size();
    return graph.hasArticle(term) ? ESTABLISHED * uses : uses;
  }

  private int statements(int term) {
    return members[term]
        + graph.evidence(term).size()
        + graph.links(Relation.CATEGORY, term).size()
        + graph.links(Relation.SEED, term).size();
  }
}
