package hyper.procedures.store;

import hyper.core.taxonomy.IsA;

/** What an is-a relationship says, apart from its two ends. */
public record EdgeState(float score, int depth, IsA.Kind kind, boolean transitive) {

  public static EdgeState of(IsA edge) {
    return new EdgeState(edge.score(), edge.depth(), edge.kind(), edge.transitive());
  }

  /** The edge between two terms. */
  public IsA between(int hyponym, int hypernym) {
    return new IsA(hyponym, hypernym, score, depth, kind, transitive);
  }

  /** The same as a direct edge, whatever depth it claims. */
  public IsA direct(int hyponym, int hypernym) {
    return new IsA(hyponym, hypernym, score, 1, kind, transitive);
  }

  /** The origin with which Hyper writes it. */
  public Origin origin() {
    return depth == 1 ? Origin.EXTRACTED : Origin.CLOSURE;
  }
}
