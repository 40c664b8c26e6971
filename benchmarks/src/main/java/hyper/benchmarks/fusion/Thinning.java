package hyper.benchmarks.fusion;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import java.util.function.IntPredicate;

/** Poorer versions of a graph, on which the weights learn what to do when signals are missing. */
public enum Thinning {
  /** Categories alone, as in a graph of tags. */
  CATEGORIES,
  /** All but vectors and similar terms. */
  NO_VECTORS,
  /** The text about one term in sixty, as from a few documents. */
  LITTLE_TEXT;

  private static final int ONE_IN = 60;

  public ArrayGraph of(ArrayGraph graph) {
    ArrayGraph.Builder copy = ArrayGraph.builder(graph.language());
    IntPredicate kept =
        term -> this != LITTLE_TEXT || Math.floorMod(graph.key(term).hashCode(), ONE_IN) == 0;
    for (int term = 0; term < graph.size() && this != CATEGORIES; term++) {
      if (kept.test(term) && graph.isListed(term)) {
        copy.listed(copy.term(graph.name(term)));
      }
      for (Evidence evidence : graph.evidence(term)) {
        if (kept.test(term)) {
          copy.evidence(
              copy.term(graph.name(term)),
              copy.term(graph.name(evidence.hypernym())),
              evidence.pattern(),
              evidence.count());
        }
      }
    }
    for (Relation relation : Relation.values()) {
      if (relation == Relation.CATEGORY
          || (this == NO_VECTORS
              && relation != Relation.SIMILAR
              && relation != Relation.LINK_LABEL)) {
        graph
            .edges(relation)
            .forEach(
                (from, to, value) -> {
                  if (kept.test(from) && (relation != Relation.CO_HYPONYM || from < to)) {
                    copy.link(
                        relation, copy.term(graph.name(from)), copy.term(graph.name(to)), value);
                  }
                });
      }
    }
    return copy.build();
  }
}
