package hyper.procedures.read;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Relation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Changes to the decisions that hold for one training only.
 *
 * @param accepted pairs that count as accepted, whatever was decided
 * @param rejected pairs that count as rejected, whatever was decided
 * @param heldOut pairs that have no seed and no decision, not even one of the above
 */
public record Overlay(List<NamePair> accepted, List<NamePair> rejected, List<NamePair> heldOut) {

  public void applyTo(ArrayGraph graph) {
    // The rules have been expanded into rejections, and must not bring back one that is hidden.
    graph.topicRules().clear();
    Set<List<Integer>> yes = numbered(accepted, graph);
    Set<List<Integer>> no = numbered(rejected, graph);
    Set<List<Integer>> hidden = numbered(heldOut, graph);
    replace(graph, Relation.SEED, Set.of(), Set.of(), hidden);
    replace(graph, Relation.ACCEPTED, yes, no, hidden);
    replace(graph, Relation.REJECTED, no, yes, hidden);
  }

  private static void replace(
      ArrayGraph graph,
      Relation relation,
      Set<List<Integer>> added,
      Set<List<Integer>> overruled,
      Set<List<Integer>> hidden) {
    Set<List<Integer>> pairs = new HashSet<>();
    graph.edges(relation).forEach((from, to, value) -> pairs.add(List.of(from, to)));
    pairs.removeAll(overruled);
    pairs.addAll(added);
    pairs.removeAll(hidden);
    Edges.Builder links = Edges.of(relation);
    pairs.forEach(pair -> links.add(pair.get(0), pair.get(1), 1));
    graph.replace(relation, links.build());
  }

  private static Set<List<Integer>> numbered(List<NamePair> pairs, ArrayGraph graph) {
    return pairs.stream()
        .map(pair -> List.of(graph.intern(pair.hyponym()), graph.intern(pair.hypernym())))
        .filter(pair -> !pair.get(0).equals(pair.get(1)))
        .collect(Collectors.toSet());
  }
}
