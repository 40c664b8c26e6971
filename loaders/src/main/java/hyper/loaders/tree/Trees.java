package hyper.loaders.tree;

import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads trees from the direct ISA edges of one language, a level at a time.
 *
 * @param depth the most levels below the root
 * @param width the most subclasses of one class, largest first
 * @param within the keys of hyper.taxonomy that select a category's part, or none
 */
public record Trees(
    Database database, String lang, int depth, int width, Map<String, Object> within) {
  /** No class is opened once a tree has this many. */
  private static final int MAX_CLASSES = 2000;

  private static final int EXAMPLES = 5;

  private static final String LEVEL =
      """
      WITH $within AS within
      CALL hyper.taxonomy(within{.*, lang: $lang, parents: $keys}) YIELD key AS child, term, size, hypernyms
      UNWIND hypernyms AS edge
      WITH edge.key AS key, child, term, size, edge.score AS score, size > 0 OR edge.kind <> 'instance' AS isClass
      ORDER BY size DESC, score DESC, child
      WITH key, isClass, count(*) AS total, collect([child, term, score]) AS children
      RETURN key, isClass, total, children[..CASE WHEN isClass THEN $width ELSE $examples END] AS children
      ORDER BY key""";

  private static final String TOPS =
      """
      MATCH (term:Term {lang: $lang})
      WHERE term.key IS NOT NULL AND (term)<-[:ISA]-() AND NOT (term)-[:MERGED_INTO]->()
        AND NOT (term)-[:ISA {origin: 'extracted'}]->()
      WITH term ORDER BY COUNT { (term)<-[:ISA]-() } DESC, term.key
      CALL (term) {
        CALL hyper.hypernyms(term.name, {lang: $lang, limit: 1}) YIELD hypernym
        RETURN count(hypernym) AS hypernyms
      }
      WITH term WHERE hypernyms = 0
      RETURN term.key AS key, term.name AS name LIMIT $width""";

  /** The tops of the edges under a category, by how many of those edges end in them. */
  private static final String TOPS_WITHIN =
      """
      WITH $within AS within
      CALL hyper.taxonomy(within{.*, lang: $lang}) YIELD key, term, hypernyms
      UNWIND [[key, term, 0, size(hypernyms)]] + [edge IN hypernyms | [edge.key, edge.term, 1, 0]] AS end
      WITH end[0] AS key, end[1] AS name, sum(end[2]) AS members, sum(end[3]) AS hypernyms
      WHERE hypernyms = 0
      RETURN key, name ORDER BY members DESC, key LIMIT $width""";

  /** The tree below a term, if the graph has the term. */
  public Optional<Tree> below(String term) {
    return find(database, lang, term).map(this::grow);
  }

  /** The key and name of a term, or of the one that it was merged into. */
  public static Optional<Table.Row> find(Database database, String lang, String term) {
    Table found =
        database.query(
            """
            MATCH (:Term {lang: $lang, key: hyper.key($term, $lang)})-[:MERGED_INTO*0..]->(term)
            WHERE NOT (term)-[:MERGED_INTO]->()
            RETURN term.key AS key, term.name AS name""",
            Map.of("lang", lang, "term", term));
    return found.rows().stream().findFirst();
  }

  /** The trees below the largest classes that have no hypernym. */
  public List<Tree> tops() {
    Map<String, Object> parameters = Map.of("lang", lang, "width", width, "within", within);
    return database.query(within.isEmpty() ? TOPS : TOPS_WITHIN, parameters).rows().stream()
        .map(this::grow)
        .filter(Tree::hasBranches)
        .toList();
  }

  private Tree grow(Table.Row top) {
    Branch root = new Branch(top.text("key"), top.text("name"));
    Map<String, Branch> branches = new HashMap<>(Map.of(root.key, root));
    List<String> level = List.of(root.key);
    for (int i = 0; !level.isEmpty(); i++) {
      // The last level is read too, for the counts of what lies below it.
      level = open(level, i < depth ? width : 0, branches);
    }
    return new Tree(lang, root);
  }

  /** Hangs up to so many children on each class of a level, and returns the new ones. */
  private List<String> open(List<String> level, int most, Map<String, Branch> branches) {
    List<String> next = new ArrayList<>();
    Map<String, Object> parameters =
        Map.of("lang", lang, "keys", level, "width", most, "examples", EXAMPLES, "within", within);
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
