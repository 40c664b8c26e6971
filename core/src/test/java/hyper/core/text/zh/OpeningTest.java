package hyper.core.text.zh;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Found;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
  private static Found define(String title, String text) {
    Found found = new Found();
    Chinese.INSTANCE.define(title, Chinese.INSTANCE.sentences(text.replace('¶', '\n')), found);
    return found;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Linux | Linux是一种操作系统。 | 操作系统 definition | an operating system
          甲琴 | 甲琴¶¶甲琴（Ko）是一種古老的樂器。 | 樂器 definition | after a title line
          王甲 | 王甲（1900年－），中国著名作家、诗人。 | 作家 definition;诗人 definition-and | writer and poet
          甲站 | 甲站是一个位于乙市，由丙公司经营的铁路车站。 | 铁路车站 definition | a modifier spans a comma
          甲群 | 在数学中，甲群是一种代数结构。 | 代数结构 definition | after the field
          甲城 | 甲城是乙国的首都，也是一座港口。 | 首都 definition;港口 definition-also | capital and port
          甲鲷 | 甲鲷为辐鳍鱼纲鲈形目乙鲷科的一种。 | 乙鲷科 definition;鱼类 definition-implied | its family
          甲乙 | 甲乙共和国，通称甲乙，是一个国家。 | 国家 definition | the title is another name
          约翰·甲 | 约翰·保罗·甲，英国画家。 | 画家 definition-loose | a longer name
          甲园 | 甲园位于乙市。它是一座公园。 | 公园 definition-next | a pronoun
          甲园 | 乙市很大。甲园是一座公园。 | 公园 definition-late | a later sentence
          甲记 | 《甲记》，长篇小说。 | 长篇小说 definition-bare | no verb
          王甲 | 王甲，字子乙，浙江杭州人。 | 人物 definition-implied | a courtesy name and a home town
          甲镇 | 甲镇是一个市镇，属于乙区。 | 市镇 definition | its district is no class
          甲法 | 甲法是佛教术语。 | 佛教术语 definition-word | only a word
          """)
  void findsClasses(String title, String text, String classes, String gloss) {
    assertThat(define(title, text).evidence)
        .as(gloss)
        .isEqualTo(Arrays.stream(classes.split(";")).map(each -> title + ">" + each).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "鲸鱼, 鲸鱼不是一种鱼。, negated",
    "甲镇, 甲镇位于乙县的南部。, only its place",
    "甲镇, 甲镇是乙县的一部分。, a part",
    "王甲, 王甲的父亲是一位画家。, about his father",
    "甲国历史, 乙市是一座古城。, about something else",
    "实数, 实数是有理数和无理数的总称。, its kinds"
  })
  void findsNoClass(String title, String text, String gloss) {
    assertThat(define(title, text).pairs).as(gloss).isEmpty();
  }

  @Test
  void reportsOtherNames() {
    // Short for, also called; the last name is that of the wood.
    assertThat(define("甲琴", "甲琴（简称小甲），又称乙琴、丙琴，是一种乐器，用丁木，又称戊木。").labels)
        .containsExactly("小甲>甲琴", "乙琴>甲琴", "丙琴>甲琴");
  }
}
