package hyper.loaders.report;

import hyper.loaders.console.Console;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes markup from templates. Every value is escaped, so a user's text stays text. */
record Html(PrintWriter out) {
  private static final int ROWS = 20;

  /** Writes a line. The template is trusted markup with the placeholders of a format string. */
  void add(String template, Object... values) {
    Object[] escaped =
        Arrays.stream(values)
            .map(value -> value instanceof Number ? value : escape(value.toString()))
            .toArray();
    out.print(String.format(Locale.ROOT, template, escaped) + "\n");
  }

  /** Writes the first items as the rows of a table. The header is trusted markup. */
  <T> void table(String header, List<T> items, Consumer<T> cells) {
    if (items.isEmpty()) {
      add("<p class=none>There are none.</p>");
      return;
    }
    add("<table class=list><tr>" + header + "</tr>");
    for (T item : items.subList(0, Math.min(ROWS, items.size()))) {
      add("<tr>");
      cells.accept(item);
      add("</tr>");
    }
    add("</table>");
    if (items.size() > ROWS) {
      add("<p class=none>And %,d more.</p>", items.size() - ROWS);
    }
  }

  private static String escape(String text) {
    return Console.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
