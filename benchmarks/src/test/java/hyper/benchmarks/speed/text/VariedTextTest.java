package hyper.benchmarks.speed.text;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.loaders.mining.DryRun;
import hyper.readers.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariedTextTest {
  private final Random random = new Random(1);
  private final VariedText text =
      new VariedText(Stream.generate(this::article).limit(100).toList());

  @TempDir Path folder;

  @Test
  void theSameSizeGivesTheSameFile() throws IOException {
    assertThat(write("one", 20_000)).hasSameBinaryContentAs(write("other", 20_000));
  }

  @Test
  void moreTextHasMoreTerms() throws IOException {
    assertThat(terms(write("large", 160_000))).isGreaterThan(2 * terms(write("small", 40_000)));
  }

  /** "X is an instrument. There are instruments such as Y and Z." */
  private Document article() {
    String title = name();
    return Document.of(title, title, title + "は楽器である。" + name() + "や" + name() + "などの楽器がある。");
  }

  private String name() {
    return new String(random.ints(4, '一', '龥').toArray(), 0, 4);
  }

  private Path write(String name, long bytes) throws IOException {
    Path file = folder.resolve(name + ".jsonl");
    text.write(file, bytes);
    return file;
  }

  private int terms(Path file) {
    GraphTerms terms = new GraphTerms(Languages.of("ja"));
    new DryRun(Languages.of("ja"), 1, folder).mine(List.of(Input.of(file)), page -> {}, terms::add);
    return terms.keys().size();
  }
}
