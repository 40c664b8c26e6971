package hyper.procedures.store;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Node;

/** Where a user's own graph holds its terms, and what Hyper may write to it. */
public record UserGraph(
    String lang,
    Optional<String> langProperty,
    List<String> termLabels,
    List<String> categoryLabels,
    List<String> idProperties,
    List<String> nameProperties,
    List<String> textProperties,
    Optional<String> embeddingProperty,
    List<String> categoryTypes,
    List<String> similarityTypes,
    Optional<String> similarityProperty,
    String writeType,
    boolean createClasses,
    List<String> treeLabels,
    List<String> treeTypes,
    String placedType,
    Optional<Boolean> listings,
    Map<String, Object> config) {
  static final String PLACED_IN = "PLACED_IN";

  private static final Key<List<String>> TERM_LABEL =
      Key.texts("termLabel", "The labels of your own nodes that are to get classes.");
  private static final Key<List<String>> CATEGORY_LABEL =
      Key.texts("categoryLabel", "The labels of your tags or categories.");
  private static final Key<String> LANG_PROPERTY =
      Key.text("langProperty", "", "A node is left out if this property names another language.");
  private static final Key<List<String>> ID_PROPERTY =
      Key.texts(
          "idProperty",
          "A node's id is the first of these that it has. It tells nodes of one name apart.");
  private static final Key<List<String>> NAME_PROPERTY =
      Key.texts(
          "nameProperty", "A node's name is the first of these that it has; name by default.");
  private static final Key<List<String>> TEXT_PROPERTY =
      Key.texts("textProperty", "The properties that hyper.mine reads.");
  private static final Key<String> EMBEDDING_PROPERTY =
      Key.text("embeddingProperty", "", "The property that holds a node's vector.");
  private static final Key<List<String>> CATEGORY_TYPE =
      Key.texts("categoryType", "The relationship types that lead from a node to its tags.");
  private static final Key<List<String>> SIMILARITY_TYPE =
      Key.texts("similarityType", "The relationship types that join similar nodes.");
  private static final Key<String> SIMILARITY_PROPERTY =
      Key.text("similarityProperty", "", "Their property that says how similar, from 0 to 1.");
  private static final Key<String> WRITE_TYPE =
      Key.text("writeType", "ISA", "The relationship type to write.");
  private static final Key<Boolean> CREATE_CLASSES =
      Key.flag("createClasses", false, "Create a node for a class that has none.");

  private static final Key<List<String>> TREE_LABEL =
      Key.texts("treeLabel", "The labels of the categories that products are placed in.");
  private static final Key<List<String>> TREE_TYPE =
      Key.texts("treeType", "The relationship types between such a category and its parent.");
  private static final Key<String> PLACED_TYPE =
      Key.text("placedType", PLACED_IN, "The relationship type from a product to its category.");

  private static final Key<Boolean> LISTINGS =
      Key.flag(
              "listings",
              false,
              "Whether the nodes of termLabel are a shop's products, and not terms.")
          .withDefaultText("true with treeLabel, or if their names look like a shop's titles");

  /** The keys that describe it. */
  public static final List<Key<?>> KEYS =
      List.of(
          TERM_LABEL,
          CATEGORY_LABEL,
          LANG_PROPERTY,
          ID_PROPERTY,
          NAME_PROPERTY,
          TEXT_PROPERTY,
          EMBEDDING_PROPERTY,
          CATEGORY_TYPE,
          SIMILARITY_TYPE,
          SIMILARITY_PROPERTY,
          WRITE_TYPE,
          CREATE_CLASSES,
          TREE_LABEL,
          TREE_TYPE,
          PLACED_TYPE,
          LISTINGS);

  /** Those and the language: all that {@link #config} holds. */
  public static final List<Key<?>> CONFIG =
      Stream.concat(Stream.of(Mapping.LANG), KEYS.stream()).toList();

  /** The graph that the settings describe, if they give any of its keys. */
  public static Optional<UserGraph> of(Settings settings) {
    if (KEYS.stream().noneMatch(settings::isGiven)) {
      return Optional.empty();
    }

    UserGraph graph =
        new UserGraph(
            settings.get(Mapping.LANG),
            name(settings, LANG_PROPERTY),
            settings.get(TERM_LABEL),
            settings.get(CATEGORY_LABEL),
            settings.get(ID_PROPERTY).stream().filter(property -> !property.isEmpty()).toList(),
            settings.get(NAME_PROPERTY).isEmpty() ? List.of("name") : settings.get(NAME_PROPERTY),
            settings.get(TEXT_PROPERTY),
            name(settings, EMBEDDING_PROPERTY),
            settings.get(CATEGORY_TYPE),
            settings.get(SIMILARITY_TYPE),
            name(settings, SIMILARITY_PROPERTY),
            settings.get(WRITE_TYPE),
            settings.get(CREATE_CLASSES),
            settings.get(TREE_LABEL),
            settings.get(TREE_TYPE),
            settings.get(PLACED_TYPE),
            settings.given(LISTINGS),
            settings.only(CONFIG).given());
    if (graph.labels().isEmpty()) {
      throw new HyperException("Say which of your nodes to read: add 'termLabel', or 'profile'.");
    }
    if (graph.lang.isEmpty()) {
      throw new HyperException(
          "Say which language your nodes are in: add 'lang' with " + Mapping.LANG.expected() + ".");
    }
    if (graph.writeType.isBlank() || graph.types().contains(graph.writeType)) {
      throw new HyperException(
          "'writeType' must be a name other than those of 'categoryType' and 'similarityType'.");
    }
    if (graph.placedType.isBlank()
        || Stream.of(graph.types(), graph.treeTypes, List.of(graph.writeType))
            .anyMatch(types -> types.contains(graph.placedType))) {
      throw new HyperException("'placedType' must be a name that no other key has.");
    }
    if (graph.treeLabels.isEmpty() && !graph.treeTypes.isEmpty()) {
      throw new HyperException("'treeType' needs 'treeLabel', the label of your tree's nodes.");
    }
    return Optional.of(graph);
  }

  /** The labels, those of categories first. */
  public List<String> labels() {
    return Stream.concat(categoryLabels.stream(), termLabels.stream()).distinct().toList();
  }

  /** The relationship types that are read. */
  public List<String> types() {
    return Stream.concat(categoryTypes.stream(), similarityTypes.stream()).toList();
  }

  /** The relationship types that are read as one kind of link. */
  List<String> types(LinkType link) {
    return switch (link) {
      case CATEGORY -> categoryTypes;
      case SIMILAR -> similarityTypes;
      default -> List.of();
    };
  }

  /** Whether the node names this language (ja, JA or ja-JP), or none, as a shared tag may. */
  public boolean isInLanguage(Node node) {
    String named = langProperty.map(property -> Values.text(node, property).strip()).orElse("");
    return named.isEmpty() || named.split("[-_]", 2)[0].equalsIgnoreCase(lang);
  }

  /** The node's name, or the empty string. */
  public String name(Node node) {
    for (String property : nameProperties) {
      Object value = node.getProperty(property, null);
      if ((value instanceof String || value instanceof Number) && !value.toString().isBlank()) {
        return value.toString().strip();
      }
    }
    return "";
  }

  /** The value of the node's id property, or the empty string. */
  public String id(Node node) {
    for (String property : idProperties) {
      String id = Values.text(node, property);
      if (!id.isEmpty()) {
        return id;
      }
    }
    return "";
  }

  /** The node's text, a paragraph a line. */
  public String text(Node node) {
    return textProperties.stream()
        .flatMap(property -> Values.items(node.getProperty(property, null)).stream())
        .map(String::valueOf)
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** The node's embedding, which is empty if it has none. */
  public float[] vector(Node node) {
    return embeddingProperty.map(property -> Values.floats(node, property)).orElse(new float[0]);
  }

  /** Mappings of one language that have the same space share their edges, evidence and models. */
  String space() {
    return labels().stream()
        .sorted()
        .collect(Collectors.joining("|", "(:", ")-[:" + writeType + "]"));
  }

  private static Optional<String> name(Settings settings, Key<String> key) {
    return Optional.of(settings.get(key)).filter(name -> !name.isEmpty());
  }
}
