package hyper.loaders.export;

import hyper.loaders.console.Rows;
import java.util.Arrays;
import java.util.List;

/** The edges as a table that {@code hyper load taxonomy} takes back. */
record EdgeTable(Rows rows) {
  private static final List<String> COLUMNS =
      List.of("hyponym", "hypernym", "score", "kind", "origin", "lang");

  void write(Concepts concepts) {
    concepts.send(
        () -> rows.columns(COLUMNS),
        concept -> concept.edges().forEach(edge -> row(concept, edge)));
    rows.end();
  }

  private void row(Concept from, Concept.Edge edge) {
    rows.row(
        Arrays.<Object>asList(
            from.name(), edge.name(), edge.score(), edge.kind(), edge.origin(), from.lang()));
  }
}
