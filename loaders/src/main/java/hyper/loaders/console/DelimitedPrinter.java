package hyper.loaders.console;

import hyper.readers.table.Formulas;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Prints TSV or CSV with a header. Cells are quoted as spreadsheets and {@code hyper load} expect.
 */
record DelimitedPrinter(PrintWriter out, String separator, String lineEnd) implements Rows {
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
            .collect(Collectors.joining(separator, "", lineEnd)));
  }

  private static String cell(@Nullable Object value) {
    return value instanceof String text ? Formulas.guarded(text) : JsonPrinter.cell(value);
  }

  /** Where Excel separates by semicolons or tabs, an unquoted one could begin a formula's cell. */
  private String quoted(String cell) {
    String special = separator.equals("\t") ? "\t\n\r" : "\t\n\r,;\"";
    boolean ambiguous =
        cell.startsWith("\"") || cell.chars().anyMatch(c -> special.indexOf(c) >= 0);
    return ambiguous ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
  }
}
