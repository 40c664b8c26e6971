package hyper.benchmarks.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.benchmarks.corpus.LearntPatterns.Pair;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import hyper.readers.Input;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CorpusMethodsTest {
  /** Dog, cat, horse, cow and sheep; then bear, sea and animal. */
  private static final List<String> SEEDS = List.of("犬", "猫", "馬", "牛", "羊");

  private static final Set<String> VOCABULARY = Set.of("犬", "猫", "馬", "牛", "羊", "熊", "海", "動物");

  @Test
  void aPatternLearntFromSeedsFindsANewPair() {
    // "X is an animal", "the bear is an animal", "an animal of the sea".
    String text = SEEDS.stream().map(x -> x + "は動物だ。\n").collect(Collectors.joining());
    LearntPatterns patterns =
        new LearntPatterns(
            corpus(text + "熊は動物だ。\n海の動物だ。\n"), SEEDS.stream().map(x -> new Pair(x, "動物")).toList());

    assertThat(patterns.score("熊", "動物")).isPositive();
    assertThat(patterns.score("動物", "熊")).isZero();
    assertThat(patterns.score("海", "動物")).isZero();
  }

  @Test
  void inclusionPointsFromTheNarrowerTermToTheWider() {
    // Dogs run; animals run, fly and swim; the sea is wide.
    Inclusion inclusion = new Inclusion(corpus("犬が走る。\n動物が走る。\n動物が飛ぶ。\n動物が泳ぐ。\n海は広い。\n"));
    assertThat(inclusion.score("犬", "動物")).isGreaterThan(inclusion.score("動物", "犬"));
    assertThat(inclusion.score("犬", "海")).isZero();
  }

  private static Sentences corpus(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    Input input = Input.of("text.txt", bytes.length, () -> new ByteArrayInputStream(bytes));
    return new Sentences(List.of(input), Languages.of("ja"), VOCABULARY, Workers.of(1));
  }
}
