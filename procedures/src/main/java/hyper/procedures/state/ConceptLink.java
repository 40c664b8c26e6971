package hyper.procedures.state;

import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import org.neo4j.graphdb.RelationshipType;

/**
 * What extraction found between a name and a concept: that it is a synonym, or a further sense.
 *
 * @param term the synonym or the sense, as a caller would name it
 * @param target the survivor, or the term with the bare name
 * @param reason a sentence for curators, which may be empty
 */
public record ConceptLink(Type type, String term, String target, Origin origin, String reason) {

  /** The relationship that stands for it. */
  public enum Type {
    MERGED_INTO,
    SENSE_OF;

    RelationshipType in(Mapping mapping) {
      return this == MERGED_INTO ? mapping.mergedInto() : mapping.senseOf();
    }
  }
}
