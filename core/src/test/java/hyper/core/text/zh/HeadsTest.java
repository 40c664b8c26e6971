package hyper.core.text.zh;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadsTest {
  @ParameterizedTest
  @CsvSource({
    "甲茶业公司, 公司, a tea company",
    "甲瓜枯病, 病, a blight",
    "各国画家, 画家, painters by country",
    "狼疮, 疮, lupus: inside the last word",
    "電子遊戲 (娛樂), 遊戲, a video game: spelt as in the name"
  })
  void findsTheShortestHead(String name, String head, String gloss) {
    assertThat(Chinese.INSTANCE.phrase(name).heads()).as(gloss).endsWith(head);
  }

  @ParameterizedTest
  @CsvSource({
    "红烧甲鸡, a dish is no bird",
    "甲草属, a genus",
    "王大海, a man is no sea",
    "托马斯, a transliteration",
    "对牛弹琴, an idiom",
    "熊猫, a panda is no cat",
    "心理学, psychology is not Neo-Confucianism",
    "《甲山》, a book is no mountain"
  })
  void findsNoHead(String name, String gloss) {
    assertThat(Chinese.INSTANCE.phrase(name).heads()).as(gloss).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "智能手机, true, smart phone",
    "画蛇添足, true, an idiom is a term",
    "的一种, false, a kind of",
    "苹果是水果, false, a sentence"
  })
  void tellsNounPhrases(String name, boolean nounPhrase, String gloss) {
    assertThat(Chinese.INSTANCE.phrase(name).nounPhrase()).as(gloss).isEqualTo(nounPhrase);
  }

  @ParameterizedTest
  @CsvSource({
    "肺炎, 疾病, pneumonia is a disease",
    "心理學, 学科, psychology is a discipline",
    "北京大学, '', a university is none",
    "红烧鱼, '', a dish"
  })
  void impliesClassesByEndings(String name, String implied, String gloss) {
    assertThat(String.join("", Chinese.INSTANCE.impliedClasses(name))).as(gloss).isEqualTo(implied);
  }

  @ParameterizedTest
  @CsvSource({
    "1998年电影, 电影, a film of 1998",
    "足球运动员, 足球运动员, footballer",
    "青森县, '', a place",
    "物理学, '', a field",
    "1948年, '', a date"
  })
  void readsQualifiers(String qualifier, String name, String gloss) {
    assertThat(Chinese.INSTANCE.className(qualifier)).as(gloss).isEqualTo(name);
  }
}
