package hyper.benchmarks.fusion;

import hyper.benchmarks.StoredGraph;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The folder that holds the standard graphs, each in a database of its name. */
final class Graphs {
  @Parameters(
      paramLabel = "GRAPHS",
      description = "The folder that benchmarks/standard-graphs filled.")
  private Path folder = Path.of("");

  ArrayGraph read(String name) {
    return StoredGraph.read(folder.resolve(name), Languages.of(name.equals("ja") ? "ja" : "zh"));
  }
}
