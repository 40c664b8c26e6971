package hyper.core.taxonomy;

import hyper.core.graph.Edges;
import java.util.List;

/** A scored pair that is not yet an edge. */
public record Pair(int hyponym, int hypernym, float score) {
  /** The pairs as edges from hyponym to hypernym, each with its best score. */
  public static Edges edges(List<Pair> pairs) {
    Edges.Builder edges = Edges.keepingLargest();
    pairs.forEach(pair -> edges.add(pair.hyponym, pair.hypernym, pair.score));
    return edges.build();
  }
}
