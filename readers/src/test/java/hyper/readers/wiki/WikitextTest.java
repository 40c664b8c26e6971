package hyper.readers.wiki;

import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.dump;
import static hyper.readers.Samples.page;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hyper.core.text.Document;
import hyper.core.text.Document.Kind;
import hyper.core.text.Document.Link;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** 甲 and 乙 are made-up names; 猫は動物である。 is "A cat is an animal." */
class WikitextTest {
  private static Document article(String title, String wikitext) {
    return documents(dump(page(title, 0, wikitext))).get(0);
  }

  static Stream<Arguments> leads() {
    return Stream.of(
        arguments("'''Linux'''是一种-{zh-cn:操作系统;zh-tw:作業系統}-。", "Linux是一种操作系统。"),
        arguments("-{H|zh-cn:乙;zh-tw:丙}-'''-{甲}-'''是-{zh-tw:軟體; zh-hans:软件;}-。", "甲是软件。"),
        arguments(
            "'''甲琴'''（{{lang-en|Ko}}）は、{{仮リンク|弦楽器|en|String instrument}}の一種である。",
            "甲琴（Ko）は、弦楽器の一種である。"),
        arguments("{{読み仮名|'''甲県'''|こうけん}}は、日本の県。", "甲県（こうけん）は、日本の県。"),
        arguments("'''{{PAGENAME}}'''（{{bd|1962年}}）是{{tsl|en|Town|乙镇 (丙)|城镇}}。", "甲是城镇。"),
        arguments("{{Otheruses|乙}}\n:''乙とは異なる。''\nこの記事では、丙を扱う。\n'''甲'''は動物。", "甲は動物。"),
        arguments("{{Infobox|a={{b|[[c|d]]}}\n|e=[[f\n|g={{{1|}}}}}'''甲'''は動物。", "甲は動物。"),
        arguments("{| class=x\n|-\n|\n{|\n|'''乙'''は、丙。\n|}\n|}\n'''甲'''は動物。", "甲は動物。"),
        arguments("<table><tr><td>'''乙'''は、丙。</td></tr></table>'''甲'''は動物。", "甲は動物。"),
        arguments("[[File:a.jpg|乙は\n[http://a.example 丙]]]<div>写真</div>\n'''甲'''は動物。", "甲は動物。"),
        arguments("'''甲'''<ref name=a/>は<!-- {{ -->、\n[[動物]]<ref>{{乙}}。</ref>。__TOC__", "甲は、動物。"),
        arguments("== 概要 ==\n'''甲'''は<small>動物</small>。", "甲は動物。"),
        arguments("'''甲'''とは、\n# 動物。\n# 植物。", "甲とは、動物。"),
        arguments(
            "'''甲'''は<nowiki>[[a]]</nowiki>&amp;[http://a.example $1]、a<b。", "甲は[[a]]&$1、a<b。"));
  }

  @ParameterizedTest
  @MethodSource("leads")
  void beginsWithACleanLead(String wikitext, String lead) {
    assertThat(article("甲", wikitext).text().lines().findFirst()).contains(lead);
  }

  @ParameterizedTest
  @ValueSource(strings = {"カテゴリ", "Category", "category ", "分类", "分類"})
  void findsCategoriesButNotLinksToThem(String prefix) {
    Document cat =
        article(
            "猫",
            "[[ファイル:a.jpg|thumb|[[犬]]と猫]]'''猫'''は動物である。[[:Category:犬]][[" + prefix + ":哺乳類|ねこ]]");
    assertThat(cat.text()).startsWith("猫は動物である。");
    assertThat(cat.categories()).containsExactly("哺乳類"); // mammals
  }

  @Test
  void dropsMaintenanceCategories() {
    String tags =
        Stream.of(
                "出典を必要とする記事/2020年",
                "動物関連のスタブ",
                "自2020年需要校對的頁面",
                "生物小作品",
                "存命人物",
                "{{年}}年生",
                "ホームページ",
                "デュページ郡")
            .map(name -> "[[Category:" + name + "]]")
            .collect(Collectors.joining());
    assertThat(article("甲", tags).categories()).containsExactly("ホームページ", "デュページ郡");
  }

