package hyper.loaders.mining;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.findings.Statement;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingSorterTest {
  private static final List<String> TERMS = List.of("a", "A", "ａ", "b", "B", "犬", "𠮷", "c");
  private static final List<Finding.Kind> KINDS =
      List.of(Finding.Kind.EVIDENCE, Finding.Kind.CO_HYPONYM, Finding.Kind.SIMILARITY);

  @TempDir Path folder;

  @Test
  void totalsDependOnNeitherBatchesNorTheirOrderNorSpilling() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      List<Statement> rows = Stream.generate(() -> row(random)).limit(300).toList();
      List<Finding> whole = totals(rows, rows.size(), Long.MAX_VALUE, random);
      assertThat(whole).hasSizeGreaterThan(20);
      assertThat(totals(rows, 1 + random.nextInt(30), 10_000, random)).isEqualTo(whole);
    }
    assertThat(folder).isEmptyDirectory();
  }

  private static Statement row(Random random) {
    return new Statement(
        TERMS.get(random.nextInt(TERMS.size())),
        TERMS.get(random.nextInt(TERMS.size())),
        "p" + random.nextInt(2),
        1 + random.nextInt(5),
        List.of("sentence " + random.nextInt(6)),
        List.of("document " + random.nextInt(100)));
  }

  private List<Finding> totals(List<Statement> rows, int batch, long budget, Random random) {
    List<FindingCollector> collectors = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (i % batch == 0) {
        collectors.add(new FindingCollector(Languages.of("ja")));
      }
      collectors.get(i / batch).add(KINDS.get(i % KINDS.size()), rows.get(i), i);
    }
    Collections.shuffle(collectors, random);
    FindingSorter sorter = new FindingSorter(folder, budget);
    Workers.of(4).forEach(collectors.size(), i -> sorter.add(collectors.get(i).findings()));
    assertThat(folder.toFile().list().length > 0).isEqualTo(budget < Long.MAX_VALUE);
    List<Finding> totals = new ArrayList<>();
    sorter.drain(() -> {}, totals::add);
    return totals;
  }
}
