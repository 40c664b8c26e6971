package hyper.procedures.read;

import hyper.core.graph.Relation;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Relationship;

/**
 * An is-a relationship as it was read.
 *
 * @param ours whether it is a result that this mapping wrote, and so may change
 * @param intact whether its properties are just those that Hyper writes for its state
 * @param marked whether it has the mark of a disputed seed
 */
public record StoredEdge(
    long id,
    long start,
    long end,
    Origin origin,
    EdgeState state,
    boolean ours,
    boolean intact,
    boolean marked) {

  static StoredEdge of(Mapping mapping, Relationship isA, Origin origin) {
    Map<String, Object> stored = EdgeProperties.properties(isA);
    EdgeState state = EdgeProperties.read(stored);
    return new StoredEdge(
        Ids.of(isA),
        Ids.start(isA),
        Ids.end(isA),
        origin,
        state,
        origin.isResult() && mapping.isSignature(stored.get(Property.SIGNATURE)),
        EdgeProperties.matches(stored, state),
        stored.containsKey(Property.DISPUTED));
  }

  /** Whether it was loaded as a seed, or made by the user. */
  public boolean isSeed() {
    return origin == Origin.SEED || origin == Origin.FOREIGN;
  }

  /** What it says to training: nothing, if extraction wrote it. */
  Optional<Relation> relation() {
    return origin.isResult()
        ? Optional.empty()
        : Optional.of(origin == Origin.CURATOR ? Relation.ACCEPTED : Relation.SEED);
  }
}
