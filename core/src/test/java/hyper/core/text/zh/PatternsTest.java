package hyper.core.text.zh;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Found;
import hyper.core.text.LexicalPattern;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  private static Found mine(String text) {
    Found found = new Found();
    Chinese.INSTANCE.mine(text, found);
    return found;
  }

  @ParameterizedTest
  @CsvSource({
    "苹果是一种水果。, an apple is a kind of fruit",
    "苹果是一个水果。, an apple is a fruit",
    "苹果是最常见的水果之一。, the apple is one of the commonest fruits",
    "他喜欢水果，例如苹果。, he likes fruit such as apples",
    "这里的水果，包括苹果。, the fruit here includes apples"
  })
  void findsThePapersPatterns(String text, String gloss) {
    Found found = mine(text);

    assertThat(found.pairs).as(gloss).containsExactly("苹果>水果");
    assertThat(found.evidence.get(0).split(" ")[1]).isIn(Chinese.INSTANCE.publishedPatterns());
    assertThat(found.examples).containsExactly(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          智能手机、平板电脑等电子产品 | 智能手机>电子产品 等;平板电脑>电子产品 等 | compounds stay whole
          他買了蘋果、香蕉和葡萄等多種水果。 | 蘋果>水果 等;香蕉>水果 等;葡萄>水果 等 | spelt as in the text
          他服用阿莫西林等抗生素。 | 阿莫西林>抗生素 等-single | one member is weaker
          法国、德国等国代表出席。 | 法国>国家 等;德国>国家 等 | the delegates of countries
          腾讯、华为等企业负责人出席。 | 腾讯>企业 等;华为>企业 等 | the heads of companies
          小麦、玉米及其他谷物 | 小麦>谷物 其他;玉米>谷物 其他 | and other cereals
          当地的乐器有二胡、琵琶等。 | 二胡>乐器 有;琵琶>乐器 有 | the instruments are
          甲琴（Ko），又称乙琴，是一种木制的乐器。 | 甲琴>乐器 是-glossed | a definition without a title
          风车是一种利用风力，带动石磨的机械。 | 风车>机械 是一种 | a modifier that spans a comma
          会发光的天体称为恒星。 | 恒星>天体 称为 | bodies that shine are called stars
          他看了电影《甲与乙》。 | 甲与乙>电影 书名 | a film's title
          """)
  void readsVariants(String text, String evidence, String gloss) {
    assertThat(mine(text).evidence).as(gloss).containsExactly(evidence.split(";"));
  }

  @ParameterizedTest
  @CsvSource({
    "鲸鱼不是一种鱼。, a whale is not a fish",
    "鲸鱼并非一种鱼。, a whale is by no means a fish",
    "鲸鱼是一种鱼吗？, a question",
    "如果鲸鱼是一种鱼，它就有鳃。, a supposition",
    "在质量、价格等方面领先。, respects are no class",
    "采取提高效率、降低成本等办法。, verb phrases",
    "苹果、香蕉等的产量很高。, what the members have",
    "这是一种水果。, a pronoun",
    "甲的父亲是一位画家。, someone else is the painter",
    "苹果等级很高。, the trigger is inside a word"
  })
  void findsNoEvidence(String text, String gloss) {
    assertThat(mine(text).pairs).as(gloss).isEmpty();
  }

  @Test
  void pairsTheMembersOfNounLists() {
    // Apples, bananas and grapes; then raising output and cutting costs.
    assertThat(mine("有苹果、香蕉、葡萄等。").coHyponyms).containsExactlyInAnyOrder("苹果+香蕉", "苹果+葡萄", "香蕉+葡萄");
    assertThat(mine("苹果和香蕉都很甜。").coHyponyms).containsExactly("苹果+香蕉");
    assertThat(mine("要提高产量、降低成本等。").coHyponyms).isEmpty();
  }

  @Test
  void takesAUsersPatternsAndStopWords() {
    Found found = new Found();
    // Fruit headed by apples and pears.
    Chinese.INSTANCE
        .with(List.of(LexicalPattern.parse("mine", "list 為首的 class")), List.of("香蕉"))
        .mine("以苹果、香蕉为首的水果", found);

    assertThat(found.evidence).containsExactly("苹果>水果 mine");
  }
}
