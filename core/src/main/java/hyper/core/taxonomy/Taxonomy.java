package hyper.core.taxonomy;

import java.util.List;

/**
 * What an extraction found.
 *
 * @param extracted the direct edges to write
 * @param closure the closure edges to write
 * @param given the seeds that no rejection overrides and the accepted pairs, as closure counted
 *     them; they are in the graph already and stay as they are
 * @param cut the pairs that reached {@code minScore} but would have closed a cycle
 * @param reduced the edges that were left to closure, since a path gives them
 */
public record Taxonomy(
    List<IsA> extracted, List<IsA> closure, List<IsA> given, List<Pair> cut, List<IsA> reduced) {
  public static final Taxonomy EMPTY =
      new Taxonomy(List.of(), List.of(), List.of(), List.of(), List.of());
}
