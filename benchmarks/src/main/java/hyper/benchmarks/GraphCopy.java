package hyper.benchmarks;

import hyper.core.evaluation.GoldPair;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.readers.table.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Copies the vectors, evidence, categories and co-hyponyms of a graph, with other seeds and
 * decisions.
 */
public final class GraphCopy {
  private final ArrayGraph.Builder copy;

  /** Starts with every term of the gold pairs, with no decision, and with no seed among them. */
  public GraphCopy(ArrayGraph graph, List<GoldPair> gold) {
    copy = ArrayGraph.builder(graph.language());
    // Handles are given in order, so they equal the graph's numbers.
    for (int term = 0; term < graph.size(); term++) {
      copy.add(graph.name(term), graph.key(term));
      float[] vector = graph.vector(term);
      if (vector != null) {
        copy.vector(term, vector);
      }
      for (Evidence evidence : graph.evidence(term)) {
        copy.evidence(term, evidence.hypernym(), evidence.pattern(), evidence.count());
      }
    }
    Set<List<Integer>> hidden = new HashSet<>();
    gold.forEach(p -> hidden.add(List.of(copy.term(p.hyponym()), copy.term(p.hypernym()))));
    graph.edges(Relation.CATEGORY).forEach((x, y, n) -> copy.link(Relation.CATEGORY, x, y, n));
    graph
        .edges(Relation.CO_HYPONYM)
        .forEach(
            (x, y, n) -> {
              if (x < y) {
                copy.link(Relation.CO_HYPONYM, x, y, n);
              }
            });
    graph
        .edges(Relation.SEED)
        .forEach(
            (x, y, n) -> {
              if (!hidden.contains(List.of(x, y))) {
                copy.link(Relation.SEED, x, y, n);
              }
            });
  }

  public GraphCopy withDecisions(List<GoldPair> pairs) {
    for (GoldPair pair : pairs) {
      link(pair.isA() ? Relation.ACCEPTED : Relation.REJECTED, pair.hyponym(), pair.hypernym());
    }
    return this;
  }

  public GraphCopy withSeeds(List<Row> taxonomy) {
    taxonomy.forEach(row -> link(Relation.SEED, row.text("hyponym"), row.text("hypernym")));
    return this;
  }

  public ArrayGraph build() {
    return copy.build();
  }

  private void link(Relation relation, String from, String to) {
    copy.link(relation, copy.term(from), copy.term(to), 1);
  }
}
