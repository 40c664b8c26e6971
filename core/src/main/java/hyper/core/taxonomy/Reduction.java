package hyper.core.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Leaves to closure the inferred edges that a path already gives. With 雪舟 → 水墨画家 → 画家, a direct 雪舟
 * → 画家 from the head word would only clutter the tree.
 *
 * @param kept direct edges that paths may use, and that stay whatever happens
 */
public record Reduction(
    EvidenceGraph graph,
    List<IsA> kept,
    IntFunction<Links> rejected,
    Settings settings,
    Workers workers) {

  /** Of an acyclic set of edges, those that no path of the others gives, in order. */
  public List<IsA> of(List<IsA> edges) {
    // The first pass may drop an edge for a path whose own edges it drops too. The second pass
    // restores such an edge.
    return needed(edges, needed(edges, edges));
  }

  private List<IsA> needed(List<IsA> edges, List<IsA> usable) {
    List<IsA> direct = Stream.concat(kept.stream(), usable.stream()).toList();
    TermCache<Links> indirect =
        new TermCache<>(graph, Closure.over(direct, rejected, settings)::indirect);
    List<Boolean> needed =
        workers.map(
            edges.size(),
            i -> !indirect.get(edges.get(i).hyponym()).contains(edges.get(i).hypernym()));
    return IntStream.range(0, edges.size()).filter(needed::get).mapToObj(edges::get).toList();
  }
}
