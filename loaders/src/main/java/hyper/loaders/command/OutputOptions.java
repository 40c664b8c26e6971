package hyper.loaders.command;

import hyper.loaders.console.Console;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a command's rows go, and in what format. */
public final class OutputOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 90,
      description = "table (default), tsv, csv or json.")
  private @Nullable Format format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 91,
      description = "Write a file, in the format of its ending: .xlsx, .csv, .json, or else TSV.")
  private @Nullable Path file;

  /** Runs the work that gives the rows. A file that cannot be written stops it before it begins. */
  public void write(Console console, Consumer<Rows> work) {
    write(file, format, Format.TABLE, console, work);
  }

  /** The same, for a command that has these options under rules of its own. */
  public static void write(
      @Nullable Path file,
      @Nullable Format format,
      Format onScreen,
      Console console,
      Consumer<Rows> work) {
    if (file == null || file.toString().equals("-")) {
      work.accept(Objects.requireNonNullElse(format, onScreen).printer(console.out()));
      console.out().flush();
    } else if (format == null) {
      Format.writeAsNamed(file, work);
    } else {
      format.write(file, work);
    }
  }
}
