package hyper.procedures.curate;

import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Origin;
import org.neo4j.graphdb.Relationship;

/**
 * A direct edge as closure counts it.
 *
 * @param relationship where it is stored; between the surviving terms' own nodes if it can be
 */
public record Direct(IsA edge, Origin origin, Relationship relationship) {
  public int hyponym() {
    return edge.hyponym();
  }

  public int hypernym() {
    return edge.hypernym();
  }

  /** Whether it is a seed or an accepted pair, which no extraction changes. */
  public boolean isGiven() {
    return !origin.isResult();
  }
}
