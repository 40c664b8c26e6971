package hyper.core.text.ja;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Phrase;
import hyper.core.text.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadsTest {
  @ParameterizedTest
  @CsvSource({
    "馬肉, 肉, horse meat",
    "1932年の日本の事件, 事件, incidents of 1932 in Japan",
    "日本の情報技術, 情報技術, Japanese information technology",
    "デジタルカメラ, カメラ, digital camera",
    "清水寺, 寺, a temple",
    "安徳天皇, 天皇, an emperor",
    "飲み物, 物, a drink"
  })
  void findsTheLongestHeadFirst(String name, String head, String gloss) {
    assertThat(Japanese.INSTANCE.phrase(name).heads()).as(gloss).startsWith(head);
  }

  @ParameterizedTest
  @CsvSource({
    "石田三成, a person",
    "源義門, a person and no gate",
    "岡山, a city and no mountain",
    "マスカット, a grape and no cut",
    "漫画家, a cartoonist and no house",
    "販売, selling",
    "1932年, a year"
  })
  void splitsNoNamesOrWholeWords(String name, String gloss) {
    assertThat(Japanese.INSTANCE.phrase(name).heads()).as(gloss).isEmpty();
  }

  @Test
  void tellsWordHeadsFromSplitsAndSetsTheQualifierAside() {
    Phrase phrase = Japanese.INSTANCE.phrase("冷凍牛肉 (食品)"); // frozen beef (food)

    assertThat(phrase.heads()).containsExactly("牛肉", "肉");
    assertThat(phrase.wordHeads()).isEqualTo(1);
    assertThat(phrase.qualifier()).isEqualTo("食品");
    assertThat(phrase.nounPhrase()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"走る, to run", "動物である, is an animal", "犬、猫, a list", "動物の, of animals"})
  void clausesAndFragmentsAreNoNounPhrases(String name, String gloss) {
    assertThat(Japanese.INSTANCE.phrase(name).nounPhrase()).as(gloss).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"肺炎, 病気, pneumonia", "清水寺 (京都市), 寺院, a temple", "漫画家, 人, a cartoonist"})
  void endingsImplyClasses(String name, String implied, String gloss) {
    assertThat(Japanese.INSTANCE.impliedClasses(name)).as(gloss).containsExactly(implied);
  }

  @ParameterizedTest
  @CsvSource({"織田信長, a person and no chief", "石川, a name", "危機, a crisis", "留学, studying abroad"})
  void falseEndingsImplyNothing(String name, String gloss) {
    assertThat(Japanese.INSTANCE.impliedClasses(name)).as(gloss).isEmpty();
  }

  @Test
  void wordsAreFoldedAndTagged() {
    // "Study UNIX in Tokyo."
    assertThat(Japanese.INSTANCE.words("東京で ＵＮＩＸを研究。"))
        .containsExactly(
            new Word("東京", Word.Tag.PLACE),
            new Word("で", Word.Tag.FUNCTION),
            new Word("unix", Word.Tag.UNKNOWN),
            new Word("を", Word.Tag.FUNCTION),
            new Word("研究", Word.Tag.VERBAL_NOUN),
            new Word("。", Word.Tag.PUNCTUATION));
  }
}
