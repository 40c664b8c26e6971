package hyper.procedures.graph;

import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.RelationshipType;

/** The labels, term properties and relationship types under which a graph holds its data. */
public record Mapping(
    Label term,
    Label category,
    String lang,
    String key,
    String name,
    String embedding,
    RelationshipType inCategory,
    RelationshipType similar,
    RelationshipType linkLabel,
    RelationshipType evidence,
    RelationshipType coHyponym,
    RelationshipType isA,
    RelationshipType notIsA,
    RelationshipType mergedInto,
    RelationshipType topicRule) {

  /** Hyper's own graph model. */
  public static final Mapping DEFAULT =
      new Mapping(
          Label.label("Term"),
          Label.label("Category"),
          "lang",
          "key",
          "name",
          "embedding",
          RelationshipType.withName("IN_CATEGORY"),
          RelationshipType.withName("SIMILAR"),
          RelationshipType.withName("LINK_LABEL"),
          RelationshipType.withName("EVIDENCE"),
          RelationshipType.withName("CO_HYPONYM"),
          RelationshipType.withName("ISA"),
          RelationshipType.withName("NOT_ISA"),
          RelationshipType.withName("MERGED_INTO"),
          RelationshipType.withName("TOPIC_RULE"));
}