  @Test
  void takesLinkLabelsOnlyForWholeArticles() {
    String links =
        "[[ネコ_科|'''猫'''科]][[犬]][[犬#歴史|昔]][[:en:Dog|dog]][[Help:乙|丙]][[国の一覧|国]][[Re:乙|乙]]";
    assertThat(article("甲", links).links())
        .containsExactly(new Link("猫科", "ネコ 科"), new Link("乙", "Re:乙"));
  }

  @Test
  void namesTheInfoboxesOfTheLead() {
    String text = "{{基礎情報_会社|a={{Infobox 乙}}}}{{Infobox album}}{{河流信息框}}\n== 丙 ==\n{{Infobox 学校}}";
    assertThat(article("甲", text).infoboxes())
        .containsExactly("会社", "album", "河流"); // company, river
  }

  @Test
  void lendsNoLabelFromASectionOrFromAThingOfItsOwn() {
    assertThat(article("甲", "#転送 [[乙]]").links()).containsExactly(new Link("甲", "乙"));
    assertThat(article("甲", "#REDIRECT [[乙#作品]]").links()).isEmpty();
    Document work = article("甲", "#重定向 [[乙]]\n[[Category:小説]]");
    assertThat(work.kind()).isEqualTo(Kind.REDIRECT);
    assertThat(work.links()).isEmpty();
    assertThat(work.categories()).containsExactly("小説"); // novels
  }

  @Test
  void letsOnlyArticlesDefine() {
    String text = "'''甲'''は動物。[[Category:丙]]";
    List<Document> documents =
        documents(
            dump(
                page("甲", 0, text),
                page("甲の一覧", 0, text),
                page("乙", 0, text + "{{Aimai}}"),
                page("Category:丁", 14, text),
                page("Category:戊", 14, text + "__HIDDENCAT__"),
                page("利用者:甲", 2, text),
                page("Wikipedia:甲", 4, text)));
    assertThat(documents)
        .extracting(d -> d.kind() + " " + d.title() + d.categories())
        .containsExactly(
            "ARTICLE 甲[丙]", "TEXT 甲の一覧[]", "TEXT 乙[]", "CATEGORY 丁[丙]", "CATEGORY_REDIRECT 戊[]");
  }

  @Test
  void skipsAPageNestedPastTheLimit() {
    Tally tally = new Tally();
    assertThat(documents(dump(page("甲", 0, "{{a|".repeat(500)), page("乙", 0, "丙")), "ja", tally))
        .hasSize(1);
    assertThat(tally.skipped())
        .extracting(Tally.Skipped::reason)
        .containsExactly("pages nested deeper than 200, or too long");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<ref>", "<a ", "[http://a ", "{|\n", "|} ", "（、", "[[a|b]", "'", "&a", "は\n*"})
  void endsOnLongRunsOfBrokenMarkup(String piece) {
    assertThat(
            documents(
                dump(
                    page(
                        "甲",
                        0,
                        "{|\n".repeat(20_000)
                            + piece.repeat(50_000)
                            + "\n== a ==\n"
                            + piece.repeat(50_000)),
                    page("乙", 0, "丙"))))
        .extracting(Document::title)
        .endsWith("乙");
  }

  @Test
  void givesSoundDocumentsForAnyMarkup() {
    String[] pieces =
        ("{{ }} {{{ }}} [[ ]] [ ] -{ }- | = == ''' \n \n {| |} <ref> </ref> <nowiki> </nowiki> <!-- --> : * # ;"
                + " Category: File: lang 仮リンク zh-cn: &amp; $1 \\ 𠮷 甲 は 。 （ ） _ //a")
            .split(" ");
    Random random = new Random(11);
    for (int round = 0; round < 5000; round++) {
      String text =
          random
              .ints(random.nextInt(40), 0, pieces.length)
              .mapToObj(i -> pieces[i])
              .collect(Collectors.joining());
      Document document =
          new WikiPage(Place.line("x", 1), "甲", false, text, List.of(), List.of())
              .parse(new Tally())
              .orElseThrow();
      assertThat(document.text()).as(text).doesNotContain("\1", "\n\n");
      assertThat(
              Stream.concat(
                  document.categories().stream(),
                  document.links().stream().flatMap(l -> Stream.of(l.label(), l.target()))))
          .as(text)
          .allMatch(term -> term.matches("[^\\p{Cntrl}\\[\\]{}|]+"));
    }
  }
}
