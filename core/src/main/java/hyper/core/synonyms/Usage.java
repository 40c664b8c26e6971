package hyper.core.synonyms;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import java.util.BitSet;
import java.util.List;

/** How much a graph uses each term in statements about classes. */
final class Usage {
  /** A variant replaces a title, or a name with decisions, only if used this many times as much. */
  private static final int ESTABLISHED = 4;

  private final ArrayGraph graph;
  private final int[] members;
  private final BitSet decided = new BitSet();

  Usage(ArrayGraph graph) {
    this.graph = graph;
    members = new int[graph.size()];
    for (int term = 0; term < graph.size(); term++) {
      graph.evidence(term).forEach(evidence -> members[evidence.hypernym()]++);
    }
    for (Relation relation : List.of(Relation.CATEGORY, Relation.SEED, Relation.ACCEPTED)) {
      graph.edges(relation).forEach((member, parent, value) -> members[parent]++);
    }
    for (Relation relation : List.of(Relation.ACCEPTED, Relation.REJECTED)) {
      graph
          .edges(relation)
          .forEach(
              (hyponym, hypernym, value) -> {
                decided.set(hyponym);
                decided.set(hypernym);
              });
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
    return decided.get(term) || graph.hasArticle(term) ? ESTABLISHED * uses : uses;
  }

  private int statements(int term) {
    return members[term]
        + graph.evidence(term).size()
        + graph.links(Relation.CATEGORY, term).size()
        + graph.links(Relation.SEED, term).size()
        + graph.links(Relation.ACCEPTED, term).size();
  }
}
