package hyper.core.taxonomy;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import java.util.Collections;
import java.util.List;

/**
 * A direct edge that scoring asks for. It becomes one unless a decision, a cycle or a path stands
 * against it. It holds all that an update needs, so no update depends on evidence that may have
 * changed since.
 *
 * @param asLeaf whether the edge's kind and transitivity were told for a hyponym without members
 */
public record Proposal(IsA edge, Basis basis, boolean asLeaf) {

  /** What speaks for a proposal, the weakest first. */
  public enum Basis {
    /** A name or a neighbour suggests it. */
    INFERRED,
    /** A text or a tag states it. */
    STATED,
    /** It leads to the broad class that all signs of the term point to. */
    KIND,
    /** The backbone has it. */
    BACKBONE,
    /** It is a loaded seed or a user's own relationship, and is in the graph already. */
    SEED,
    /** It is a seed that the backbone contradicts, and counts in no path. */
    DISPUTED,
    /** A curator accepted it. Scoring never proposes on this basis. */
    ACCEPTED;

    /** Whether a person gave the pair, so that Hyper neither writes nor cuts it. */
    public boolean isGiven() {
      return compareTo(SEED) >= 0;
    }

    /** What the hyponym's own evidence says of a pair that is no seed. */
    public static Basis of(EvidenceGraph graph, int hyponym, int hypernym) {
      return graph.links(Relation.CATEGORY, hyponym).contains(hypernym)
              || Evidence.countFor(graph.evidence(hyponym), hypernym) > 0
          ? STATED
          : INFERRED;
    }
  }

  /** A proposal whose kind and transitivity are still to be told. */
  public static Proposal of(int hyponym, int hypernym, float score, Basis basis) {
    return new Proposal(new IsA(hyponym, hypernym, score, 1, IsA.Kind.SUBCLASS, true), basis, true);
  }

  /** Two proposals of one pair as one: the stronger edge, on the stronger basis. */
  public Proposal join(Proposal other) {
    Proposal stronger = IsA.WEAKEST_FIRST.compare(edge, other.edge) < 0 ? other : this;
    return new Proposal(
        stronger.edge, Collections.max(List.of(basis, other.basis)), stronger.asLeaf);
  }

  public int hyponym() {
    return edge.hyponym();
  }

  public int hypernym() {
    return edge.hypernym();
  }

  public boolean isGiven() {
    return basis.isGiven();
  }

  /** The same proposal, closed to paths for good. */
  Proposal intransitive() {
    return new Proposal(edge.intransitive(), basis, asLeaf);
  }
}
