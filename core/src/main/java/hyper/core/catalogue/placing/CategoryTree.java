package hyper.core.catalogue.placing;

import hyper.core.HyperException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A user's own, fixed set of categories. Immutable.
 *
 * <p>Within this package a category is a <em>node</em>: its index in the order of the ids. One
 * further node, the {@link #root}, is the parent of the categories at the top.
 */
public final class CategoryTree {
  /** The most levels that a tree may have. Google's has seven. */
  public static final int MAX_DEPTH = 50;

  private final List<Category> categories;
  private final Map<String, Integer> nodes = new HashMap<>();
  private final int[] parents;
  private final int[] descendants;
  private final int[][] paths;

  private CategoryTree(List<Category> given) {
    categories = given.stream().sorted(Comparator.comparing(Category::id)).toList();
    for (Category category : categories) {
      if (nodes.putIfAbsent(category.id(), nodes.size()) != null) {
        throw new HyperException(
            "Two categories have the id '" + category.id() + "': give each an id of its own.");
      }
    }
    parents = categories.stream().mapToInt(this::findParent).toArray();
    paths = new int[size()][];
    Arrays.setAll(paths, this::findPath);
    descendants = new int[size()];
    for (int[] path : paths) {
      for (int level = 0; level < path.length - 1; level++) {
        descendants[path[level]]++;
      }
    }
  }

  /**
   * The tree of these categories, whose order does not matter.
   *
   * @throws HyperException for a repeated id, an unknown parent, a cycle or too many levels
   */
  public static CategoryTree of(List<Category> categories) {
    return new CategoryTree(categories);
  }

  /** Every category, in the order of the ids. */
  public List<Category> categories() {
    return categories;
  }

  public int size() {
    return categories.size();
  }

  public boolean contains(String id) {
    return nodes.containsKey(id);
  }

  /** The names from the top down to this category, joined by {@code " > "}. */
  public String path(String id) {
    return Arrays.stream(paths[node(id)]).mapToObj(this::name).collect(Collectors.joining(" > "));
  }

  /** The id of the category's parent; empty for a category at the top. */
  public Optional<String> parent(String id) {
    return Optional.ofNullable(categories.get(node(id)).parentId());
  }

  int node(String id) {
    Integer node = nodes.get(id);
    if (node == null) {
      throw new HyperException(
          "The tree has no category with the id '" + id + "': add it, or use another.");
    }
    return node;
  }

  int root() {
    return size();
  }

  String id(int node) {
    return categories.get(node).id();
  }

  String name(int node) {
    return categories.get(node).name();
  }

  int parentOf(int node) {
    return parents[node];
  }

  /** How many categories lie below a node. */
  int descendants(int node) {
    return descendants[node];
  }

  /** The nodes from the top down to this one, without the root. */
  int[] pathTo(int node) {
    return paths[node];
  }

  /**
   * The number of a category's <em>branch</em>: all that shares the first two levels of its path. A
   * branch of one category has that category's number, and other branches come after all nodes.
   */
  int branchOf(int node) {
    int[] path = paths[node];
    return path.length == 1 || descendants[path[1]] == 0 ? node : size() + path[1];
  }

  /** Whether a node is the other one, or lies below it. */
  boolean isWithin(int node, int other) {
    int level = paths[other].length - 1;
    return level < paths[node].length && paths[node][level] == other;
  }

  private int findParent(Category category) {
    String parentId = category.parentId();
    if (parentId != null && !contains(parentId)) {
      throw new HyperException(
          "The category %s has the parent '%s', which the tree lacks: add it."
              .formatted(describe(category), parentId));
    }
    return parentId == null ? root() : node(parentId);
  }

  private int[] findPath(int node) {
    int depth = 0;
    for (int above = node; above != root(); above = parents[above]) {
      if (++depth > MAX_DEPTH) {
        throw endless(node);
      }
    }
    int[] path = new int[depth];
    for (int above = node; above != root(); above = parents[above]) {
      path[--depth] = above;
    }
    return path;
  }

  /** Tells a cycle from a path that is only too long, and names a category on the cycle. */
  private HyperException endless(int node) {
    int above = node;
    for (int steps = 0; steps < size() && above != root(); steps++) {
      above = parents[above];
    }
    return new HyperException(
        above == root()
            ? "The category %s is more than %d levels deep: flatten the tree."
                .formatted(describe(categories.get(node)), MAX_DEPTH)
            : "The tree has a cycle: the category %s lies below itself. Give it another parent."
                .formatted(describe(categories.get(above))));
  }

  private static String describe(Category category) {
    return "'" + category.name() + "' (id '" + category.id() + "')";
  }
}
