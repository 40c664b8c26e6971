package hyper.loaders.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hyper.loaders.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  private static final String PAIRS = "hyponym,hypernym,label\n苹果,水果,1\n"; // apple, fruit
  private static final String TERMS = "term,accepted\n苹果,水果|植物\n"; // or plant

  @TempDir private Path folder;

  @Test
  void optionsThatDoNotSuitTheFileAreRefusedBeforeADatabaseIsOpened() {
    assertThat(evaluate(TERMS, "-", "--cross-validate", "fold").fault(2)).contains("holds terms");
    assertThat(evaluate(PAIRS, "-", "--report", "tables").fault(2)).contains("needs terms");
    assertThat(evaluate(PAIRS, "-", "--cross-validate", "fold").fault(1)).contains("'fold' column");
    assertThat(evaluate("hyponym,hypernym,label\n", "-").fault(1)).contains("no rows");
  }

  @Test
  @Tag("slow")
  void theInitialProjectionReachesThePublishedBestOnBk() {
    String data = System.getenv("HYPER_DATA");
    assumeTrue(data != null, "HYPER_DATA is not set");
    Path vectors = Path.of(data, "zh", "bk-vectors.txt");
    Outcome.local("load", "vectors", "--lang", "zh", "--db", folder, vectors).done();

    Path gold = Path.of(data, "zh", "gold", "bk.tsv");
    String[] all =
        evaluate("", gold, "--cross-validate=fold", "--method=projection", "--set=variant=initial")
            .rows()
            .get(0)
            .split(" ");

    assertThat(all[1]).isEqualTo("7600");
    assertThat(Double.parseDouble(all[4])).as("F1").isGreaterThan(0.83);
  }

  private Outcome evaluate(String input, Object... more) {
    List<Object> arguments =
        new ArrayList<>(List.of("evaluate", "--lang=zh", "--format=tsv", "--db", folder));
    arguments.addAll(List.of(more));
    return Outcome.of(Map.of(), input, arguments.toArray());
  }
}
