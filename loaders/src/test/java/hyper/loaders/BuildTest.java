package hyper.loaders;

import static hyper.loaders.Server.edges;
import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** {@code build}, {@code embed} and {@code tree}, over Bolt. */
@ExtendWith(Server.class)
class BuildTest {
  private static final String VECTORS = "MATCH (t:Term) RETURN count(t.embedding) > 0";

  @TempDir Path folder;
  private Path sample;

  @BeforeEach
  void copySample() throws IOException {
    sample = folder.resolve("sample.jsonl");
    try (InputStream in = getClass().getResourceAsStream("command/sample-ja.jsonl")) {
      Files.copy(in, sample);
    }
  }

  @Test
  void goesOnWhereItStoppedAndThenChangesNothing() {
    hyper("build", "--lang", "ja", "--no-vectors", sample).done();
    assertThat(edges("ISA", "depth")).contains("柴犬 犬 1"); // Shiba, dog
    assertThat(query(VECTORS)).containsExactly("false");

    assertThat(hyper("build", "--lang", "ja", "--format", "tsv", sample).rows())
        .contains(sample + " unchanged text  already loaded")
        .anyMatch(row -> row.startsWith("embed wrote vectors"));
    assertThat(query(VECTORS)).containsExactly("true");

    assertThat(hyper("build", "--lang", "ja", "--format", "tsv", sample).rows())
        .contains("extract created ISA 0", "extract updated ISA 0", "extract deleted ISA 0")
        .noneMatch(row -> row.contains(" read ") || row.contains(" wrote "));
  }

  @Test
  void oneMoreFileKeepsTheVectorsOfTextThatIsGone() throws IOException {
    String vectors = "MATCH (t:Term) WHERE t.embedding IS NOT NULL RETURN t.name, t.embedding";
    hyper("build", "--lang", "ja", sample).done();
    List<String> before = query(vectors);
    Files.delete(sample);
    // "They keep dogs such as the Ryukyu dog. The Ryukyu dog runs."
    Path more = Files.writeString(folder.resolve("more.txt"), "琉球犬などの犬を飼う。\n琉球犬が走る。\n");

    assertThat(hyper("embed", "--lang", "ja", "--dimensions", 8, more).fault(1))
        .contains("whole corpus");
    hyper("build", "--lang", "ja", more).done();

    assertThat(query(vectors)).containsAll(before).anyMatch(row -> row.startsWith("琉球犬 "));
    assertThat(query("MATCH (:Term {name: '琉球犬'})-[:SIMILAR]-(t) RETURN t.name")).contains("犬");
  }

  @Test
  void buildsFromAPipeInOnePass() throws IOException {
    piped(Files.readString(sample), "build", "--lang", "ja", "-").done();
    assertThat(query(VECTORS)).containsExactly("true");
    assertThat(edges("ISA", "depth")).contains("柴犬 犬 1");
  }

  @Test
  void usesTheVectorsThatWereLoaded() throws IOException {
    Path vectors = Files.writeString(folder.resolve("v.txt"), "犬 1 0\n猫 1 0.1\n"); // dog, cat
    hyper("load", "vectors", "--lang", "ja", vectors).done();
    assertThat(hyper("build", "--lang", "ja", sample).done()).contains("using those of");
    assertThat(query("MATCH (t:Term) RETURN count(t.embedding)")).containsExactly("2");
  }

  @Test
  void embedsAKnownTermAsOneWord() throws IOException {
    // "Electronic instruments and electronic blackboards", of which only the first is a term.
    Files.writeString(sample, "{\"text\": \"電子楽器と電子黒板。\"}\n".repeat(6), StandardOpenOption.APPEND);
    piped("電子楽器\n", "load", "terms", "--lang", "ja", "-").done();
    Path output = folder.resolve("vectors.txt");
    hyper("embed", "--lang", "ja", "--dimensions", 8, "--output", output, sample).done();

    List<String> lines = Files.readAllLines(output);
    assertThat(lines.get(0)).isEqualTo(lines.size() - 1 + " 8");
    // The particle は is a word, but no noun.
    assertThat(lines).anyMatch(line -> line.startsWith("電子楽器 "));
    assertThat(lines).anyMatch(line -> line.startsWith("は "));
    assertThat(query("MATCH (t:Term) WHERE size(t.embedding) = 8 RETURN t.name"))
        .contains("電子楽器", "黒板")
        .doesNotContain("は", "電子黒板");
    assertThat(hyper("embed", "--lang", "ja", "--output", sample, sample).fault(2))
        .contains("overwrite");
  }

  @Test
  void drawsEachClassOnceUnderItsNearestParent() {
    String seeds = "b\ta\nc\ta\nc\tb\nd\tc\ne\td\na\te\n";
    piped(seeds, "load", "taxonomy", "--lang", "ja", "-").done();
    assertThat(hyper("tree", "A").done())
        .isEqualTo(
            """
            a [ja]
            └── b  1.00
                └── c  1.00
                    └── d  1.00
                        └── e  1.00
                            └── … 1 more
            """);
    assertThat(hyper("tree", "a", "--depth", 1, "--limit", 1, "--format", "tsv").rows())
        .containsExactly("ja a  0  0 1 0", "ja b a 1 1.0 0 1 0");
    assertThat(hyper("tree", "z").fault(1)).contains("no term 'z'");
  }

  @Test
  void theDemoKeepsOutOfARealGraph() {
    piped("犬\n", "load", "terms", "--lang", "ja", "-").done();
    Outcome demo = hyper("demo", "--uri", Server.uri());
    assertThat(demo.status()).isOne();
    assertThat(demo.err()).contains("data of yours");
    assertThat(query("MATCH (t:Term) RETURN t.name")).containsExactly("犬");
  }
}
