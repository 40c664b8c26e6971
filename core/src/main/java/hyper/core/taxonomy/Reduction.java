package hyper.core.taxonomy;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Leaves to closure the inferred edges that a path already gives. With 雪舟 → 水墨画家 → 画家, a direct 雪舟
 * → 画家 from the head word would only clutter the tree. A pair that a text or a tag states stays
 * direct.
 */
public final class Reduction {
  private final EvidenceGraph graph;

  /** Each term's ancestors by paths of two or more edges. */
  private final TermCache<Links> indirect;

  /** A reduction within an acyclic set of direct edges. */
  public Reduction(EvidenceGraph graph, List<IsA> direct, Settings settings) {
    this.graph = graph;
    Closure closure = Closure.over(direct, term -> graph.links(Relation.REJECTED, term), settings);
    indirect = new TermCache<>(graph, closure::indirect);
  }

  /** The edges that are stated, or that no path gives. */
  public List<IsA> of(List<IsA> edges, Workers workers) {
    List<Boolean> needed = workers.map(edges.size(), i -> isNeeded(edges.get(i)));
    return IntStream.range(0, edges.size()).filter(needed::get).mapToObj(edges::get).toList();
  }

  private boolean isNeeded(IsA edge) {
    return graph.links(Relation.CATEGORY, edge.hyponym()).contains(edge.hypernym())
        || Evidence.countFor(graph.evidence(edge.hyponym()), edge.hypernym()) > 0
        || !indirect.get(edge.hyponym()).contains(edge.hypernym());
  }
}
