package hyper.benchmarks.spark;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.training.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class EqualityTest {
  @TempDir Path folder;

  @Test
  void theJobGivesTheGraphAndTheVectorsThatTheTextDoes() throws IOException {
    // A dump in both scripts, so that the first spelling of a term depends on the order of parts.
    List<String> text =
        List.of(DataFolder.fromEnvironment().file("zh/zhwiki-sample.xml.bz2").name());
    List<String> mined = List.of(folder + "/mined");
    List<String> arguments = new ArrayList<>(List.of("--lang", "zh", "--split-bytes", "50000"));
    arguments.addAll(List.of("--output", mined.get(0), text.get(0)));
    Submitted.run(2, arguments);

    LoadedGraph job = new LoadedGraph(folder.resolve("job"), "zh").load(mined);
    LoadedGraph command = new LoadedGraph(folder.resolve("command"), "zh").load(text);
    assertThat(job.rows()).hasSizeGreaterThan(1_000).isEqualTo(command.rows());
    assertThat(vectors(job, mined)).isNotEmptyFile().hasSameBinaryContentAs(vectors(command, text));
  }

  private static Path vectors(LoadedGraph graph, List<String> files) {
    String file = graph.folder() + ".vec";
    graph.run(List.of("embed", "--threads", "1", "--output", file), files);
    return Path.of(file);
  }
}
