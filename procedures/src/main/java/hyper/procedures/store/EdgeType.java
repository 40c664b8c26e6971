package hyper.procedures.store;

import org.neo4j.graphdb.RelationshipType;

/** The two relationships that extraction writes, and that a curator can accept or reject. */
public enum EdgeType {
  IS_A,
  PLACEMENT;

  public RelationshipType type(Mapping mapping) {
    return this == IS_A ? mapping.isA() : mapping.placedIn();
  }

  public RelationshipType rejection(Mapping mapping) {
    return this == IS_A ? mapping.notIsA() : mapping.notPlacedIn();
  }
}
