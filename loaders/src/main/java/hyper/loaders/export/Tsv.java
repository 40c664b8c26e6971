package hyper.loaders.export;

import hyper.core.HyperException;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Tables that {@code hyper load taxonomy} and {@code hyper load decisions} take back. */
record Tsv(PrintWriter out) {
  private static final List<String> COLUMNS =
      List.of("hyponym", "hypernym", "score", "kind", "origin", "lang");

  private static final String DECISIONS =
      """
      CALL hyper.decisions($config) YIELD hyponym, hypernym, label, by, at, lang
      RETURN hyponym, hypernym, label, by, at, lang""";

  void write(Concepts concepts) {
    Rows rows = Format.TSV.printer(out);
    concepts.send(
        () -> rows.columns(COLUMNS),
        concept -> concept.edges().forEach(edge -> row(concept, edge, rows)));
  }

  private static void row(Concept from, Concept.Edge edge, Rows rows) {
    rows.row(
        Arrays.<Object>asList(
            from.name(), edge.name(), edge.score(), edge.kind(), edge.origin(), from.lang()));
  }

  void writeDecisions(Database database, Map<String, Object> config) {
    Table decisions = database.query(DECISIONS, Map.of("config", config));
    // A file is loaded in one language, so a mixed one would not come back unchanged.
    if (decisions.rows().stream().map(row -> row.text("lang")).distinct().count() > 1) {
      throw new HyperException(
          "There are decisions in several languages: export each with its own --lang.");
    }
    decisions.sendTo(Format.TSV.printer(out));
  }
}
