package hyper.core.text.ja;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Sentence;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

class LatticeTest {
  /** The first and last of: hiragana, katakana, kanji, ASCII, symbols, and anything at all. */
  private static final String RANGES = "ぁんァー一龥 ~、〕\2\uffff";

  @Test
  void findsKuromojisWordsInRandomText() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder();
      for (int runs = random.nextInt(8); runs > 0; runs--) {
        int range = 2 * random.nextInt(RANGES.length() / 2);
        random
            .ints(1 + random.nextInt(6), RANGES.charAt(range), RANGES.charAt(range + 1) + 1)
            .forEach(c -> text.append((char) c));
      }
      assertSameWords(text.toString());
    }
  }

  @Test
  void findsKuromojisWordsWhereRulesMeet() {
    // Numerals in kanji; a foreign name; a rare character; the mark that ends words in the trie.
    assertSameWords("二千〇一十五年にジョン・スミスが𠮷野家で食べなかった。");
    assertSameWords("犬\1猫");
    assertSameWords("ア".repeat(900));
  }

  @Test
  @Tag("slow")
  @EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
  void findsKuromojisWordsInRealText() throws IOException {
    Path file = Path.of(System.getenv("HYPER_DATA"), "ja/articles.jsonl.gz");
    try (var in = new GZIPInputStream(Files.newInputStream(file));
        var reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
      reader.lines().limit(500).forEach(LatticeTest::assertSameWords);
    }
  }

  private static void assertSameWords(String text) {
    assertThat(new Sentence(text, Ipadic.INSTANCE).tokens())
        .isEqualTo(new Sentence(text, Ipadic.PLAIN).tokens());
  }
}
