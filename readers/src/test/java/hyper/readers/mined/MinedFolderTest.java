package hyper.readers.mined;

import static hyper.readers.Samples.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.text.Word;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.mined.Manifest.Content;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinedFolderTest {
  private static final Language JA = Languages.of("ja");
  private static final String ODD = "\"}\t\\n'}) DETACH DELETE n //\n=𠮷\0";
  private static final String FINDINGS = Content.FINDINGS.fileName(0, 7);
  private static final String WORDS = Content.WORDS.fileName(0, 1);
  private static final List<Word> PARAGRAPH =
      List.of(new Word(ODD, Word.Tag.NOUN), new Word("。", Word.Tag.PUNCTUATION));
  private static final Finding FINDING =
      new Finding(
          new Finding.Key(Finding.Kind.EVIDENCE, "unix", JA.key(ODD), ODD, 0),
          "ＵＮＩＸ",
          ODD,
          0,
          3_000_000_000L,
          List.of(new Example("z" + ODD, ODD, 0), new Example("a", "b:2", 1)));

  @TempDir Path folder;

  @BeforeEach
  void write() throws IOException {
    try (LineWriter findings =
            LineWriter.compressed(Files.newOutputStream(folder.resolve(FINDINGS)));
        LineWriter words = LineWriter.compressed(Files.newOutputStream(folder.resolve(WORDS)))) {
      FindingLines.write(FINDING, findings);
      WordLines.write(PARAGRAPH, words);
      WordLines.write(PARAGRAPH, words);
    }
    Tally tally = new Tally();
    tally.read("articles");
    tally.skip("damaged files", ODD);
    Map<String, Long> files =
        Map.of(
            FINDINGS,
            Files.size(folder.resolve(FINDINGS)),
            WORDS,
            Files.size(folder.resolve(WORDS)));
    new Manifest("ja", files, List.of(), List.of(ODD), List.of(ODD), tally)
        .write(Files.newOutputStream(folder.resolve(Manifest.NAME)));
  }

  private MinedFolder open(Language language) {
    List<Input> inputs = Input.find(List.of(folder.toString()), InputStream.nullInputStream());
    return MinedFolder.of("out", inputs, language).orElseThrow();
  }

  private List<Finding> findings() {
    return open(JA).files(Content.FINDINGS).stream()
        .flatMap(file -> all(FindingLines.open(file, JA)).stream())
        .toList();
  }

  @Test
  void givesBackAnyTextButNothingOfAnotherAttempt() throws IOException {
    Files.copy(folder.resolve(FINDINGS), folder.resolve(Content.FINDINGS.fileName(0, 8)));
    MinedFolder mined = open(JA);
    assertThat(findings()).containsExactly(FINDING);
    assertThat(all(WordLines.open(mined.files(Content.WORDS).get(0))))
        .containsExactly(PARAGRAPH, PARAGRAPH);
    assertThat(mined.manifest().tally().counts()).isEqualTo(Map.of("articles", 1L));
    assertThat(mined.manifest().tally().skipped())
        .containsExactly(new Tally.Skipped("damaged files", 1, ODD));
  }

  @Test
  void refusesAFolderThatIsUnfinishedOrMixedOrInAnotherLanguage() throws IOException {
    assertThatThrownBy(() -> open(Languages.of("zh"))).hasMessageContaining("--lang ja");
    Files.delete(folder.resolve(WORDS));
    assertThatThrownBy(() -> open(JA)).hasMessageContaining(WORDS + " is missing");
    Files.delete(folder.resolve(Manifest.NAME));
    assertThatThrownBy(() -> open(JA)).hasMessageContaining("without " + Manifest.NAME);
    Files.writeString(folder.resolve("notes.txt"), "a");
    assertThatThrownBy(() -> open(JA)).hasMessageContaining("mixes", "notes.txt");
  }

  @Test
  void refusesAFileThatIsCutAnywhere() throws IOException {
    for (String name : List.of(FINDINGS, Manifest.NAME)) {
      byte[] whole = Files.readAllBytes(folder.resolve(name));
      for (int length = 0; length < whole.length - 1; length++) {
        Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
        assertThatThrownBy(this::findings)
            .isInstanceOf(HyperException.class)
            .hasMessageContaining(name);
      }
      Files.write(folder.resolve(name), whole);
    }
  }

  @Test
  void noticesAChangedByte() throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve(FINDINGS));
    bytes[bytes.length / 2] ^= 1;
    Files.write(folder.resolve(FINDINGS), bytes);
    assertThatThrownBy(this::findings).hasMessageContaining(FINDINGS, "damaged");
  }
}
