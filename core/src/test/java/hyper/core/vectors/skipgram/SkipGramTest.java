package hyper.core.vectors.skipgram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Word;
import hyper.core.vectors.neighbours.Neighbours;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import hyper.core.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkipGramTest {
  private static final SkipGram SMALL = new SkipGram(10, 2, 2, 2, 0, 0.05, 1);
  private static final Workers ONE = Workers.of(1);

  @TempDir Path folder;
  private Corpus corpus;

  @BeforeEach
  void open() {
    corpus = new Corpus(Languages.of("ja"), folder);
  }

  @AfterEach
  void closingLeavesNoFile() {
    corpus.close();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 20})
  void wordsWithTheSameContextsBecomeNeighbours(int window) {
    addKinds(8000);
    List<Double> progress = new ArrayList<>();
    WordVectors trained =
        new SkipGram(10, window, 2, 2, 0, 0.05, 1)
            .train(corpus, List.of(), Workers.of(2), progress::add)
            .useful();
    Neighbours nearest = Neighbours.of(trained.vectors(), 4, 1, ONE);
    assertThat(trained.entries()).hasSize(20);
    for (int i = 0; i < 20; i++) {
      String kind = trained.entries().get(i).key().substring(0, 1);
      assertThat(Arrays.stream(nearest.ids()[i]).mapToObj(j -> trained.entries().get(j).key()))
          .allMatch(key -> key.startsWith(kind));
    }
    assertThat(progress).isSorted().endsWith(1.0);
  }

  @Test
  void oneThreadRepeatsItself() {
    addKinds(500);
    assertThat(SMALL.train(corpus, List.of(), ONE, done -> {}).vectors())
        .isDeepEqualTo(SMALL.train(corpus, List.of(), ONE, done -> {}).vectors());
  }

  @Test
  void theLongestTermIsOneTokenFollowedByItsHead() {
    // Foldable smartphone, smartphone, smart; "buy a foldable smartphone", "a smart home".
    add("_买 折叠 智能 手机 。", "智能 家居");
    assertThat(tokens(1, "折叠智能手机", "智能手机", "折叠智能")).isEqualTo("买|折叠智能手机|智能手机|/|智能|家居|/");
  }

  @Test
  void termsMatchAcrossSpacesAndDotsButNotInsideWordsOrAcrossLines() {
    // John Smith; Tokyo, capital; Kyoto is not in 東京/都 (Tokyo Metropolis).
    add("new york ジョン ・ スミス", "東京 都", "new", "york");
    assertThat(tokens(1, "new york", "ジョン・スミス", "京都"))
        .isEqualTo("new york|york|ジョン・スミス|スミス|/|東京|都|/|new|/|york|/");
  }

  @Test
  void aTitleDoesNotSwallowParticles() {
    // "And Then", a novel; "that" and "from".
    add("_それ _から");
    assertThat(tokens(1, "それから")).isEqualTo("それ|から|/");
  }

  @Test
  void aTermTooRareForAVectorStaysInWords() {
    add("green tea", "green leaf", "black tea", "black tea");
    assertThat(tokens(2, "green tea", "black tea"))
        .isEqualTo("green|tea|/|green|/|black tea|tea|/|black tea|tea|/");
  }

  @Test
  void rawTextGivesVectorsToTermsAndNouns() {
    // "The dog saw a smartphone."
    corpus.add("犬がスマートフォンを見た。\n".repeat(5));
    WordVectors trained = SMALL.train(corpus, List.of("スマートフォン"), ONE, done -> {});
    assertThat(trained.entries()).extracting(Entry::key).contains("が");
    assertThat(trained.useful().entries())
        .contains(new Entry("犬", 5, false, true), new Entry("スマートフォン", 5, true, true))
        .extracting(Entry::key)
        .doesNotContain("が", "見", "。");
  }

  @Test
  void aFullVocabularyKeepsTheFrequentWords() {
    for (int i = 0; i < 20_000; i++) {
      add("early once" + i + (i > 15_000 ? " late" : ""));
    }
    assertThat(Vocabulary.of(corpus, new Terms(List.of()), 1, 2, ONE).entries())
        .extracting(Entry::key)
        .containsExactly("early", "late");
  }

  @Test
  void copesWithNoTextAndWithOneEndlessLineOfOneWord() {
    assertThat(SMALL.train(corpus, List.of(), ONE, done -> {}).entries()).isEmpty();
    add("word ".repeat(30_000) + "x".repeat(300));
    WordVectors trained = SMALL.train(corpus, List.of(), ONE, done -> {});
    assertThat(trained.entries()).containsExactly(new Entry("word", 30_000, false, true));
    assertThat(trained.vectors()[0]).hasSize(10).doesNotContain(Float.NaN);
  }

  @Test
  void stopsWhenTold() {
    addKinds(100);
    Workers stopped =
        new Workers(
            1,
            () -> {
              throw new CancellationException();
            });
    assertThatThrownBy(() -> SMALL.train(corpus, List.of(), stopped, done -> {}))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void namesABadSettingOrFolder() {
    assertThatThrownBy(() -> new SkipGram(0, 2, 2, 2, 0, 0.05, 1))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("dimensions cannot be 0");
    assertThatThrownBy(() -> new Corpus(Languages.of("ja"), folder.resolve("absent")))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("absent");
  }

  /** Five nouns of each of four kinds, between particles that go with their kind. */
  private void addKinds(int lines) {
    Random random = new Random(3);
    for (int i = 0; i < lines; i++) {
      char kind = (char) ('a' + random.nextInt(4));
      add(
          "_l%c%d %c%d _r%c%d"
              .formatted(
                  kind, random.nextInt(3), kind, random.nextInt(5), kind, random.nextInt(3)));
    }
  }

  /** Lines of nouns and punctuation; an underscore marks a particle. */
  private void add(String... lines) {
    for (String line : lines) {
      corpus.add(Arrays.stream(line.split(" ")).map(SkipGramTest::word).toList());
    }
  }

  private static Word word(String text) {
    if (text.startsWith("_")) {
      return new Word(text.substring(1), Word.Tag.FUNCTION);
    }
    return new Word(text, "。・".contains(text) ? Word.Tag.PUNCTUATION : Word.Tag.NOUN);
  }

  private String tokens(int minCount, String... keys) {
    TermKeys terms = new TermKeys();
    terms.addAll(List.of(keys));
    List<String> lines = new ArrayList<>();
    new SkipGram(10, 2, 2, minCount, 0, 0.05, 1)
        .tokenize(corpus, terms, ONE, line -> lines.add(String.join("|", line) + "|/"));
    return String.join("|", lines);
  }
}
