package hyper.loaders.mining;

import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.findings.Statement;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import java.util.List;
import java.util.function.Function;

/** A kind of table whose rows add up like mined findings. */
record PairTable(TableKind columns, Finding.Kind kind, Function<Row, Statement> statement) {
  static PairTable of(Finding.Kind kind) {
    return switch (kind) {
      case TERM ->
          new PairTable(
              TableKind.TERMS, Finding.Kind.TERM, row -> Statement.of(row.text("term"), "", 1));
      case CATEGORY ->
          new PairTable(
              TableKind.CATEGORIES,
              Finding.Kind.CATEGORY,
              row -> Statement.of(row.text("term"), row.text("category"), 1));
      case TAXONOMY ->
          new PairTable(
              TableKind.TAXONOMY,
              Finding.Kind.TAXONOMY,
              row -> Statement.of(row.text("hyponym"), row.text("hypernym"), 1));
      case SIMILARITY ->
          new PairTable(
              TableKind.SIMILARITY,
              Finding.Kind.SIMILARITY,
              row -> Statement.of(row.text("term"), row.text("other"), row.number("similarity")));
      case LINK_LABEL ->
          new PairTable(
              TableKind.LINK_LABELS,
              Finding.Kind.LINK_LABEL,
              row -> Statement.of(row.text("label"), row.text("target"), count(row)));
      case CO_HYPONYM ->
          new PairTable(
              TableKind.CO_HYPONYMS,
              Finding.Kind.CO_HYPONYM,
              row -> Statement.of(row.text("term"), row.text("other"), count(row)));
      case EVIDENCE ->
          new PairTable(TableKind.EVIDENCE, Finding.Kind.EVIDENCE, PairTable::evidence);
      default -> throw new IllegalArgumentException(kind + " is no table of pairs.");
    };
  }

  /** A row's terms as one text. */
  String terms(Row row) {
    Statement said = statement.apply(row);
    return said.first() + "\n" + said.second();
  }

  /** Adds a row to the collector, or says in the tally why it is left out. */
  void add(Row row, long number, FindingCollector collector, Tally tally) {
    if (row.has("count") && row.count("count") == 0) {
      tally.skip("rows with a count of 0", row.place());
      return;
    }
    String reason =
        switch (collector.add(kind, statement.apply(row), number)) {
          case KEPT -> "";
          case BLANK -> "rows with a blank term";
          case TOO_LONG -> "rows with a term of over " + FindingCollector.MAX_TERM + " characters";
          case SELF -> "rows that pair a term with itself";
        };
    if (!reason.isEmpty()) {
      tally.skip(reason, row.place());
    }
  }

  private static Statement evidence(Row row) {
    return new Statement(
        row.text("hyponym"),
        row.text("hypernym"),
        row.text("pattern"),
        count(row),
        row.has("example") ? List.of(row.text("example")) : List.of(),
        row.has("document") ? List.of(row.text("document")) : List.of());
  }

  private static double count(Row row) {
    return (double) row.count("count");
  }
}
