package hyper.core.text.ja;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Found;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  private static Found mine(String text) {
    Found found = new Found();
    Japanese.INSTANCE.mine(text, found);
    return found;
  }

  @ParameterizedTest
  @CsvSource({
    "犬など動物が好きだ。, animals such as dogs",
    "犬などの動物が好きだ。, animals such as dogs",
    "犬に似た動物を見た。, an animal like a dog",
    "犬のような動物を見た。, an animal like a dog",
    "犬という動物を見た。, an animal called dog",
    "犬と呼ばれる動物を見た。, an animal called dog",
    "犬以外の動物を見た。, animals other than dogs"
  })
  void findsThePapersPatterns(String text, String gloss) {
    Found found = mine(text);

    assertThat(found.pairs).as(gloss).containsExactly("犬>動物");
    assertThat(found.evidence.get(0).split(" ")[1]).isIn(Japanese.INSTANCE.publishedPatterns());
    assertThat(found.examples).containsExactly(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          犬、猫やウサギなどの動物 | 犬>動物;猫>動物;ウサギ>動物 | a whole list
          犬,猫などの動物 | 犬>動物;猫>動物 | a Latin comma
          犬（いぬ）・猫（ねこ）等の動物 | 犬>動物;猫>動物 | readings
          江戸時代、犬や猫といった動物が増えた。 | 犬>動物;猫>動物 | the period is no member
          犬をはじめとする多くの小さな動物 | 犬>動物 | many small animals
          自然言語処理技術などの情報技術 | 自然言語処理技術>情報技術 | compounds stay whole
          壬申の乱などの内乱 | 壬申の乱>内乱 | a civil war whose name holds の
          『吾輩は猫である』などの小説 | 吾輩は猫である>小説 | a title in quotes
          ジョン・レノンなどの歌手 | ジョン・レノン>歌手 | one singer
          フランス・ドイツなどの国 | フランス>国;ドイツ>国 | two countries
          𠮷野家などの飲食店 | 𠮷野家>飲食店 | a character outside the basic plane
          ｽﾏｰﾄﾌｫﾝなどの端末 | ｽﾏｰﾄﾌｫﾝ>端末 | half width
          ＵＮＩＸやMac OSなどの基本ソフト | ＵＮＩＸ>基本ソフト;Mac OS>基本ソフト | Latin names
          C++やC#などの言語 | C++>言語;C#>言語 | C++ is not C
          また、玉露は緑茶の一種で、甘みが強い。 | 玉露>緑茶 | gyokuro is a kind of green tea
          短歌とは、五句からなる詩のことである。 | 短歌>詩 | a tanka is a poem
          楽器の一つである琵琶を弾く。 | 琵琶>楽器 | the biwa, one of the instruments
          哺乳類であるクジラは肺で息をする。 | クジラ>哺乳類 | whales, which are mammals
          彼は小説『雪国』を書いた。 | 雪国>小説 | the novel Snow Country
          第15代将軍・徳川慶喜が退いた。 | 徳川慶喜>将軍 | the 15th shogun
          果物（リンゴ、ミカンなど）を売る。 | リンゴ>果物;ミカン>果物 | examples in brackets
          主な楽器としては、琴や笛がある。 | 琴>楽器;笛>楽器 | the class comes first
          """)
  void readsWholePhrases(String text, String pairs, String gloss) {
    assertThat(mine(text).pairs).as(gloss).containsExactlyInAnyOrder(pairs.split(";"));
  }

  @ParameterizedTest
  @CsvSource({
    "クジラは魚ではない。, a whale is not a fish",
    "クジラは魚の一種ではない。, not a kind of fish",
    "クジラは魚であるとは言えない。, cannot be called a fish",
    "クジラは魚でありません。, is not a fish",
    "クジラは魚であると信じられていた。, was believed to be a fish",
    "クジラはサメのような魚ではない。, not a fish like the shark",
    "犬などのことを話す。, an empty class",
    "地震などの影響で遅れた。, the effect of earthquakes",
    "この寺の本尊は秘仏である。, a topic with a modifier",
    "雑誌など発行する。, a verb and no class",
    "1990年などの時点, a date is no term"
  })
  void findsNothingThatIsNotStated(String text, String gloss) {
    assertThat(mine(text).pairs).as(gloss).isEmpty();
  }

  @Test
  void namesEvidenceByItsDoubts() {
    assertThat(mine("犬や猫などの動物がいる。").evidence).contains("犬>動物 などの");
    assertThat(mine("犬などの動物がいる。").evidence).containsExactly("犬>動物 などの-weak");
    // "The cost of keeping dogs and the like."
    assertThat(mine("犬などの飼育の費用").evidence).containsExactly("犬>飼育 などの-faint");
  }

  @Test
  void pairsTheMembersOfAListOnce() {
    assertThat(mine("犬、猫やウサギなどの動物").coHyponyms).containsExactlyInAnyOrder("犬+猫", "犬+ウサギ", "猫+ウサギ");
    assertThat(mine("琴や笛を習う。").coHyponyms).containsExactly("琴+笛");
  }

  @Test
  void aLongListGivesEveryMemberAndLinearlyManyPairs() {
    String list = IntStream.range(0, 80).mapToObj(i -> "OS" + i).collect(Collectors.joining("、"));
    Found found = mine(list + "などの製品");

    assertThat(found.pairs).hasSize(80);
    assertThat(found.coHyponyms).hasSizeBetween(80, 80 * 6);
    assertThat(found.examples.get(0)).hasSizeLessThan(210).endsWith("などの製品");
  }

  @Test
  void randomTextGivesTheSameWhetherOrNotAllIsSegmented() {
    String[] parts =
        ("犬 動物 東京 山田 研究 カメラ 第 3 代 一 𠮷 C ++ など の や は とは を である 一種 という として ら 、 。 ・ （ ） 「 」 『 』 \u3000 \n \ud842")
            .split(" ");
    Random random = new Random(2);
    int pairs = 0;
    for (int round = 0; round < 4000; round++) {
      String text =
          random
              .ints(1 + random.nextInt(14), 0, parts.length)
              .mapToObj(i -> parts[i])
              .collect(Collectors.joining());
      Found lazy = mine(text);
      Found all = new Found();
      Japanese.INSTANCE.mineExhaustively(text, all);

      assertThat(lazy.evidence).isEqualTo(all.evidence);
      assertThat(lazy.coHyponyms).isEqualTo(all.coHyponyms);
      Japanese.INSTANCE.define("犬", Japanese.INSTANCE.sentences("犬は" + text), lazy);
      Japanese.INSTANCE.define(text, Japanese.INSTANCE.sentences(text), lazy);
      assertThat(Japanese.INSTANCE.phrase(text).heads()).allMatch(text::contains);
      assertThat(text).contains(Japanese.INSTANCE.className(text));
      pairs += all.pairs.size();
    }
    assertThat(pairs).isPositive();
  }
}
