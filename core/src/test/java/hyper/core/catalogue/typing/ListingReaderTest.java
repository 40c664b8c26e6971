package hyper.core.catalogue.typing;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.WordList;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads listings with nothing learnt from a shop. */
class ListingReaderTest {
  private static ListingReader reader(String language) {
    return ListingReader.learn(Languages.of(language), List.of(), List.of(), Workers.of(1));
  }

  private static List<String> parts(String language, String title) {
    return reader(language).read(Listing.of(title)).parts().stream()
        .map(part -> title.substring(part.start(), part.end()) + "=" + part.role())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ja | ソニー ワイヤレスイヤホン WF-1000XM5 ブラック | ワイヤレスイヤホン | ワイヤレスイヤホン
          ja | iPhone 15 ケース 手帳型 | スマホケース | ケース
          ja | 【送料無料】ｿﾆｰ ﾜｲﾔﾚｽｲﾔﾎﾝ ﾎﾜｲﾄ | ワイヤレスイヤホン | ﾜｲﾔﾚｽｲﾔﾎﾝ
          ja | 象印 炊飯ジャー 5.5合 新品 | 炊飯器 | 炊飯ジャー
          ja | ノートパソコン用 リュック メンズ 防水 | リュックサック | リュック
          ja | ★新作★ インクジェットプリンタ A4 | インクジェットプリンター | インクジェットプリンタ
          zh | Apple iPhone 15 手机壳 黑色 | 手机壳 | 手机壳
          zh | 雪碧 柠檬味汽水2L*1瓶 | 汽水 | 汽水
          zh | 羅技 靜音滑鼠 M221 灰色 | 鼠标 | 滑鼠
          zh | 绿联 数据线 适用于华为手机 1米 | 数据线 | 数据线
          en | Acme Leather Backpacks for 15 inch Laptop, Brown | backpack | Backpacks
          en | Shockproof Case for iPhone 15 - Black | phone case | Case
          en | Leather Phone Case for iPhone 15, Navy | phone case | Phone Case
          """)
  void tellsTheTypeAndItsWords(String language, String title, String type, String words) {
    TypeGuess best = reader(language).read(Listing.of(title)).types().get(0);
    assertThat(best.name()).isEqualTo(type);
    assertThat(title.substring(best.start(), best.end())).isEqualTo(words);
    assertThat(best.score()).isGreaterThanOrEqualTo(0.8);
  }

  @ParameterizedTest
  @CsvSource({"不粘炒锅 32cm 电磁炉燃气通用 带盖,粘炒锅", "2026新茶 明前绿茶 250g 罐装 送礼,前绿茶"})
  void startsNoNameInsideAWord(String title, String fragment) {
    List<TypeGuess> types = reader("zh").read(Listing.of(title)).types();
    assertThat(types).extracting(TypeGuess::name).doesNotContain(fragment);
    assertThat(types.get(0).name()).endsWith(fragment.substring(1));
  }

  @Test
  void tellsWhatTheOtherWordsAre() {
    assertThat(parts("ja", "【送料無料】ソニー ワイヤレスイヤホン WF-1000XM5 ブラック 2個"))
        .containsExactly(
            "送料無料=PROMOTION",
            "ソニー=BRAND",
            "ワイヤレスイヤホン=TYPE",
            "WF-1000XM5=MODEL",
            "ブラック=COLOUR",
            "2個=QUANTITY");
    assertThat(parts("zh", "儿童不锈钢保温杯 0.5L 包邮"))
        .containsExactly("儿童=AUDIENCE", "不锈钢=MATERIAL", "保温杯=TYPE", "0.5L=SIZE", "包邮=PROMOTION");
    assertThat(parts("zh", "Apple iPhone 15 手机壳 黑色"))
        .containsExactly("Apple=BRAND", "iPhone 15=OTHER_PRODUCT", "手机壳=TYPE", "黑色=COLOUR");
  }

  @Test
  void turnsToTagsAndDescriptionWhereTheTitleNamesNoType() {
    String title = "ワコール BRB-482 ブラック";
    TypeGuess tagged =
        reader("ja").read(new Listing(title, "", List.of("新品", "ブラジャー"))).types().get(0);
    assertThat(tagged.name()).isEqualTo("ブラジャー");
    assertThat(tagged.start()).isEqualTo(-1);
    assertThat(tagged.score()).isGreaterThanOrEqualTo(0.8);
    Listing described = new Listing(title, "肌ざわりのよいブラジャーです。", List.of());
    assertThat(reader("ja").read(described).types().get(0).name()).isEqualTo("ブラジャー");
  }

  @Test
  void trustsAClearTitleOverAWrongTag() {
    Listing listing = new Listing("象印 炊飯器 5.5合", "", List.of("冷蔵庫"));
    assertThat(reader("ja").read(listing).types().get(0).name()).isEqualTo("炊飯器");
  }

  @ParameterizedTest
  @CsvSource({"ja,''", "ja,★★★", "ja,4901234567894 新品 送料無料", "zh,包邮 黑色 500g", "en,Black XL New"})
  void isNotSureWhereNothingNamesAType(String language, String title) {
    assertThat(reader(language).read(Listing.of(title)).types())
        .allMatch(type -> type.score() < 0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "ja,ブラジャー,TYPE",
    "ja,ギフトボックス,TYPE",
    "ja,パナソニック,BRAND",
    "ja,ポイント10倍,PROMOTION",
    "ja,新品,PROMOTION",
    "ja,本革,MATERIAL",
    "ja,500ml,SIZE",
    "zh,洗髮精,TYPE",
    "zh,限时特价,PROMOTION",
    "zh,满199减100,PROMOTION",
    "zh,柠檬味,ATTRIBUTE",
    "zh,儿童,AUDIENCE",
    "en,T-Shirts,TYPE",
    "en,Summer Sale,PROMOTION",
    "en,!?,UNKNOWN"
  })
  void tellsTagsApart(String language, String tag, Role role) {
    assertThat(reader(language).roleOf(tag)).isEqualTo(role);
  }

  @Test
  void hangsALearntTypeUnderTheNearestKnownOne() {
    assertThat(reader("ja").widerTypes("単機能炊飯器")).containsExactly("炊飯器");
    assertThat(reader("zh").widerTypes("露营蓝牙耳机")).containsExactly("蓝牙耳机");
    assertThat(reader("en").widerTypes("camping backpack")).containsExactly("backpack");
    assertThat(reader("ja").widerTypes("炊飯器")).isEmpty();
    // Monitoring is no ring.
    assertThat(reader("ja").widerTypes("モニタリング")).isEmpty();
  }

  @Test
  void knowsEveryImpliedType() {
    for (String code : Languages.CODES) {
      Vocabulary vocabulary = Vocabulary.of(Languages.of(code));
      assertThat(WordList.lines(Vocabulary.class, "implied-" + code + ".txt"))
          .filteredOn(line -> !line.startsWith("@"))
          .allMatch(line -> vocabulary.typeNamed(line.substring(0, line.indexOf(':'))) != null);
    }
  }

  @Test
  void keepsPartsInOrderAndInsideAnyTitle() {
    String[] pieces = {
      "ｶﾞ", "ー", "ﾟ", "プリンター", "ケース", "iPhone", "Cases", "15", "ml", " ", "-", "【", "】", "用", "手機",
      "𠮷", "😀", "\u0301", "\u200b", "ß", "㍿", "ﬃ", "İ", "\n", "の", "for", "\ud800"
    };
    Random random = new Random(1);
    for (String code : Languages.CODES) {
      ListingReader reader = reader(code);
      for (int round = 0; round < 200; round++) {
        String title =
            random
                .ints(round == 0 ? 5000 : random.nextInt(12), 0, pieces.length)
                .mapToObj(i -> pieces[i])
                .collect(Collectors.joining());
        Reading reading = reader.read(new Listing(title, title, List.of(title)));
        int end = 0;
        for (TitlePart part : reading.parts()) {
          assertThat(part.start()).as(title).isBetween(end, part.end() - 1);
          end = part.end();
        }
        assertThat(end).isLessThanOrEqualTo(title.length());
        assertThat(reading.types())
            .allMatch(type -> !type.name().isBlank() && type.score() > 0 && type.score() < 1)
            .allMatch(type -> type.start() <= type.end() && type.end() <= title.length());
      }
    }
  }
}
