package hyper.loaders.export;

import hyper.loaders.console.Rows;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The edges as a table that {@code hyper load taxonomy} takes back. Those of a profile also have
 * the ids of the user's nodes.
 */
record EdgeTable(Rows rows) {
  private static final List<String> COLUMNS =
      List.of("hyponym", "hypernym", "score", "kind", "origin", "lang", "hyponymId", "hypernymId");

  void write(Concepts concepts) {
    int width =
        concepts.config().containsKey("profile") ? COLUMNS.size() : COLUMNS.indexOf("hyponymId");
    concepts.send(
        () -> rows.columns(COLUMNS.subList(0, width)),
        concept ->
            concept.edges().forEach(edge -> rows.row(cells(concept, edge).subList(0, width))));
    rows.end();
  }

  private static List<@Nullable Object> cells(Concept from, Concept.Edge edge) {
    return Arrays.<@Nullable Object>asList(
        from.name(),
        edge.name(),
        edge.score(),
        edge.kind(),
        edge.origin(),
        from.lang(),
        from.nodeId(),
        edge.nodeId());
  }
}
