package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.WordList;
import hyper.core.languages.Languages;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
  @ParameterizedTest
  @CsvSource({
    "ja, スキャナー, スキャナ", // scanner
    "ja, サーバー, ｻｰﾊﾞ", // server
    "ja, メモリー, メモリ", // memory
    "ja, コンピューターウイルス, コンピュータウイルス", // computer virus
    "ja, ユ－ザ－, ユーザ", // user
    "ja, 東京〜大阪, 東京~大阪",
    "ja, Wi‑Fi, WI−FI",
    "ja, ジョン·レノン, ジョン＝レノン",
    "ja, 鈴木　一郎, 鈴木一郎",
    "ja, Web ブラウザー, webブラウザ",
    "ja, 神⼾, 神戸",
    "ja, ⻘森, 青森",
    "zh, 項鍊, 项链", // necklace
    "zh, 鍛鍊, 锻炼", // exercise
    "zh, 都市計畫, 都市计划", // town planning
    "zh, 傢俱, 家具", // furniture
    "zh, 衞星, 卫星", // satellite
    "zh, 著陸器, 着陆器", // lander
    "zh, 屋簷, 屋檐", // eaves
    "zh, 汙水, 污水", // sewage
    "zh, 錢鍾書, 钱钟书",
    "zh, 卡爾‧馬克思, 卡尔.马克思",
    "zh, ⻢⻋, 馬車", // carriage
    "zh, 京—沪, 京－滬"
  })
  void spellingsOfOneTermMeet(String code, String one, String other) {
    assertThat(Languages.of(code).key(one)).isEqualTo(Languages.of(code).key(other));
  }

  @ParameterizedTest
  @CsvSource({
    "ja, カバー, カバ", // cover, hippopotamus
    "ja, バッター, バッタ", // batter, grasshopper
    "ja, ドラマー, ドラマ", // drummer, drama
    "ja, プラーグ, プラグ", // Prague, plug
    "ja, チーズ, チズ",
    "ja, Mac OS, MacOS",
    "zh, 圖畫, 圖劃",
    "zh, 什么, 什幺"
  })
  void otherTermsStayApart(String code, String one, String other) {
    assertThat(Languages.of(code).key(one)).isNotEqualTo(Languages.of(code).key(other));
  }

  @Test
  void aCompoundsKeyEndsWithThatOfItsHead() {
    Language japanese = Languages.of("ja");
    assertThat(japanese.key("エレキギター")).endsWith(japanese.key("ギター"));
    assertThat(japanese.key("メールサーバー")).endsWith(japanese.key("サーバー"));
    assertThat(Languages.of("zh").key("专家俱乐部")).endsWith("俱乐部");
    assertThat(Languages.of("zh").key("著名著作")).isEqualTo("著名著作");
  }

  @Test
  void theKeyOfAKeyIsItself() {
    int[] awkward = "ーーターバサモリ-－=・.． \u3099ｰａ1⼾著名乾隆計畫傢俱反覆瞭解項鍊藉口".codePoints().toArray();
    Random random = new Random(1);
    for (int round = 0; round < 50_000; round++) {
      StringBuilder name = new StringBuilder();
      random
          .ints(1 + random.nextInt(8), 0, awkward.length)
          .forEach(i -> name.appendCodePoint(awkward[i]));
      Language language = Languages.of(Languages.CODES.get(round % 2));
      String key = language.key(name.toString());
      assertThat(language.key(key)).isEqualTo(key);
    }
  }

  @Test
  void theWordListsThatAreLookedUpByKeyHoldKeys() {
    for (String code : Languages.CODES) {
      Language language = Languages.of(code);
      assertThat(WordList.words(language.getClass(), "stop-words.txt"))
          .allMatch(word -> language.key(word).equals(word));
    }
  }
}
