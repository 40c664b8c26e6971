package hyper.procedures.store;

import java.util.Optional;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/**
 * Numeric ids, which are deprecated but several times faster than element ids and fit in arrays.
 * They are kept for one call only: Neo4j reuses no id while the caller's transaction is open.
 */
@SuppressWarnings("removal")
public final class Ids {
  private Ids() {}

  public static long of(Entity entity) {
    return entity.getId();
  }

  public static long start(Relationship relationship) {
    return relationship.getStartNodeId();
  }

  public static long end(Relationship relationship) {
    return relationship.getEndNodeId();
  }

  /** The node, unless it has been deleted. */
  public static Optional<Node> node(Transaction tx, long id) {
    try {
      return Optional.of(tx.getNodeById(id));
    } catch (NotFoundException e) {
      return Optional.empty();
    }
  }

  /** The relationship, unless it has been deleted. */
  public static Optional<Relationship> relationship(Transaction tx, long id) {
    try {
      return Optional.of(tx.getRelationshipById(id));
    } catch (NotFoundException e) {
      return Optional.empty();
    }
  }

  /** Neo4j would lock the relationship at the commit, where a wait can no longer be terminated. */
  public static void delete(Transaction tx, Relationship relationship) {
    unlessDeleted(
        () -> {
          tx.acquireWriteLock(relationship);
          relationship.delete();
        });
  }

  /** Does work on an entity that another transaction may delete meanwhile; says if it finished. */
  public static boolean unlessDeleted(Runnable work) {
    try {
      work.run();
      return true;
    } catch (NotFoundException e) {
      return false;
    }
  }
}
