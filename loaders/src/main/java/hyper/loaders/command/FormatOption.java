package hyper.loaders.command;

import hyper.loaders.console.Console;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import hyper.loaders.tree.ClassTree;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that says how to print a command's result. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 90,
      description = "How to print the result: table (default), tsv, csv or json.")
  private Format format = Format.TABLE;

  public Rows printer(Console console) {
    return format.printer(console.out());
  }

  boolean isForPeople() {
    return format == Format.TABLE;
  }

  /** Draws trees for people, and gives programs their rows. */
  void print(List<ClassTree> trees, Console console) {
    if (isForPeople()) {
      trees.forEach(tree -> tree.draw(console.out()));
    } else {
      ClassTree.table(trees).sendTo(printer(console));
    }
    console.out().flush();
  }
}
