package hyper.loaders.report;

import hyper.loaders.console.Console;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Locale;

/** Writes markup from templates. Every value is escaped, so a user's text stays text. */
record Html(PrintWriter out) {
  /** Writes a line. The template is trusted markup with the placeholders of a format string. */
  void add(String template, Object... values) {
    Object[] escaped =
        Arrays.stream(values)
            .map(value -> value instanceof Number ? value : escape(value.toString()))
            .toArray();
    out.print(String.format(Locale.ROOT, template, escaped) + "\n");
  }

  private static String escape(String text) {
    return Console.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
