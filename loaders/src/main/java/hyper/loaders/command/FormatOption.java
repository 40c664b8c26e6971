package hyper.loaders.command;

import hyper.loaders.console.Console;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import picocli.CommandLine.Option;

/** The option that says how to print a command's result. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 90,
      description = "How to print the result: table (default), tsv or json.")
  private Format format = Format.TABLE;

  public Rows printer(Console console) {
    return format.printer(console.out());
  }

  boolean isForPeople() {
    return format == Format.TABLE;
  }
}
