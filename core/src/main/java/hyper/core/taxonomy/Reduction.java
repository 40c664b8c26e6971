package hyper.core.taxonomy;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Leaves to closure the edges that a path already gives. With 雪舟 → 水墨画家 → 画家, a direct 雪舟 → 画家 from
 * the head word would only clutter the tree.
 *
 * @param kept direct edges that paths may use, and that stay whatever happens
 */
public record Reduction(
    EvidenceGraph graph,
    List<IsA> kept,
    IntFunction<Links> rejected,
    Settings settings,
    Workers workers) {

  /**
   * Of an acyclic set of edges, those that no path of the others gives, in order. Each term is
   * reduced after all above it, so it gets the same edges whether those are reduced now or were
   * before.
   */
  public List<IsA> of(List<IsA> edges) {
    Map<Integer, List<IsA>> proposed = edges.stream().collect(groupingBy(IsA::hyponym));
    Map<Integer, List<IsA>> fixed = kept.stream().collect(groupingBy(IsA::hyponym));
    Links[] paths = new Links[graph.size()];
    Arrays.fill(paths, Links.NONE);
    Closure closure = new Closure(term -> paths[term], rejected, settings);
    Set<IsA> implied = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Pair> pairs = Stream.concat(kept.stream(), edges.stream()).map(IsA::pair).toList();
    for (int term : Components.topDown(graph.size(), Pair.edges(pairs))) {
      workers.check();
      List<IsA> own = proposed.getOrDefault(term, List.of());
      List<IsA> stays = fixed.getOrDefault(term, List.of());
      List<IsA> needed = own;
      // The first pass may drop an edge for a path whose first edge it drops too. The second pass
      // restores such an edge.
      for (int pass = 0; pass < 2 && own.size() + stays.size() > 1; pass++) {
        paths[term] = usable(stays, needed);
        Links indirect = closure.indirect(term);
        needed = own.stream().filter(edge -> !indirect.contains(edge.hypernym())).toList();
      }
      paths[term] = usable(stays, needed);
      own.stream().filter(not(needed::contains)).forEach(implied::add);
    }
    return edges.stream().filter(not(implied::contains)).toList();
  }

  /** Those of one term's edges that paths may use. */
  private Links usable(List<IsA> some, List<IsA> more) {
    Links.Sum links = new Links.Sum();
    for (List<IsA> edges : List.of(some, more)) {
      for (IsA edge : edges) {
        if (edge.transitive() && !rejected.apply(edge.hyponym()).contains(edge.hypernym())) {
          links.raise(edge.hypernym(), edge.score());
        }
      }
    }
    return links.build();
  }
}
