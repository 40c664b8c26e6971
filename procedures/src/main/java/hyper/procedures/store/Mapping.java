package hyper.procedures.store;

import hyper.core.ContentHash;
import hyper.core.languages.Languages;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The labels and relationship types under which a graph holds its data. In a user's graph, the
 * terms are the user's nodes together with nodes of Hyper's own, which hold all that is mined or
 * loaded.
 */
public final class Mapping {
  /** The key that chooses a language. */
  public static final Key<String> LANG =
      Key.choice("lang", "", Languages.CODES, "The language of the terms.");

  /** Hyper's own graph model. */
  public static final Mapping DEFAULT = ofSpace("");

  private final String space;
  private final Optional<UserGraph> user;
  private final Label term;
  private final RelationshipType isA;
  private final RelationshipType evidence;
  private final @Nullable Long owner;

  private Mapping(String space, Optional<UserGraph> user) {
    this.space = space;
    this.user = user;
    term = label("Term");
    isA = RelationshipType.withName(user.map(UserGraph::writeType).orElse("ISA"));
    evidence = type("EVIDENCE");
    owner = user.map(graph -> new ContentHash().add(graph.lang()).add(space).finish()).orElse(null);
  }

  /** The mapping that the settings describe. */
  public static Mapping of(Settings settings) {
    return UserGraph.of(settings)
        .map(user -> new Mapping(user.space(), Optional.of(user)))
        .orElse(DEFAULT);
  }

  /** Hyper's nodes in a space, without the user's. */
  public static Mapping ofSpace(String space) {
    return new Mapping(space, Optional.empty());
  }

  /** Parts one user's graph's records from another's. It is empty for Hyper's own graph model. */
  public String space() {
    return space;
  }

  public Optional<UserGraph> user() {
    return user;
  }

  /** The languages that it can hold. */
  public List<String> languages() {
    return user.map(graph -> List.of(graph.lang())).orElse(Languages.CODES);
  }

  /** Whether both write the same edges, and so share their evidence and models. */
  public boolean hasOwnerOf(Mapping other) {
    return Objects.equals(owner, other.owner);
  }

  public Label term() {
    return term;
  }

  public Label category() {
    return label("Category");
  }

  public Label label(RowKind kind) {
    return label(kind.labelName());
  }

  public RelationshipType placedIn() {
    return RelationshipType.withName(user.map(UserGraph::placedType).orElse(UserGraph.PLACED_IN));
  }

  public RelationshipType notPlacedIn() {
    return RelationshipType.withName("NOT_" + placedIn().name());
  }

  /** A loop on a tag that is the type of every listing that has it. */
  public RelationshipType typeRule() {
    return type("TYPE_RULE");
  }

  /** Whether a decision is a standing rule on a category, and not about one pair. */
  public boolean isRule(Relationship decision) {
    return decision.isType(topicRule()) || decision.isType(typeRule());
  }

  /** The types of placements, and of the decisions that only listings have. */
  public RelationshipType[] catalogueTypes() {
    return new RelationshipType[] {placedIn(), notPlacedIn(), typeRule()};
  }

  public RelationshipType evidence() {
    return evidence;
  }

  public RelationshipType isA() {
    return isA;
  }

  public RelationshipType notIsA() {
    return RelationshipType.withName("NOT_" + isA.name());
  }

  public RelationshipType mergedInto() {
    return type("MERGED_INTO");
  }

  /** Between two names that a curator has parted for good. */
  public RelationshipType notMerged() {
    return type("NOT_MERGED");
  }

  public RelationshipType senseOf() {
    return type("SENSE_OF");
  }

  public RelationshipType topicRule() {
    return type("TOPIC_RULE");
  }

  /** The types of edges and decisions, which may lie between a user's own nodes. */
  public RelationshipType[] taxonomyTypes() {
    return new RelationshipType[] {
      isA, notIsA(), mergedInto(), notMerged(), topicRule(), senseOf()
    };
  }

  /** The type under which Hyper writes a link. */
  public RelationshipType type(LinkType link) {
    return type(link.typeName());
  }

  /** Every type that is read as a link: Hyper's, and the user's. */
  public RelationshipType[] types(LinkType link) {
    Stream<String> users = user.stream().flatMap(graph -> graph.types(link).stream()).distinct();
    return Stream.concat(Stream.of(type(link)), users.map(RelationshipType::withName))
        .toArray(RelationshipType[]::new);
  }

  /** The number on a relationship of one of those types, or 1 if it has none. */
  public float value(LinkType link, Relationship relationship) {
    String property = link.property().orElse(null);
    if (property == null) {
      return 1;
    }
    if (user.isPresent() && !relationship.isType(type(link))) {
      property = user.get().similarityProperty().orElse(property);
    }
    return Values.number(relationship, property, 1);
  }

  /** What stands for a language on the nodes of models, so that each space has its own. */
  public String partition(String language) {
    return space.isEmpty()
        ? language
        : language + "-" + Long.toHexString(new ContentHash().add(space).finish());
  }

  /** Whether one of Hyper's nodes belongs to this space. */
  public boolean isInSpace(Node node) {
    return space.isEmpty() || space.equals(node.getProperty(Property.SPACE, null));
  }

  /**
   * Marks a relationship as this mapping's. A user's own may have any other property of Hyper's.
   */
  public void sign(PropertySetter relationship) {
    if (owner != null) {
      relationship.set(Property.SIGNATURE, owner);
    }
  }

  /** Whether this value of {@link Property#SIGNATURE} is the one that {@link #sign} gives. */
  public boolean isSignature(@Nullable Object signature) {
    return Objects.equals(owner, signature);
  }

  private Label label(String name) {
    return Label.label(space.isEmpty() ? name : "Hyper" + name);
  }

  private RelationshipType type(String name) {
    return RelationshipType.withName(space.isEmpty() ? name : "HYPER_" + name);
  }
}
