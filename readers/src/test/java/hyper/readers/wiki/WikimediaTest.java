package hyper.readers.wiki;

import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.dump;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static hyper.readers.Samples.page;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.findings.Finding;
import hyper.core.text.Document;
import hyper.core.text.Document.Link;
import hyper.readers.Input;
import hyper.readers.Mined;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wikipedia as Wikimedia publishes it: parts, search dumps, and the wikis' own conventions. */
class WikimediaTest {
  /** A dog with its source, a cat without, and a template. */
  private static final String SEARCH_DUMP =
      """
      {"index":{"_type":"_doc","_id":"1"}}
      {"namespace":0,"title":"甲犬","language":"ja","coordinates":[{"coord":{"lat":1}}],"source_text":"'''甲犬'''は、[[犬]]。{{犬の分類}}","text":"甲犬は、犬。","category":["日本犬","出典を必要とする記事/2020年","Webarchiveテンプレートのウェイバックリンク"],"redirect":[{"namespace":0,"title":"こういぬ"},{"namespace":4,"title":"KI"}]}
      {"index":{"_id":"2"}}
      {"namespace":0,"title":"乙猫","opening_text":"乙猫は、猫。","text":"注意 乙猫は、猫。 毛が長い。","category":[],"redirect":[]}
      {"index":{"_id":"3"}}
      {"namespace":10,"title":"犬の分類","text":"x","opening_text":null}
      """;

  @Test
  void readsASearchDump() {
    List<Document> pages = documents(input("jawiki.json", SEARCH_DUMP));

    assertThat(pages).extracting(Document::title).containsExactly("甲犬", "乙猫");
    assertThat(pages.get(0).categories()).containsExactly("日本犬");
    assertThat(pages.get(0).links()).containsExactly(new Link("こういぬ", "甲犬"));
    assertThat(pages.get(1).text()).startsWith("乙猫は、猫。\n").containsOnlyOnce("乙猫");
  }

  @Test
  void refusesASearchDumpThatIsDamagedOrInAnotherLanguage() {
    assertThatThrownBy(() -> documents(input("x", SEARCH_DUMP), "zh", new Tally()))
        .hasMessageContaining("--lang ja");
    assertThatThrownBy(() -> documents(input("x", SEARCH_DUMP + "{\"a\":" + "[".repeat(300))))
        .hasMessageContaining("nested deeper");
    fuzz(SEARCH_DUMP.getBytes(UTF_8), Samples::documents);
  }

  @Test
  void followsHiddenAndRedirectedCategoriesToTheirMembers() {
    Input pages =
        dump(
            page("Category:旧名", 14, "{{Category redirect|Category:中間名}}"), // old name
            page("甲", 0, "甲は、犬。[[Category:旧名]][[Category:犬種]][[Category:点検中]]"),
            page("乙", 0, "乙は、犬。[[Category:中間名]][[Category:輪]]"),
            page("Category:中間名", 14, "#転送 [[:Category:犬種]]"), // to dog breeds
            page("Category:点検中", 14, "__隠しカテゴリ__[[Category:犬種]]"), // under review
            page("Category:輪", 14, "{{Category redirect|環}}"), // a cycle
            page("Category:環", 14, "{{Category redirect|輪}}"));

    assertThat(Mined.totals("ja", documents(pages), Finding.Kind.CATEGORY))
        .extracting(Mined::pair)
        .containsExactly("乙>犬種", "乙>輪", "甲>犬種");
  }

  @Test
  void knowsLocalisedMagicWords() {
    String text = "＿＿目次＿＿__无目录__'''{{ページ名}}'''は、{{数整形:3}}頭。<!-- __HIDDENCAT__ -->";
    assertThat(documents(dump(page("甲", 0, text))))
        .extracting(Document::text)
        .containsExactly("甲は、3頭。");
  }

  @ParameterizedTest
  @CsvSource({
    "邻接列表, 邻接列表（adjacency list）是表示图的一种数据结构。, ARTICLE", // a data structure
    "空间索引, 空间索引是一种索引方法。, ARTICLE", // a way of indexing
    "甲のリスト, 『甲のリスト』は、1990年の映画。, ARTICLE", // a film
    "甲国城市列表, 甲国城市列表列出甲国的城市。, TEXT", // lists a country's cities
    "甲角色列表, 甲角色列表為漫畫《甲》的角色。, TEXT", // a comic's characters
    "惑星のリスト, 惑星のリストは、惑星をまとめたもの。, TEXT", // collects planets
    "犬の一覧, 犬は、動物。, TEXT"
  })
  void tellsAnArticleFromAListByItsOpening(String title, String text, Document.Kind kind) {
    assertThat(documents(dump(page(title, 0, text))))
        .extracting(Document::kind)
        .containsExactly(kind);
    assertThat(Extract.document("1", title, text, List.of()).kind()).isEqualTo(kind);
  }

  @Test
  void decodesAnExtractorsEntities() {
    assertThat(Extract.document("1", "", "Q&amp;Aと?a=1&copy=2", List.of()).text())
        .isEqualTo("Q&Aと?a=1&copy=2");
  }

  @Test
  void passesOverTheChecksumsBesideTheParts(@TempDir Path folder) throws IOException {
    Path part = Files.createFile(folder.resolve("jawiki-2026-12-01-p1p9.xml.bz2"));
    Files.createFile(folder.resolve("SHA256SUMS"));

    assertThat(Input.find(List.of(folder.toString()), InputStream.nullInputStream()))
        .extracting(Input::name)
        .containsExactly(part.toString());
  }
}
