package hyper.loaders.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that a database holds, in a form that does not depend on how it was written. */
final class WholeGraph {
  private static final List<String> PARTS =
      List.of(
          "MATCH (n:!HyperRoot) RETURN labels(n), n {.*, changedAt: null}",
          "MATCH (a)-[r]->(b) RETURN a.key, type(r), b.key, properties(r)",
          "SHOW INDEXES YIELD type, entityType, labelsOrTypes, properties, state",
          "SHOW CONSTRAINTS YIELD name");

  private WholeGraph() {}

  static List<String> of(Database database) {
    List<String> rows = new ArrayList<>();
    PARTS.forEach(part -> database.stream(part, Map.of(), row -> rows.add(row.toString())));
    return rows.stream().sorted().toList();
  }
}
