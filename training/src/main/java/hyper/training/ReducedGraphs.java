package hyper.training;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Copies of a graph that lack some of its signals, or most of its terms. */
final class ReducedGraphs {
  /** The numbers of hyponyms in small graphs, in turn: a first trial, and a few documents. */
  private static final int[] SMALL_SIZES = {8, 8, 8, 8, 30, 30, 30, 200};

  private final ArrayGraph graph;

  ReducedGraphs(ArrayGraph graph) {
    this.graph = graph;
  }

  /** Categories alone, as in a graph of tags. */
  ArrayGraph categories() {
    return copy(everyTerm(), false, Set.of(Relation.CATEGORY));
  }

  ArrayGraph withoutVectors() {
    return copy(
        everyTerm(),
        true,
        Set.of(Relation.CATEGORY, Relation.LINK_TARGET, Relation.CO_HYPONYM, Relation.SEED));
  }

  /** Many small graphs, each with the evidence and categories of a few of these terms. */
  List<ArrayGraph> small(List<Integer> terms) {
    List<Integer> shuffled = new ArrayList<>(terms);
    Collections.shuffle(shuffled, new Random(1));
    List<ArrayGraph> graphs = new ArrayList<>();
    for (int start = 0, end; start < shuffled.size(); start = end) {
      end = Math.min(shuffled.size(), start + SMALL_SIZES[graphs.size() % SMALL_SIZES.length]);
      graphs.add(
          copy(shuffled.subList(start, end), true, Set.of(Relation.CATEGORY, Relation.SEED)));
    }
    return graphs;
  }

  private List<Integer> everyTerm() {
    return IntStream.range(0, graph.size()).boxed().toList();
  }

  private ArrayGraph copy(List<Integer> terms, boolean withText, Set<Relation> relations) {
    ArrayGraph.Builder copy = ArrayGraph.builder(graph.language());
    for (int term : terms) {
      String name = graph.name(term);
      if (withText && graph.isListed(term)) {
        copy.listed(copy.term(name));
      }
      for (Evidence evidence : withText ? graph.evidence(term) : List.<Evidence>of()) {
        copy.evidence(
            copy.term(name),
            copy.term(graph.name(evidence.hypernym())),
            evidence.pattern(),
            evidence.count());
      }
      for (Relation relation : Relation.values()) {
        Links links = relations.contains(relation) ? graph.links(relation, term) : Links.NONE;
        for (int i = 0; i < links.size(); i++) {
          if (relation != Relation.CO_HYPONYM || term < links.target(i)) {
            copy.link(
                relation, copy.term(name), copy.term(graph.name(links.target(i))), links.value(i));
          }
        }
      }
    }
    return copy.build();
  }
}
