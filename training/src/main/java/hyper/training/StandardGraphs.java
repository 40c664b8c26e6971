package hyper.training;

import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command's argument: the folder of the standard graphs, each in a database of its name. */
public final class StandardGraphs {
  @Parameters(
      paramLabel = "GRAPHS",
      description = "The folder that benchmarks/standard-graphs filled.")
  private Path folder = Path.of("");

  public ArrayGraph read(String name) {
    return GraphFolder.read(
        folder.resolve(name), Languages.of(Languages.CODES.contains(name) ? name : "zh"));
  }
}
