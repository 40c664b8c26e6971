package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageGuessTest {
  private static Stream<String> clearLanguages(String... texts) {
    return Stream.of(texts).map(LanguageGuess::of).map(guess -> guess.clear() ? guess.code() : "");
  }

  @Test
  void knowsASentenceOfEachLanguage() {
    // Each says that the cat is an animal.
    assertThat(
            clearLanguages("猫は動物である。", "猫是一种动物。", "貓是一種動物。", "고양이는 동물이다.", "The cat is an animal."))
        .containsExactly("ja", "zh", "zh", "ko", "en");
  }

  @Test
  void leavesNamesAndKanjiUndecided() {
    // A terse biography; a director's name; an international conductor; a ministry's office.
    assertThat(
            clearLanguages(
                "京都府出身。画家。本名、山田了。",
                "是枝裕和",
                "国際的指揮者。",
                "文部科学省初等中等教育局教科書課",
                "iPhone 15 Pro Max",
                "1998",
                ""))
        .containsOnly("");
  }

  @Test
  void isNotMisledByWhatATextQuotes() {
    // Short articles on a film, on a Chinese newspaper and on a dish.
    assertThat(
            clearLanguages(
                "《龙猫》（日语：となりのトトロ）是一部动画电影。",
                "新華日報（簡体字：新华日报）は、中国の新聞。",
                "Onigiri (おにぎり) is a ball of rice."))
        .containsExactly("zh", "ja", "en");
  }
}
