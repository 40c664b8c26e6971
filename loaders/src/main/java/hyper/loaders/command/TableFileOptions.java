package hyper.loaders.command;

import hyper.readers.table.TableOptions;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say how to read a table. */
public final class TableFileOptions {
  @Option(
      names = "--columns",
      paramLabel = "A,B",
      order = 30,
      description =
          "A table's own headers, or the numbers of its columns, in the order of the kind's"
              + " columns: --columns item,shelf or --columns 3,1.")
  private String columns = "";

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      order = 31,
      description = "The sheet to read, if a workbook has several.")
  private String sheet = "";

  @Option(
      names = "--list-separator",
      paramLabel = "TEXT",
      order = 32,
      description = "What separates several classes in one cell, or none (default: |).")
  private String listSeparator = "";

  @Option(
      names = "--path-separator",
      paramLabel = "TEXT",
      order = 33,
      description = "What separates the levels of a path of classes, or none (default: >).")
  private String pathSeparator = "";

  public TableOptions options() {
    List<String> names =
        columns.isBlank()
            ? List.of()
            : Arrays.stream(columns.split("[,，、]", -1)).map(String::strip).toList();
    return new TableOptions(names, sheet, listSeparator, pathSeparator);
  }
}
