package hyper.loaders.load;

import hyper.core.findings.Finding;
import hyper.core.findings.Harvest;
import hyper.core.findings.Statement;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import java.util.List;
import java.util.function.Function;

/** A kind of table whose rows add up like mined findings. */
record PairTable(TableKind columns, Finding.Kind kind, Function<Row, Statement> statement) {
  static PairTable of(LoadKind kind) {
    return switch (kind) {
      case TERMS ->
          new PairTable(
              TableKind.TERMS, Finding.Kind.TERM, row -> Statement.of(row.text("term"), "", 1));
      case CATEGORIES ->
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
      case LINK_LABELS ->
          new PairTable(
              TableKind.LINK_LABELS,
              Finding.Kind.LINK_LABEL,
              row -> Statement.of(row.text("label"), row.text("target"), count(row)));
      case CO_HYPONYMS ->
          new PairTable(
              TableKind.CO_HYPONYMS,
              Finding.Kind.CO_HYPONYM,
              row -> Statement.of(row.text("term"), row.text("other"), count(row)));
      case EVIDENCE ->
          new PairTable(TableKind.EVIDENCE, Finding.Kind.EVIDENCE, PairTable::evidence);
      default -> throw new IllegalArgumentException(kind + " is no table of pairs.");
    };
  }

  /** Adds a row to the harvest, or says in the tally why it is left out. */
  void add(Row row, long number, Harvest harvest, Tally tally) {
    if (row.has("count") && row.count("count") == 0) {
      tally.skip("rows with a count of 0", row.place());
      return;
    }
    String reason =
        switch (harvest.add(kind, statement.apply(row), number)) {
          case KEPT -> "";
          case BLANK -> "rows with a blank term";
          case TOO_LONG -> "rows with a term of over " + Harvest.MAX_TERM + " characters";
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
