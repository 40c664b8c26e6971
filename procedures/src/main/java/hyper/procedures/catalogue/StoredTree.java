package hyper.procedures.catalogue;

import hyper.core.HyperException;
import hyper.core.catalogue.CategoryPath;
import hyper.core.catalogue.placing.Category;
import hyper.core.catalogue.placing.CategoryTree;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.neo4j.graphdb.Node;

/** One language's tree: a user's own categories and the loaded ones, with their nodes. */
public final class StoredTree {

  private final Mapping mapping;
  private final Language language;
  private final Map<String, Category> categories = new TreeMap<>();
  private final Map<String, Long> nodes = new HashMap<>();
  private final Map<Long, String> idOfNode = new HashMap<>();
  private final Map<Long, String> pathOfNode = new HashMap<>();
  private final Map<String, String> idOfPath = new HashMap<>();
  private final Map<String, Optional<String>> found = new HashMap<>();
  private final Map<String, List<String>> byNameKey = new HashMap<>();
  private final CategoryTree tree;

  /**
   * Reads the tree.
   *
   * @param otherwise the paths that make the tree if the graph has none
   */
  public StoredTree(TermIndex index, Supplier<Stream<String>> otherwise) {
    Store store = index.store();
    mapping = store.mapping();
    language = Languages.of(index.lang());
    store
        .mapping()
        .user()
        .ifPresent(user -> new UserTree(store, user).read().forEach(this::addOwn));
    Map<String, String> paths = new TreeMap<>();
    RowNodes rows = new RowNodes(store.tx(), store.mapping(), index.lang(), RowKind.CATEGORY);
    LoadSet committed = LoadSet.committed(store.tx(), index.lang());
    if (!rows.isEmpty()) {
      store.scan(
          rows.all(),
          node -> {
            String id = Values.text(node, Property.ID);
            note(id, Ids.of(node));
            pathOfNode.put(Ids.of(node), Values.text(node, Property.PATH));
            rows.read(node, committed)
                .ifPresent(row -> paths.put(id, String.valueOf(row.get(Property.PATH))));
          });
    }
    if (paths.isEmpty() && categories.isEmpty()) {
      otherwise.get().filter(path -> !path.isEmpty()).forEach(path -> paths.put(path, path));
    }
    paths.forEach((id, path) -> idOfPath.putIfAbsent(path, id));
    paths.forEach((id, path) -> add(id, CategoryPath.of(path)));
    tree = CategoryTree.of(List.copyOf(categories.values()));
    categories.keySet().forEach(id -> idOfPath.putIfAbsent(tree.path(id), id));
  }

  /** The tree that a language has now. If it has none of its own, this reads all its listings. */
  public static StoredTree of(TermIndex index) {
    return new StoredTree(
        index,
        () -> new Listings(index).collect(listing -> Stream.of(listing.category())).stream());
  }

  /** Whether a name in a call means a category and not a type: it is a path, or an id after a #. */
  public static boolean meansCategory(String name) {
    return CategoryPath.hasSeparator(name) || name.strip().startsWith(StoredListing.BY_ID);
  }

  /**
   * What a caller names a category by: its path, or its id if another has the same path. A path of
   * one name needs a mark to tell it from a type.
   */
  public String callName(EdgeEnd category) {
    String path = meansCategory(category.name()) ? category.name() : "> " + category.name();
    return tree.contains(category.id()) && !find(path).equals(Optional.of(category.id()))
        ? StoredListing.BY_ID + category.id()
        : path;
  }

  /** The node of a category that only a path implies, which is made when it is first needed. */
  public static Node findOrCreate(RowNodes rows, EdgeEnd category) {
    return rows.find(category.id())
        .orElseGet(
            () ->
                rows.create(
                    category.id(),
                    Map.of(
                        Property.NAME,
                        CategoryPath.of(category.name()).name(),
                        Property.PATH,
                        category.name())));
  }

  /** A category's node as the end of a placement, even if it has left the tree. */
  public EdgeEnd end(Node node) {
    return idOf(Ids.of(node))
        .map(this::end)
        .filter(end -> end.node() == Ids.of(node))
        .orElseGet(() -> endOf(mapping, node));
  }

  /** The same without reading the tree. A user's own category then has its name for a path. */
  public static EdgeEnd endOf(Mapping mapping, Node node) {
    Optional<UserGraph> user =
        mapping.user().filter(any -> !node.hasLabel(mapping.label(RowKind.CATEGORY)));
    return new EdgeEnd(
        Ids.of(node),
        user.map(graph -> graph.name(node)).orElse(Values.text(node, Property.PATH)),
        user.map(graph -> graph.id(node)).orElse(Values.text(node, Property.ID)),
        EdgeEnd.Role.CATEGORY);
  }

  public CategoryTree tree() {
    return tree;
  }

