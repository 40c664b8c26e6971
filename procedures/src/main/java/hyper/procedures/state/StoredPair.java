package hyper.procedures.state;

import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.procedures.identity.Term;

/**
 * A {@link Proposal} as it is stored with its hyponym.
 *
 * @param hypernym the hypernym's {@link Term#address}
 */
public record StoredPair(
    String hypernym,
    float score,
    IsA.Kind kind,
    boolean transitive,
    Proposal.Basis basis,
    boolean asLeaf) {

  static StoredPair of(Proposal proposal, String hypernym) {
    IsA edge = proposal.edge();
    return new StoredPair(
        hypernym,
        edge.score(),
        edge.kind(),
        edge.transitive(),
        proposal.basis(),
        proposal.asLeaf());
  }

  public Proposal between(int from, int to) {
    return new Proposal(new IsA(from, to, score, 1, kind, transitive), basis, asLeaf);
  }
}
