package hyper.procedures.graph;

import hyper.core.languages.Languages;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The labels, term properties and relationship types under which a graph holds its data. In a
 * user's graph, the terms are the user's nodes together with nodes of Hyper's own, which hold all
 * that is mined or loaded.
 *
 * @param space parts one user's graph's records from another's; empty for Hyper's own graph model
 */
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
    RelationshipType topicRule,
    String space,
    Optional<UserGraph> user) {

  /** The key that chooses a language. */
  public static final Key<String> LANG =
      Key.choice("lang", "", Languages.CODES, "The language of the terms.");

  /** Hyper's own graph model. */
  public static final Mapping DEFAULT = of("", Optional.empty());

  /** The mapping that the settings describe. */
  public static Mapping of(Settings settings) {
    return UserGraph.of(settings).map(user -> of(user.space(), Optional.of(user))).orElse(DEFAULT);
  }

  /** Hyper's nodes in a space, without the user's. */
  public static Mapping ofSpace(String space) {
    return of(space, Optional.empty());
  }

  private static Mapping of(String space, Optional<UserGraph> user) {
    String label = space.isEmpty() ? "" : "Hyper";
    String type = space.isEmpty() ? "" : "HYPER_";
    String isA = user.map(UserGraph::writeType).orElse("ISA");
    return new Mapping(
        Label.label(label + "Term"),
        Label.label(label + "Category"),
        "lang",
        "key",
        "name",
        "embedding",
        RelationshipType.withName(type + "IN_CATEGORY"),
        RelationshipType.withName(type + "SIMILAR"),
        RelationshipType.withName(type + "LINK_LABEL"),
        RelationshipType.withName(type + "EVIDENCE"),
        RelationshipType.withName(type + "CO_HYPONYM"),
        RelationshipType.withName(isA),
        RelationshipType.withName("NOT_" + isA),
        RelationshipType.withName(type + "MERGED_INTO"),
        RelationshipType.withName(type + "TOPIC_RULE"),
        space,
        user);
  }

  /** Every type that leads from a term to a category. */
  public RelationshipType[] categoryTypes() {
    return plus(inCategory, UserGraph::categoryTypes);
  }

  /** Every type that joins similar terms. */
  public RelationshipType[] similarityTypes() {
    return plus(similar, UserGraph::similarityTypes);
  }

  /** What stands for a language on the nodes of models, so that each space has its own. */
  public String partition(String language) {
    return space.isEmpty() ? language : language + "-" + Integer.toHexString(space.hashCode());
  }

  /** Whether one of Hyper's nodes belongs to this space. */
  public boolean isInSpace(Node node) {
    return space.isEmpty() || space.equals(node.getProperty(Property.SPACE, null));
  }

  /**
   * Marks a relationship as Hyper's. A user's own may have any other property that Hyper's have.
   */
  public void sign(Relationship relationship) {
    if (!space.isEmpty()) {
      relationship.setProperty(Property.SIGNATURE, (long) space.hashCode());
    }
  }

  public boolean hasSigned(Relationship relationship) {
    return space.isEmpty()
        || (relationship.getProperty(Property.SIGNATURE, null) instanceof Long signature
            && signature == space.hashCode());
  }

  private RelationshipType[] plus(RelationshipType own, Function<UserGraph, List<String>> users) {
    return Stream.concat(
            Stream.of(own),
            user.map(users).orElse(List.of()).stream().distinct().map(RelationshipType::withName))
        .toArray(RelationshipType[]::new);
  }
}
