package hyper.core.extraction;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Reduction;
import hyper.core.taxonomy.Senses;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;

/** Makes edges of the pairs that are left once cycles are cut. */
record Assembly(EvidenceGraph graph, Senses senses, Settings settings, Workers workers) {
  /** The taxonomy. Paths may also use some direct edges that are there already. */
  Taxonomy of(List<Pair> given, Cycles cycles, List<IsA> existing) {
    List<IsA> found = workers.map(cycles.kept().size(), i -> senses.edge(cycles.kept().get(i)));
    List<IsA> counted = workers.map(given.size(), i -> counted(given.get(i), cycles));
    List<IsA> fixed = Extraction.concat(counted, existing);
    List<IsA> extracted = new Reduction(graph, fixed, settings, workers).of(found);
    List<IsA> closure =
        settings.get(Extraction.CLOSURE)
            ? Closure.of(
                graph.size(),
                Extraction.concat(fixed, extracted),
                term -> graph.links(Relation.REJECTED, term),
                settings,
                workers)
            : List.of();
    return new Taxonomy(extracted, closure, counted, cycles.cut(), dropped(found, extracted));
  }

  /** The edges that are not among those kept, which are in the same order. */
  private static List<IsA> dropped(List<IsA> all, List<IsA> kept) {
    List<IsA> dropped = new ArrayList<>();
    int next = 0;
    for (IsA edge : all) {
      if (next < kept.size() && kept.get(next).equals(edge)) {
        next++;
      } else {
        dropped.add(edge);
      }
    }
    return dropped;
  }

  /** Seeds that contradict each other in a cycle cannot be cut, but no path uses them. */
  private IsA counted(Pair pair, Cycles cycles) {
    IsA edge = senses.edge(pair);
    boolean transitive = edge.transitive() && !cycles.isOnGivenCycle(pair);
    return new IsA(edge.hyponym(), edge.hypernym(), edge.score(), 1, edge.kind(), transitive);
  }
}
