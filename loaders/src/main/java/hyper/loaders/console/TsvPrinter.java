package hyper.loaders.console;

import hyper.readers.table.Formulas;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a header and rows. Cells are quoted as spreadsheets and {@code hyper load} expect. */
final class TsvPrinter implements Rows {
  private final PrintWriter out;

  TsvPrinter(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void columns(List<String> names) {
    if (!names.isEmpty()) {
      line(names);
    }
  }

  @Override
  public void row(List<@Nullable Object> values) {
    line(values);
  }

  private void line(List<? extends @Nullable Object> values) {
    out.print(
        values.stream()
            .map(value -> quoted(cell(value)))
            .collect(Collectors.joining("\t", "", "\n")));
  }

  private static String cell(@Nullable Object value) {
    return value instanceof String text ? Formulas.guarded(text) : JsonPrinter.cell(value);
  }

  private static String quoted(String cell) {
    boolean ambiguous =
        cell.startsWith("\"") || cell.contains("\t") || cell.contains("\n") || cell.contains("\r");
    return ambiguous ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
  }
}
