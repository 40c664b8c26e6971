package hyper.loaders;

import static hyper.loaders.Server.edges;
import static hyper.loaders.Server.hyper;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Wiki pages, all the way from a dump to the graph. 甲 and 乙 are made-up names. */
@ExtendWith(Server.class)
class DumpsTest {
  private static final String CAT =
      page("猫", "[[ファイル:a.jpg|thumb|[[犬]]と猫]]'''猫'''は動物である。[[:Category:犬]][[カテゴリ:哺乳類|ねこ]]");

  @TempDir Path folder;

  private static String page(String title, String wikitext) {
    return "<page><title>%s</title><revision><text>%s</text></revision></page>\n"
        .formatted(title, wikitext);
  }

  private Path dump(String name, String... pages) throws IOException {
    return Files.writeString(
        folder.resolve(name), "<mediawiki>\n" + String.join("", pages) + "</mediawiki>\n");
  }

  @Test
  void eachKindOfPageGivesWhatItSaysAndNoMore() throws IOException {
    dump(
        "1.xml",
        CAT,
        page("甲琴", "'''甲琴'''（{{lang-en|Ko}}）は、{{仮リンク|弦楽器|en|String instrument}}の一種である。"),
        page("甲県", "{{読み仮名|'''甲県'''|こうけん}}は、日本の県。"),
        page("山田甲", "'''山田 甲'''は、日本の俳優、歌手。"));
    dump(
        "2.xml",
        page("ネコ", "#REDIRECT [[猫]]"),
        page("乙の歌", "#REDIRECT [[山田甲]][[Category:楽曲]]"),
        page("乙の旅", "#REDIRECT [[山田甲#作品]]"),
        page("Category:哺乳類", "哺乳類は、植物である。[[Category:脊椎動物]]"),
        page("乙", "'''乙'''は、植物である。{{aimai}}"),
        page("乙の一覧", "'''乙の一覧'''は、植物である。"),
        page("利用者:乙", "'''乙'''は、植物である。"),
        page("Wikipedia:乙", "'''乙'''は、植物である。"));

    hyper("load", "text", "--lang=ja", folder).done();

    // Actor, singer; animal; string instrument; prefecture. Nothing is defined as a plant (植物).
    String definitions =
        """
        MATCH (a)-[r:EVIDENCE]->(b) WHERE any(p IN r.patterns WHERE p STARTS WITH 'definition')
        RETURN a.name, b.name ORDER BY a.name, b.name""";
    assertThat(Server.query(definitions))
        .containsExactly("山田甲 俳優", "山田甲 歌手", "猫 動物", "甲琴 弦楽器", "甲県 県");
    // Song; vertebrate; mammal.
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("乙の歌 楽曲", "哺乳類 脊椎動物", "猫 哺乳類");
    assertThat(edges("LINK_LABEL", "none")).contains("ネコ 猫").noneMatch(l -> l.startsWith("乙"));
  }

  /** Linux is an operating system. It and 甲 are in the category of software, spelt both ways. */
  @Test
  void regionalWordingsMeet() throws IOException {
    Path dump =
        dump(
            "zh.xml",
            page("Linux", "'''Linux'''是一种-{zh-cn:操作系统;zh-tw:作業系統}-。[[分类:软件]]"),
            page("甲", "[[分類:軟件]]"));
    hyper("load", "text", "--lang=zh", dump).done();
    assertThat(edges("EVIDENCE", "none")).containsExactly("Linux 操作系统");
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("Linux 软件", "甲 软件");
  }

  @Test
  void aDumpThatIsCutOffLeavesTheGraphAsItWas() throws IOException {
    Path dump = dump("a.xml", CAT);
    hyper("load", "text", "--lang=ja", dump).done();
    String everything = "MATCH (t:Term) RETURN t.name, COUNT { (t)--() } ORDER BY t.name";
    List<String> before = Server.query(everything);

    Files.writeString(dump, "<mediawiki>\n" + page("鯛", "'''鯛'''は魚である。") + "<page><title>鮭");

    assertThat(hyper("load", "text", "--lang=ja", dump).fault(1))
        .contains("a.xml, line 3", "cut off after the page '鯛'");
    assertThat(Server.query(everything)).isEqualTo(before);
  }
}
