package hyper.loaders.evaluate;

import hyper.core.HyperException;
import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.GoldTerm;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.TableOptions;
import hyper.readers.table.Tables;
import java.util.ArrayList;
import java.util.List;

/** The rows of a gold file. Its columns tell whether they are pairs or terms; never both. */
public record Gold(List<GoldPair> pairs, List<GoldTerm> terms) {
  public static Gold read(Input input, Tally tally) {
    return read(input, TableOptions.DEFAULTS, tally);
  }

  static Gold read(Input input, TableOptions options, Tally tally) {
    List<Row> rows = new ArrayList<>();
    Tables.open(input, List.of(TableKind.GOLD_PAIRS, TableKind.GOLD_TERMS), options, tally)
        .forEach(rows::add);
    if (rows.isEmpty()) {
      throw new HyperException(
          "%s has no rows to measure on. Give it the columns %s, or else %s."
              .formatted(
                  input.name(), TableKind.GOLD_PAIRS.describe(), TableKind.GOLD_TERMS.describe()));
    }
    return rows.get(0).kind().equals(TableKind.GOLD_PAIRS)
        ? new Gold(rows.stream().map(Gold::pair).toList(), List.of())
        : new Gold(List.of(), rows.stream().map(Gold::term).toList());
  }

  private static GoldPair pair(Row row) {
    return new GoldPair(
        row.text("hyponym"),
        row.text("hypernym"),
        row.label("label"),
        row.has("fold") ? Long.toString(row.count("fold")) : "");
  }

  private static GoldTerm term(Row row) {
    return new GoldTerm(row.text("term"), row.list("accepted"));
  }
}
