package hyper.loaders.tree;

import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads trees from the direct edges that hyper.taxonomy gives, a level at a time.
 *
 * @param config its keys that select a language, a profile or a category's part
 * @param depth the most levels below the root
 * @param width the most subclasses of one class, largest first
 * @param products in and below each class, by language and then by key
 */
public record ClassTreeReader(
    Database database,
    Map<String, Object> config,
    int depth,
    int width,
    Map<String, Map<String, Long>> products) {
  /** No class is opened once a tree has this many. */
  private static final int MAX_CLASSES = 2000;

  private static final int EXAMPLES = 5;

  private static final String LEVEL =
      """
      WITH $config AS config
      CALL hyper.taxonomy(config{.*, lang: $lang, parents: $keys}) YIELD key AS child, term, size, hypernyms
      UNWIND hypernyms AS edge
      WITH edge.key AS key, child, term, size, edge.score AS score,
        edge.kind <> 'instance' OR (size > 0 AND edge.transitive) AS isClass
      ORDER BY coalesce($products[child], 0) DESC, size DESC, score DESC, child
      WITH key, isClass, count(*) AS total, collect([child, term, score]) AS children
      RETURN key, isClass, total, children[..CASE WHEN isClass THEN $width ELSE $examples END] AS children
      ORDER BY key""";

  /** The roots of a whole taxonomy, which the plugin finds without reading every edge. */
  private static final String ROOTS =
      """
      WITH $config AS config
      CALL hyper.children(null, config{.*, limit: 1000000}) YIELD lang, key, term, size
      """;

  /** The roots of the selected edges. */
  private static final String ROOTS_OF_PART =
      """
      WITH $config AS config
      CALL hyper.taxonomy(config{.*, classesOnly: true}) YIELD lang, key, term, size, hypernyms
      WHERE hypernyms = []
      """;

  /** Follows one of those, and keeps the largest roots of each language. */
  private static final String LARGEST =
      """
      WITH lang, key, term ORDER BY coalesce($products[lang][key], 0) DESC, size DESC, key
      WITH lang, collect([key, term])[..$width] AS tops
      UNWIND tops AS top
      RETURN lang, top[0] AS key, top[1] AS name""";

  /** The tops of the edges under a category, by how many of those edges end in them. */
  private static final String TOPS_WITHIN =
      """
      CALL hyper.taxonomy($config) YIELD lang, key, term, hypernyms
      UNWIND [[key, term, 0, size(hypernyms)]] + [edge IN hypernyms | [edge.key, edge.term, 1, 0]] AS end
      WITH lang, end[0] AS key, end[1] AS term, sum(end[2]) AS members, sum(end[3]) AS hypernyms
      WHERE hypernyms = 0
      WITH lang, key, term ORDER BY members DESC, key
      WITH lang, collect([key, term])[..$width] AS tops
      UNWIND tops AS top
      RETURN lang, top[0] AS key, top[1] AS name""";

  public ClassTreeReader(
      Database database,
      Map<String, Object> config,
      int depth,
      int width,
      List<ProductCounts> catalogues) {
    this(
        database,
        config,
        depth,
        width,
        catalogues.stream().collect(Collectors.toMap(ProductCounts::lang, ProductCounts::byKey)));
  }

  /** The tree below a term, in each language where something is a kind of it. */
  public List<ClassTree> below(String term) {
    // Among the edges into one term, that term is the only top.
    Map<String, Object> edgesIntoIt = new HashMap<>(config);
    edgesIntoIt.put("parents", List.of(term));
    return grow(ROOTS_OF_PART + LARGEST, edgesIntoIt);
  }

  /** The trees below the largest classes that have no hypernym. */
  public List<ClassTree> tops() {
    if (config.containsKey("within")) {
      return grow(TOPS_WITHIN, config);
    }
    boolean whole = Set.of("lang", "profile").containsAll(config.keySet());
    return grow((whole ? ROOTS : ROOTS_OF_PART) + LARGEST, config);
  }

  private List<ClassTree> grow(String tops, Map<String, Object> selection) {
    return database
        .query(tops, Map.of("config", selection, "width", width, "products", products))
        .rows()
        .stream()
        .sorted(Comparator.comparing(top -> top.text("lang")))
        .map(this::grow)
        .toList();
  }

  private ClassTree grow(Table.Row top) {
    String lang = top.text("lang");
    Branch root = new Branch(top.text("key"), top.text("name"));
    Map<String, Branch> branches = new HashMap<>(Map.of(root.key, root));
    List<String> level = List.of(root.key);
    for (int i = 0; !level.isEmpty(); i++) {
      // The last level is read too, for the counts of what lies below it.
      level = open(lang, level, i < depth ? width : 0, branches);
    }
    Map<String, Long> counts = products.getOrDefault(lang, Map.of());
    branches.forEach((key, branch) -> branch.products = counts.getOrDefault(key, 0L));
    return new ClassTree(lang, root);
  }

  /** Hangs up to so many children on each class of a level, and returns the new ones. */
  private List<String> open(
      String lang, List<String> level, int most, Map<String, Branch> branches) {
    List<String> next = new ArrayList<>();
    Map<String, Object> parameters =
        Map.of(
            "lang",
            lang,
            "keys",
            level,
            "width",
            most,
            "examples",
            EXAMPLES,
            "config",
            config,
            "products",
            products.getOrDefault(lang, Map.of()));
    for (Table.Row row : database.query(LEVEL, parameters).rows()) {
      Branch parent = Objects.requireNonNull(branches.get(row.text("key")));
      List<List<?>> children =
          row.list("children").stream().<List<?>>map(List.class::cast).toList();
      if (!row.flag("isClass")) {
        parent.instances = row.integer("total");
        parent.examples = children.stream().map(child -> String.valueOf(child.get(1))).toList();
        continue;
      }
      parent.hidden = row.integer("total");
      for (List<?> child : children) {
        String key = String.valueOf(child.get(0));
        if (!branches.containsKey(key) && branches.size() < MAX_CLASSES) {
          branches.put(key, new Branch(key, String.valueOf(child.get(1))));
          next.add(key);
        }
        Branch branch = branches.get(key);
        if (branch != null) {
          branch.offer(parent, ((Number) child.get(2)).doubleValue());
          parent.hidden--;
        }
      }
    }
    return next;
  }
}
