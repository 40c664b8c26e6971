package hyper.procedures.taxonomy;

import hyper.core.taxonomy.IsA;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.store.Origin;

/**
 * A direct edge between two concepts, as closure counts it.
 *
 * @param stored the relationship that shows it; between the survivors' own nodes if there is one
 */
public record DirectEdge(IsA edge, Origin origin, StoredEdge stored) {

  public int hyponym() {
    return edge.hyponym();
  }

  public int hypernym() {
    return edge.hypernym();
  }

  /** Whether it makes its hyponym a subclass, and not an instance. */
  public boolean isSubclass() {
    return edge.kind() == IsA.Kind.SUBCLASS;
  }

  /** Whether it is a seed or an accepted pair, which no extraction changes. */
  public boolean isGiven() {
    return !origin.isResult();
  }
}
