package hyper.loaders;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fails when a figure on real data falls. These graphs train no vectors, so every run gives the
 * same figures, and each floor lies within a point of its figure.
 */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class QualityTest {
  @TempDir Path folder;

  private String language;

  private static Path data(String name) {
    return Path.of(System.getenv("HYPER_DATA"), name);
  }

  private Outcome hyper(Object... arguments) {
    Outcome outcome =
        Outcome.local(
            Stream.concat(
                    Stream.of(arguments),
                    Stream.of("--lang", language, "--db", folder.resolve("db"), "--format", "tsv"))
                .toArray());
    outcome.done();
    return outcome;
  }

  private static double figure(Outcome evaluation, String column) {
    List<String[]> lines = evaluation.done().lines().map(line -> line.split("\t", -1)).toList();
    assertThat(lines.get(0)).contains(column);
    return Double.parseDouble(lines.get(1)[List.of(lines.get(0)).indexOf(column)]);
  }

  @Test
  void theBkGraph() throws IOException {
    language = "zh";
    Path gold = data("zh/gold/bk.tsv");
    List<String> pairs =
        Files.readAllLines(gold).stream()
            .map(row -> row.replaceFirst("(\t[^\t]*){2}$", ""))
            .toList();
    Set<String> tested = pairs.stream().collect(Collectors.toSet());
    List<String> seeds =
        Files.readAllLines(data("zh/seed-taxonomy.tsv")).stream()
            .filter(row -> !tested.contains(row))
            .toList();
    hyper("load", "vectors", data("zh/bk-vectors.txt"));
    hyper("load", "taxonomy", Files.write(folder.resolve("seeds.tsv"), seeds));
    hyper("load", "evidence", data("zh/pattern-counts.tsv"));
    hyper("load", "co-hyponyms", data("zh/co-hyponym-counts.tsv"));
    hyper("load", "categories", Files.write(folder.resolve("pairs.tsv"), pairs));

    Outcome unlabelled = hyper("evaluate", gold, "--method", "fusion");
    assertThat(figure(unlabelled, "F1")).isGreaterThan(0.92);
    assertThat(figure(unlabelled, "calibrationError")).isLessThan(0.035);
    assertThat(figure(hyper("evaluate", gold, "--cross-validate", "fold"), "F1"))
        .isGreaterThan(0.95);
    assertThat(figure(hyper("evaluate", gold, "--cross-validate", "hypernym"), "F1"))
        .isGreaterThan(0.94);
    assertThat(
            figure(
                hyper(
                    "evaluate",
                    gold,
                    "--cross-validate",
                    "fold",
                    "--method",
                    "projection",
                    "--set",
                    "variant=initial"),
                "F1"))
        .isGreaterThan(0.83);
  }

  @Test
  void aSmallJapaneseDump() {
    language = "ja";
    hyper("build", "--no-vectors", data("ja/jawiki-sample.xml.bz2"));
    assertThat(figure(hyper("evaluate", data("ja/gold/categories.tsv")), "F1")).isGreaterThan(0.92);
  }

  @Test
  void chineseArticles() {
    language = "zh";
    hyper("build", "--no-vectors", data("zh/articles.jsonl.gz"), data("zh/zhwiki-sample.xml.bz2"));
    Path gold = data("zh/gold/titles.tsv");
    assertThat(figure(hyper("evaluate", gold), "P@1")).isGreaterThan(0.84);
    assertThat(figure(hyper("evaluate", gold, "--method", "propagation"), "P@1"))
        .isGreaterThan(0.79);
  }
}
