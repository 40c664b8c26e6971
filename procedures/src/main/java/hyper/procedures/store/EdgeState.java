package hyper.procedures.store;

import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;

/**
 * What an is-a relationship says, apart from its two ends.
 *
 * @param backbone whether it is a line of the backbone
 */
public record EdgeState(
    float score, int depth, IsA.Kind kind, boolean transitive, boolean backbone) {

  public static EdgeState of(IsA edge) {
    return of(edge, false);
  }

  public static EdgeState of(IsA edge, boolean backbone) {
    return new EdgeState(edge.score(), edge.depth(), edge.kind(), edge.transitive(), backbone);
  }

  /** The edge between two terms. */
  public IsA between(int hyponym, int hypernym) {
    return new IsA(hyponym, hypernym, score, depth, kind, transitive);
  }

  /** The same as a direct edge, whatever depth it claims. */
  public IsA direct(int hyponym, int hypernym) {
    return new IsA(hyponym, hypernym, score, 1, kind, transitive);
  }

  /** A proposal that gives this edge again, as a direct one. */
  public Proposal proposal(int hyponym, int hypernym) {
    return new Proposal(
        direct(hyponym, hypernym),
        backbone ? Proposal.Basis.BACKBONE : Proposal.Basis.STATED,
        false);
  }

  /** The origin with which Hyper writes it. */
  public Origin origin() {
    if (depth > 1) {
      return Origin.CLOSURE;
    }
    return backbone ? Origin.BACKBONE : Origin.EXTRACTED;
  }
}
