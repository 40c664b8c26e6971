package hyper.loaders.console;

import java.io.PrintWriter;
import java.util.Locale;

/** The ways to print a result. */
public enum Format {
  TABLE,
  TSV,
  JSON;

  public Rows printer(PrintWriter out) {
    return switch (this) {
      case TABLE -> new TablePrinter(out);
      case TSV -> new TsvPrinter(out);
      case JSON -> new JsonPrinter(out);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
