package hyper.core.text.ja;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Found;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
  private static Found define(String title, String text) {
    Found found = new Found();
    Japanese.INSTANCE.define(title, Japanese.INSTANCE.sentences(text), found);
    return found;
  }

  /** Akiba and Sakai's Table 4, on "the kō-koto is a stringed instrument". */
  @ParameterizedTest
  @ValueSource(strings = {"", "である", "のこと", "をいう", "を指す", "の一つ", "の一種", "の一分野", "の一種のことである"})
  void stripsEndingsRepeatedly(String ending) {
    String sentence = "甲琴（英: Ko）は、弦楽器" + ending + "。";
    Found found = define("甲琴", sentence);

    assertThat(found.evidence).containsExactly("甲琴>弦楽器 definition");
    assertThat(found.examples).containsExactly(sentence);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          甲県 | 甲県（こうけん）は、日本の県。 | 県 definition | a prefecture
          甲 | 甲は、乙国の首都。 | 首都 definition | the capital, not the country
          甲 | 甲は、室町時代に活躍した日本の水墨画家。 | 水墨画家 definition | an ink painter
          甲 | 甲は、乙藩の第5代藩主。 | 藩主 definition | the fifth lord
          甲 | 甲は映画監督。 | 映画監督 definition | a film director
          甲 | 甲は、能の一曲。 | 曲 definition | one Noh piece
          山田甲 | 山田 甲は、日本の俳優、歌手。 | 歌手 definition;俳優 definition-and | actor and singer
          甲 | 甲は、日本の画家で、乙の長男。 | 画家 definition-middle | a painter and a son
          甲 | 甲は、楽器の一つで、木で作る道具である。 | 楽器 definition;道具 definition-last | two clauses
          甲 | 甲は、日本の僧。歌人。父は貴族。 | 僧 definition;歌人 definition-next | not the father's class
          甲 | 甲（こう、生年不詳（一説に900年）は、平安時代の貴族。 | 貴族 definition | an unclosed bracket
          甲銀行 | 株式会社甲銀行は、京都にある地方銀行である。 | 地方銀行 definition | a longer name
          甲 | 京都にある禅宗の寺院。 | 寺院 definition-bare | no subject
          甲 | 乙は省く。甲は、日本の城である。 | 城 definition-late | after another topic
          甲 | 甲とは、茶のうち発酵させないもの。 | 茶 definition-among | those among teas
          甲 | 甲とは、品物を購入すること。 | 購入 definition-act;行為 definition-deed | buying
          甲 | 甲は、仏教用語。 | 仏教用語 definition-word | a Buddhist term
          甲 | 甲は、乙の長男。 | 人物 definition-person | a son is a person
          クジラ | クジラは魚ではなく、哺乳類である。 | 哺乳類 definition | not a fish but a mammal
          """)
  void findsTheClasses(String title, String text, String classes, String gloss) {
    assertThat(define(title, text).evidence)
        .as(gloss)
        .containsExactlyElementsOf(
            Arrays.stream(classes.split(";")).map(each -> title + ">" + each).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "甲は、乙市出身。, comes from a city",
    "甲は魚ではない。, is not a fish",
    "甲は魚でありません。, is not a fish",
    "本尊は阿弥陀如来である。, about something else",
    "甲の父は武将である。, about the father",
    "甲では、日本の歴史について述べる。, says what the page covers"
  })
  void abstains(String text, String gloss) {
    assertThat(define("甲", text).evidence).as(gloss).isEmpty();
  }

  @Test
  void skipsATitleLine() {
    assertThat(define("甲寺", "甲寺\n甲寺は、奈良の寺院。").evidence).containsExactly("甲寺>寺院 definition");
  }

  @Test
  void otherNamesBecomeLinkLabels() {
    // "The Republic of Kō, commonly Kō, is a state in Asia. Also called Otsu."
    Found found = define("甲", "甲共和国、通称甲は、アジアにある国家。乙国とも呼ばれる。");

    assertThat(found.pairs).containsExactly("甲>国家");
    assertThat(found.labels).containsExactly("甲共和国>甲", "乙国>甲");
  }
}