  /** A category of the tree, as the end of a placement. */
  public EdgeEnd end(String id) {
    return new EdgeEnd(
        nodes.getOrDefault(id, EdgeEnd.UNMADE), tree.path(id), id, EdgeEnd.Role.CATEGORY);
  }

  /** The id of a node's category, if that is in the tree. A path may have gained another id. */
  public Optional<String> idOf(long node) {
    return Optional.ofNullable(idOfNode.get(node))
        .filter(tree::contains)
        .or(() -> Optional.ofNullable(pathOfNode.get(node)).map(idOfPath::get));
  }

  /**
   * The id of the category that a user means: by its path, by its id with or without a #, or by an
   * end of its path that no other has, in any case, width and script.
   */
  public Optional<String> find(String name) {
    return found.computeIfAbsent(name, this::search);
  }

  /** Whether a name means a node's category, even one that has left the tree. */
  public boolean means(String name, Node node) {
    EdgeEnd own = end(node);
    return find(name).filter(id -> idOf(own.node()).equals(Optional.of(id))).isPresent()
        || own.name().equals(CategoryPath.of(name).toString())
        || name.strip().equals(StoredListing.BY_ID + own.id());
  }

  /** Whether a category is another one, or lies below it. */
  public boolean isWithin(String id, String wider) {
    return lineage(id).anyMatch(wider::equals);
  }

  /** The categories that a curator has rejected for a listing. */
  List<String> rejected(StoredListing listing) {
    return ids(listing.links(EdgeType.PLACEMENT, StoredListing.Standing.REJECTED)).toList();
  }

  /** Where a curator or the user has linked a listing, unless that has been rejected. */
  List<String> linked(StoredListing listing) {
    return allowed(ids(listing.settled(EdgeType.PLACEMENT)), listing);
  }

  /** The same, or else the category that was loaded with it. */
  List<String> settled(StoredListing listing) {
    List<String> linked = linked(listing);
    return !linked.isEmpty() || listing.category().isEmpty()
        ? linked
        : allowed(find(listing.category()).stream(), listing);
  }

  private List<String> allowed(Stream<String> ids, StoredListing listing) {
    return ids.filter(id -> rejected(listing).stream().noneMatch(wider -> isWithin(id, wider)))
        .toList();
  }

  private Stream<String> ids(List<StoredListing.Link> links) {
    return links.stream().flatMap(link -> idOf(link.target()).stream()).sorted();
  }

  /** A category and all above it. */
  private Stream<String> lineage(String id) {
    return Stream.concat(Stream.of(id), tree.parent(id).stream().flatMap(this::lineage));
  }

  /** The same as {@link #find}. There must be one. */
  public String require(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new HyperException(
                    "The tree has no category '%s', or several. %s"
                        .formatted(
                            name,
                            idOfPath.isEmpty()
                                ? "Load a tree first."
                                : "Give its whole path, or its id after a #.")));
  }

  private Optional<String> search(String name) {
    CategoryPath path = CategoryPath.of(name);
    return Optional.ofNullable(idOfPath.get(path.toString()))
        .or(
            () ->
                Stream.of(name, name.replaceFirst("^" + StoredListing.BY_ID, ""))
                    .filter(tree::contains)
                    .findFirst())
        .or(() -> withEnding(path));
  }

  private Optional<String> withEnding(CategoryPath path) {
    if (path.isEmpty()) {
      return Optional.empty();
    }
    if (byNameKey.isEmpty()) {
      categories
          .values()
          .forEach(
              category ->
                  byNameKey
                      .computeIfAbsent(language.key(category.name()), absent -> new ArrayList<>(1))
                      .add(category.id()));
    }
    List<String> keys = keys(path);
    List<String> matches = new ArrayList<>();
    for (String id : byNameKey.getOrDefault(language.key(path.name()), List.of())) {
      List<String> whole = keys(CategoryPath.of(tree.path(id)));
      if (whole.equals(keys)) {
        return Optional.of(id);
      }
      if (whole.size() > keys.size()
          && whole.subList(whole.size() - keys.size(), whole.size()).equals(keys)) {
        matches.add(id);
      }
    }
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }

  private List<String> keys(CategoryPath path) {
    return path.names().stream().map(language::key).toList();
  }

  private void addOwn(long node, Category category) {
    categories.put(category.id(), category);
    note(category.id(), node);
  }

  private void note(String id, long node) {
    nodes.putIfAbsent(id, node);
    idOfNode.put(node, id);
  }

  /** Adds a loaded category. An ancestor that has no row of its own has its path for an id. */
  private void add(String id, CategoryPath path) {
    CategoryPath parent = path.parent();
    if (!parent.isEmpty() && idOfPath.putIfAbsent(parent.toString(), parent.toString()) == null) {
      add(parent.toString(), parent);
    }
    categories.putIfAbsent(id, new Category(id, path.name(), idOfPath.get(parent.toString())));
  }
}
