package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.WordList;
import hyper.core.languages.Languages;
import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Text as people type it gives the same pairs as clean text. */
class EverydayTextTest {
  /** The lines of everyday-text.txt. */
  static Stream<String> cases() {
    return WordList.lines(EverydayTextTest.class, "everyday-text.txt").stream();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void givesExactlyThesePairs(String line) {
    String[] fields = line.split(" ?:: ?", -1);
    Language language = Languages.of(fields[0]);
    String text = fields[1].replace("¶", "\n").replace("␍", "\r").replace("␀", "\u200b");
    List<String> wanted =
        Stream.of(fields[2].split(", ", -1)).filter(pair -> !pair.isEmpty()).toList();

    for (String form : List.of(text, Normalizer.normalize(text, Normalizer.Form.NFD))) {
      Found found = mine(language, "", form);
      assertThat(found.pairs).containsExactlyInAnyOrderElementsOf(wanted);
      assertThat(found.examples).allMatch(form::contains);
    }
  }

  @Test
  void definitionsAreReadInAnyStyle() {
    Language japanese = Languages.of("ja");
    assertThat(mine(japanese, "甲琴", "甲琴（こうきん）は，弦楽器の一種です．").evidence).contains("甲琴>弦楽器 definition");
    assertThat(mine(japanese, "甲琴", "甲琴とは、木で作った楽器のことを指します。").evidence).contains("甲琴>楽器 definition");
    assertThat(mine(japanese, "甲山", "甲山は日本の火山だが、いまは静かです。").evidence).contains("甲山>火山 definition");
    assertThat(mine(japanese, "カ\u3099ム", "カ\u3099ムは菓子です。").pairs).contains("カ\u3099ム>菓子");
    assertThat(mine(Languages.of("zh"), "甲琴", "甲琴 是 一种 乐器 .").evidence)
        .contains("甲琴>乐器 definition");
  }

  @Test
  void anExampleIsTheSentenceAsWritten() {
    String sentence = "庭で⼤豆[1]や ナス🍆 などの作物を\n育てています．";
    assertThat(mine(Languages.of("ja"), "", "晴れた．" + sentence + "雨も降った．").examples)
        .containsOnly(sentence)
        .hasSize(2);
  }

  @Test
  void aUsersTriggerMayBePolite() {
    Language language =
        Languages.of("ja")
            .with(List.of(LexicalPattern.parse("扱い", "list を扱っています、 class")), List.of());
    assertThat(mine(language, "", "紅茶を扱っています、飲料。").pairs).containsExactly("紅茶>飲料");
  }

  @Test
  void wordsRunAcrossWrappedLinesButNotParagraphs() {
    assertThat(
            Languages.of("ja")
                .wordsByParagraph("見出し\n駅前の市場では朝早くから新鮮なオレ\nンジを売る。")
                .map(words -> words.stream().map(Word::text).toList()))
        .hasSize(2)
        .anyMatch(words -> words.contains("オレンジ"));
  }

  @Test
  void anyMixtureOfMarksIsReadAndQuotedFromTheText() {
    String[] pieces =
        "犬,猫,などの,動物,は,です,だ,等,是一种,鱼类,，,、,．,.,。,\n,\r, ,\u3000,\u200b,🐾,\u3099,《,》,「,\",[1],1.,・,C#,⻑,ー,－,>,あいうえおかきくけこさし"
            .split(",", -1);
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(30), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      Found found = mine(Languages.of(Languages.CODES.get(round % 2)), "犬", text.toString());
      assertThat(found.examples).allMatch(text.toString()::contains);
    }
  }

  private static Found mine(Language language, String title, String text) {
    Found found = new Found();
    new Miner(language).mine(Document.of("", title, text), found);
    return found;
  }
}
