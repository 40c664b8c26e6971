package hyper.procedures.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * A term's vectors. That of its latest committed load counts, and is its embedding property once
 * the load is swept. Any other, staged or overshadowed, is held on a loop at the term, so that a
 * load can be aborted or dropped without losing the vector before it.
 */
public final class Embeddings {
  /** The type of the loops. */
  public static final RelationshipType HELD = RelationshipType.withName("HYPER_VECTOR");

  private static final String VECTOR = "vector";

  /** Looking for a term's loops walks all its relationships, and most graphs have none. */
  private boolean anyHeld;

  public Embeddings(Transaction tx) {
    try (ResourceIterator<Relationship> loops = tx.findRelationships(HELD)) {
      anyHeld = loops.hasNext();
    }
  }

  /** The vector that counts, if the term has one. */
  public float @Nullable [] read(Node term, LoadSet committed) {
    try {
      return vector(term, committed);
    } catch (NotFoundException swept) {
      // A sweep has just moved it from its loop to the term.
      return vector(term, committed);
    }
  }

  private float @Nullable [] vector(Node term, LoadSet committed) {
    return latest(term, committed)
        .map(holder -> Values.floats(holder, holder instanceof Node ? Property.EMBEDDING : VECTOR))
        .filter(vector -> vector.length > 0)
        .orElse(null);
  }

  /** Adds a vector within an open load, unless that load already gave the term one. */
  public boolean stage(Node term, long load, float[] vector) {
    List<Entity> holders = holders(term);
    if (holders.stream().anyMatch(holder -> load(holder) == load)) {
      return false;
    }
    if (term.hasProperty(Property.EMBEDDING)) {
      hold(term, load, vector);
    } else {
      publish(term, load, vector);
    }
    return true;
  }

  /** Sets a vector outside any source, in place of all that count. Says if there was none. */
  public boolean overwrite(Node term, LoadSet committed, float[] vector) {
    boolean first = latest(term, committed).isEmpty();
    for (Entity holder : holders(term)) {
      if (holder instanceof Relationship loop && committed.owns(loop)) {
        loop.delete();
      } else if (holder instanceof Node && !committed.contains(load(term))) {
        hold(term, load(term), term.getProperty(Property.EMBEDDING));
      }
    }
    publish(term, Load.DIRECT, vector);
    return first;
  }

  /** Deletes discarded vectors, and moves the one that counts into the embedding property. */
  public void settle(Node term, LoadSet committed, LoadSet discarded) {
    for (Entity holder : holders(term)) {
      if (discarded.contains(load(holder))) {
        if (holder instanceof Relationship loop) {
          loop.delete();
        } else {
          term.removeProperty(Property.EMBEDDING);
          term.removeProperty(Property.EMBEDDED_BY);
        }
      }
    }
    if (latest(term, committed).orElse(term) instanceof Relationship loop) {
      if (term.hasProperty(Property.EMBEDDING)) {
        hold(term, load(term), term.getProperty(Property.EMBEDDING));
      }
      publish(term, load(loop), loop.getProperty(VECTOR));
      loop.delete();
    }
  }

  /** Whether the vector that counts is still on a loop. */
  public boolean isUnsettled(Node term, LoadSet committed) {
    return latest(term, committed).orElse(term) instanceof Relationship;
  }

  private Optional<Entity> latest(Node term, LoadSet committed) {
    return holders(term).stream()
        .filter(holder -> committed.contains(load(holder)))
        .max(Comparator.comparingLong(Embeddings::load));
  }

  private List<Entity> holders(Node term) {
    List<Entity> holders =
        new ArrayList<>(anyHeld ? TermNodes.around(term, Direction.OUTGOING, HELD) : List.of());
    if (term.hasProperty(Property.EMBEDDING)) {
      holders.add(term);
    }
    return holders;
  }

  private void publish(Node term, long load, Object vector) {
    term.setProperty(Property.EMBEDDING, vector);
    term.setProperty(Property.EMBEDDED_BY, load);
  }

  private void hold(Node term, long load, Object vector) {
    anyHeld = true;
    Relationship loop = term.createRelationshipTo(term, HELD);
    loop.setProperty(Property.LOAD, load);
    loop.setProperty(VECTOR, vector);
  }

  private static long load(Entity holder) {
    return Values.whole(holder, holder instanceof Node ? Property.EMBEDDED_BY : Property.LOAD);
  }
}
