package hyper.loaders.console;

import hyper.readers.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;

/** The ways to print a result. */
public enum Format {
  TABLE,
  TSV,
  CSV,
  JSON;

  /** Without it, Excel reads a CSV file in the system's legacy encoding. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  public Rows printer(PrintWriter out) {
    return switch (this) {
      case TABLE -> new TablePrinter(out);
      case TSV -> new DelimitedPrinter(out, "\t", "\n");
      case CSV -> new DelimitedPrinter(out, ",", "\r\n");
      case JSON -> new JsonPrinter(out);
    };
  }

  /** Writes a result to a file in this format. After a failure, an old file is as it was. */
  public void write(Path file, Consumer<Rows> result) {
    OutputFile.write(
        file,
        out -> {
          if (this == CSV) {
            out.print(BYTE_ORDER_MARK);
          }
          result.accept(printer(out));
        });
  }

  /**
   * Writes a result to a file in the format that its name ends in: xlsx, csv, json, or else TSV.
   */
  public static void writeAsNamed(Path file, Consumer<Rows> result) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".xlsx")) {
      OutputFile.writeBytes(file, out -> result.accept(new WorkbookPrinter(out)));
    } else {
      Arrays.stream(values())
          .filter(format -> name.endsWith("." + format))
          .findFirst()
          .orElse(TSV)
          .write(file, result);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
