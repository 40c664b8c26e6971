package hyper.readers;

import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.dump;
import static hyper.readers.Samples.page;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.findings.Finding;
import hyper.core.text.Document;
import hyper.core.text.Findings;
import hyper.readers.web.Html;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Items under a heading, from the markup to the evidence. */
class ListEvidenceTest {
  private static List<String> pairs(String lang, List<Document> documents) {
    return Mined.totals(lang, documents, Finding.Kind.EVIDENCE).stream()
        .filter(total -> total.key().pattern().startsWith(Findings.HEADING))
        .map(Mined::pair)
        .toList();
  }

  private static List<String> html(String lang, String page) {
    return pairs(lang, List.of(Html.read(page).document("page")));
  }

  private static List<String> wiki(String title, String wikitext) {
    return pairs("ja", documents(dump(page(title, 0, wikitext))));
  }

  private static String list(String heading, String items) {
    return "<h2>" + heading + "</h2><ul><li>" + items.replace(";", "<li>") + "</ul>";
  }

  @ParameterizedTest
  @CsvSource({
    "ja, 果物, りんご;バナナ, 果物", // fruit: apple, banana
    "ja, 2. 主な果物（国産）, りんご;バナナ, 果物", // main fruit (domestic)
    "ja, 金属の種類, 鉄;銅, 金属", // kinds of metal: iron, copper
    "ja, ドリンク, コーヒー;紅茶, ドリンク", // drinks, which hold no リンク: coffee, tea
    "ja, 取扱商品, 冷蔵庫;洗濯機, 商品", // goods sold: fridge, washing machine
    "ja, プログラミング言語, Java;Python, プログラミング言語", // programming languages
    "zh, 常见的水果, 苹果;香蕉, 水果", // common fruit: apple, banana
    "zh, 一、主要城市, 北京;上海, 城市", // main cities
    "zh, 樂器列表, 鋼琴;小提琴, 樂器", // list of instruments: piano, violin
    "zh, 编程语言, Java;Python, 编程语言"
  })
  void itemsAreMembersOfTheirHeadingsClass(String lang, String heading, String items, String name) {
    assertThat(html(lang, list(heading, items)))
        .containsExactlyInAnyOrderElementsOf(
            List.of(items.split(";")).stream().map(item -> item + ">" + name).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "ja, 関連項目, りんご;バナナ", // see also
    "ja, 参考書籍, 果物図鑑;野菜図鑑", // books consulted
    "ja, 歴史, 江戸時代;明治時代", // history is a topic
    "ja, 京都大学, 文学部;理学部", // one university, and its faculties
    "ja, 果物・野菜, りんご;トマト", // two classes
    "ja, 果物, 毎朝食べると体によい;冷やして保存する", // statements
    "ja, 果物, 青森県;長野県;山形県", // where it grows
    "ja, りんご, 産地：青森県;価格：200円", // one fruit's particulars
    "ja, 冷蔵庫, 容量;消費電力;重量", // one product's measures
    "ja, カレー, 玉ねぎ;にんじん;豚肉", // a dish's ingredients
    "ja, ソフトウェア, インストール;設定;起動", // what one does with software
    "zh, 参见, 苹果;香蕉",
    "zh, 相關條目, 蘋果;香蕉",
    "zh, 水果, 每天都应该多吃;需要放在冰箱里"
  })
  void otherListsGiveNothing(String lang, String heading, String items) {
    assertThat(html(lang, list(heading, items))).isEmpty();
  }

  @Test
  void headingsAndItemsAreNormalized() {
    // Drinks, with an emoji, decomposed kana and a citation mark: black tea, beer.
    String page = Normalizer.normalize(list("🍺 ドリンク", "紅茶 ☕;ビール[1]"), Normalizer.Form.NFD);
    assertThat(html("ja", page)).containsExactlyInAnyOrder("紅茶>ドリンク", "ビール>ドリンク");
  }

  @Test
  void aMenuGivesNothing() {
    String fruit = list("果物", "<a href=a>りんご</a>;<a href=b>バナナ</a>");
    assertThat(html("ja", fruit)).hasSize(2);
    assertThat(html("ja", "<nav>" + fruit + "</nav>")).isEmpty();
    assertThat(html("ja", "<div id=globalMenu>" + fruit + "</div>")).isEmpty();
    assertThat(html("ja", "<h1>関連項目</h1>" + fruit)).isEmpty();
  }

  @Test
  void anItemOrACaptionHeadsTheItemsBelowIt() {
    // Fruit: apple (red), banana. "The vegetables are as follows": tomato, cabbage.
    assertThat(html("ja", "<ul><li>果物<ul><li><p>りんご（赤）<li>バナナ - 黄色い</ul></ul>"))
        .containsExactly("りんご>果物", "バナナ>果物");
    assertThat(html("ja", "<p>主な野菜は以下のとおりです。<ol><li>トマト<li>キャベツ</ol>"))
        .containsExactly("キャベツ>野菜", "トマト>野菜");
  }

  @Test
  void wikitextGivesTheLinkedArticle() {
    // A town's temples, and its films; the entries under "see also" are none.
    String town =
        """
        '''甲町'''は、町。
        == 寺院 ==
        * [[乙寺 (甲町)|乙寺]] - 古い寺。
        *: 本堂
        * [[丙寺]]
        == 文化 ==
        ; 映画
        * 『[[甲の夏]]』（1990年）
        == 関連項目 ==
        * [[丁寺]]
        """;
    assertThat(wiki("甲町", town)).containsExactlyInAnyOrder("乙寺 (甲町)>寺院", "丙寺>寺院", "甲の夏>映画");
  }

  @Test
  void aListPagesTitleReachesPastItsIndexLetters() {
    String painters = "== あ行 ==\n* [[青木太郎]]\n* [[井上花子]]\n* [[洋画家の一覧]]";
    assertThat(wiki("日本の画家一覧", painters)).containsExactlyInAnyOrder("青木太郎>画家", "井上花子>画家");
    assertThat(wiki("画家 (曖昧さ回避)", painters)).isEmpty();
  }

  @Test
  @Timeout(20)
  void deepAndLongListsEnd() {
    assertThat(html("ja", "<ul><li>果物".repeat(5_000))).isEmpty();
    assertThat(wiki("甲", "== 果物 ==\n* " + "（".repeat(200_000) + "\n* " + "『".repeat(200_000)))
        .isEmpty();
  }
}
