package hyper.core.vectors.skipgram;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import hyper.core.text.Word;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each line is about one topic, whose words start with its letter and have one more. */
class VectorSpaceTest {
  private static final SkipGram SMALL = new SkipGram(16, 3, 3, 2, 0, 0.05, 1);

  @TempDir Path folder;

  private VectorSpace.Update train(
      VectorSpace space, SkipGram settings, int from, int to, int lines) {
    Random random = new Random(lines);
    try (Corpus corpus = new Corpus(Languages.of("ja"), folder)) {
      for (int line = 0; line < lines; line++) {
        char topic = (char) ('a' + line % 6);
        corpus.add(
            Stream.generate(
                    () ->
                        new Word(
                            "" + topic + (char) ('A' + random.nextInt(from, to)), Word.Tag.NOUN))
                .limit(8)
                .toList());
      }
      return space.train(settings, corpus, List.of(), Workers.of(1), share -> {});
    }
  }

  private VectorSpace first() {
    return train(new VectorSpace(WordVectors.ofTerms(Map.of()), 0, ""), SMALL, 0, 10, 1200).all();
  }

  /** The nearest of the words that both texts have is of a word's own topic. */
  private static void assertOneSpace(VectorSpace space) {
    Map<String, float[]> vectors = space.vectors().byKey();
    vectors.forEach(
        (word, vector) ->
            assertThat(
                    vectors.keySet().stream()
                        .filter(other -> other.charAt(1) == 'H')
                        .max(
                            Comparator.comparingDouble(
                                other -> Kernels.dot(vector, vectors.get(other)))))
                .as(word)
                .contains(word.charAt(0) + "H"));
  }

  @Test
  void aLittleMoreTextAddsWordsAndMovesNone() {
    VectorSpace first = first();
    VectorSpace.Update update = train(first, SMALL, 5, 12, 36);
    assertThat(update.isNewSpace()).isFalse();
    assertThat(update.changed().byKey().keySet()).hasSize(12).allMatch(key -> key.matches(".[KL]"));
    assertThat(update.all().vectors().byKey()).containsAllEntriesOf(first.vectors().byKey());
    assertOneSpace(update.all());
  }

  @Test
  void muchMoreTextOrOtherSettingsMakeANewSpaceThatKeepsEveryWord() {
    VectorSpace first = first();
    SkipGram longer = new SkipGram(24, 3, 3, 2, 0, 0.05, 1);
    for (VectorSpace.Update update :
        List.of(train(first, SMALL, 5, 25, 2400), train(first, longer, 2, 12, 1200))) {
      assertThat(update.isNewSpace()).isTrue();
      assertThat(update.changed().byKey().keySet()).containsAll(first.vectors().byKey().keySet());
      assertOneSpace(update.all());
    }
  }
}
