package hyper.loaders.export;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import hyper.loaders.Server;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Model;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.util.Models;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.rio.Rio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** 茶 tea, 绿茶 green tea, 饮料 drink, 蔬菜 vegetable, 土豆 and 马铃薯 potato, 农业 agriculture. */
@ExtendWith(Server.class)
class ExportTest {
  private static final List<String> HOSTILE =
      List.of(
          "'}) DETACH DELETE n //",
          "<script>",
          "\"a\"@b",
          "a\\b&]]>",
          "𠮷野家",
          "C++",
          "=1+1",
          "'=2",
          "@x");

  @TempDir Path folder;

  private static void load(String kind, String rows) {
    piped(rows, "load", kind, "--lang=zh", "-").done();
  }

  private static List<String> pairs(Object... call) {
    return hyper(call)
        .done()
        .lines()
        .skip(1)
        .map(line -> line.replaceAll("^(.*?)\t(.*?)\t.*", "$1→$2"))
        .toList();
  }

  private static Model skos(Object... call) throws Exception {
    return Rio.parse(new StringReader(hyper(call).done()), RDFFormat.TURTLE);
  }

  private static String label(Model model, Object concept) {
    return Models.getPropertyLiteral(model, (Resource) concept, SKOS.PREF_LABEL)
        .orElseThrow()
        .getLabel();
  }

  private static List<String> statements(Model model, IRI property) {
    return model.filter(null, property, null).stream()
        .map(
            s ->
                label(model, s.getSubject())
                    + "→"
                    + (s.getObject() instanceof Literal text
                        ? text.getLabel()
                        : label(model, s.getObject())))
        .toList();
  }

  @Test
  void hostileTermsStayTextInEveryFormat() throws Exception {
    String terms = "--param=terms=" + new ObjectMapper().writeValueAsString(HOSTILE);
    query("CALL hyper.init()");
    hyper("query", terms, "CALL hyper.load.taxonomy([t IN $terms | [t, '茶']], {lang: 'zh'})")
        .done();
    String table = hyper("export").done();
    assertThat(table).contains("\n'=1+1\t", "\n'@x\t").doesNotContain("\n=");
    query("MATCH (n) DETACH DELETE n");
    load("taxonomy", table);
    assertThat(hyper("export").done()).isEqualTo(table);

    query("MATCH (t:Term {name: '茶'}) SET t.name = '茶\\u0001\\r\\n'");
    assertThat(statements(skos("export", "--format=skos"), SKOS.BROADER))
        .containsExactlyInAnyOrderElementsOf(
            HOSTILE.stream().map(t -> t + "→茶\u0001\r\n").toList());

    Path file = folder.resolve("all.graphml");
    assertThat(hyper("export", "--output", file).done()).isEmpty();
    Document xml =
        DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().parse(file.toFile());
    assertThat(elements(xml, "node").stream().map(node -> node.getFirstChild().getTextContent()))
        .containsAll(HOSTILE)
        .contains("茶\uFFFD\r\n");
    assertThat(elements(xml, "node").stream().map(node -> node.getAttribute("id")))
        .doesNotHaveDuplicates()
        .containsAll(elements(xml, "edge").stream().map(e -> e.getAttribute("source")).toList());
    assertThat(elements(xml, "edge"))
        .hasSameSizeAs(HOSTILE)
        .allMatch(edge -> edge.getAttribute("target").equals("zh-茶"));
  }

  private static List<Element> elements(Document xml, String name) {
    NodeList found = xml.getElementsByTagName(name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  @Test
  void skosHasOneConceptForSynonymsAndOnlyTrustworthyLabels() throws Exception {
    load("taxonomy", "土豆\t蔬菜\n马铃薯\t蔬菜\n绿茶\t茶\n");
    // 洋芋 is a third name of the potato; "here" leads to two terms; tea is a class of its own.
    load("link-labels", "洋芋\t土豆\n此处\t马铃薯\n此处\t绿茶\n茶\t绿茶\n");
    query("CALL hyper.merge('土豆', '马铃薯')");

    Model model = skos("export", "--format=skos", "--base=https://example.org/t/");
    assertThat(statements(model, SKOS.BROADER)).containsExactly("绿茶→茶", "马铃薯→蔬菜");
    assertThat(statements(model, SKOS.ALT_LABEL)).containsExactly("马铃薯→土豆", "马铃薯→洋芋");
    assertThat(model.filter(null, SKOS.HAS_TOP_CONCEPT, null).objects())
        .map(String::valueOf)
        .containsExactly("https://example.org/t/zh-茶", "https://example.org/t/zh-蔬菜");
    assertThat(hyper("tree", "蔬菜").done()).contains("马铃薯").doesNotContain("土豆");
  }

  @Test
  void rejectedAndUncommittedSeedsAreInNoExportOrTree() {
    load("taxonomy", "绿茶\t茶\n茶\t农业\n甲茶业公司\t茶\n");
    load("categories", "甲茶业公司\t茶\n");
    load("decisions", "茶\t农业\treject\n*公司\t茶\treject\n");
    query(
        "CALL hyper.source.begin('open', {lang: 'zh'}) YIELD load"
            + " CALL hyper.load.taxonomy([['咖啡', '茶']], {load: load}) YIELD rows RETURN rows");

    assertThat(pairs("export")).containsExactly("绿茶→茶");
    assertThat(hyper("tree").done())
        .startsWith("茶 [zh]")
        .contains("绿茶")
        .doesNotContain("农业", "公司", "咖啡");
  }

  @Test
  void selectsByCategoryAndLeavesOutInstances() throws Exception {
    load("taxonomy", "绿茶\t茶\n茶\t饮料\n卡车\t汽车\n甲茶业公司\t公司\n");
    load("categories", "茶\t农业\n甲茶业公司\t茶\n");
    query("MATCH (:Term {name: '甲茶业公司'})-[edge:ISA]->() SET edge.kind = 'instance'");

    assertThat(pairs("export", "--within=農業")).containsExactly("甲茶业公司→公司", "绿茶→茶", "茶→饮料");
    assertThat(pairs("export", "--classes-only")).containsExactly("卡车→汽车", "绿茶→茶", "茶→饮料");
    assertThat(statements(skos("export", "--format=skos", "--within=茶"), SKOS.BROADER))
        .contains("绿茶→茶");
    assertThat(hyper("export", "--within=林业").fault(1)).contains("no '林业'");
  }

  /** Leisure (休闲) leads from agriculture to games (游戏), such as Go (围棋). */
  @Test
  void aDriftingCategoryCanBeBounded() {
    load("categories", "茶\t农业\n休闲\t农业\n游戏\t休闲\n");
    load("taxonomy", "绿茶\t茶\n龙井\t绿茶\n围棋\t游戏\n");
    query("CALL hyper.closure()");

    assertThat(pairs("export", "--within=农业")).hasSize(3);
    assertThat(pairs("export", "--within=农业", "--except=休闲")).containsExactly("绿茶→茶", "龙井→绿茶");
    assertThat(pairs("export", "--within=农业", "--within-depth=2")).containsExactly("绿茶→茶");
    assertThat(hyper("tree", "--within=农业", "--except=休闲").done())
        .startsWith("茶 [zh]")
        .contains("龙井")
        .doesNotContain("围棋");
    assertThat(hyper("tree", "农业").err()).contains("--within 农业");
    assertThat(hyper("export", "--except=休闲").fault(1)).contains("'within'");
    assertThat(hyper("tree", "--within=农业", "--except=林业").fault(1)).contains("'except'", "林业");
  }

  /** Games are also entertainment (娱乐); rice (水稻) is also a word (词语), but is a crop (作物). */
  @Test
  void aCategoryThatBelongsElsewhereIsNotEnteredUnlessItIsAKind() {
    load("categories", "休闲\t农业\n游戏\t休闲\n游戏\t娱乐\n作物\t农业\n水稻\t作物\n水稻\t词语\n");
    load("taxonomy", "围棋\t游戏\n水稻\t作物\n籼稻\t水稻\n");

    assertThat(pairs("export", "--within=农业")).containsExactlyInAnyOrder("水稻→作物", "籼稻→水稻");
    assertThat(pairs("export", "--within=农业", "--within-share=0")).contains("围棋→游戏");
  }

  @Test
  void decisionsLoadAgainUnchanged() {
    load("categories", "甲茶业公司\t茶\n茶\t农业\n土豆\t蔬菜\n马铃薯\t蔬菜\n");
    query("CALL hyper.accept('=绿茶', '茶', {lang: 'zh', by: '@a \"b\"\\tc\\nd'})");
    query("CALL hyper.reject('土豆', '茶')");
    query("CALL hyper.reject('*公司', '茶')");
    query("CALL hyper.reject('*', '农业')");
    query("CALL hyper.merge('土豆', '马铃薯')");
    String exported = hyper("export", "--decisions").done();
    assertThat(exported).hasLineCount(7);

    query("MATCH (n) DETACH DELETE n");
    load("decisions", exported);
    assertThat(hyper("export", "--decisions").done()).isEqualTo(exported);

    // Dog, animal.
    piped("犬\t動物\t1\n", "load", "decisions", "--lang=ja", "-").done();
    String both = hyper("export", "--decisions").done();
    assertThat(hyper("export", "--decisions", "--lang=ja").err())
        .contains("Not exported: 5 decisions in other languages");
    for (String name : List.of("all.tsv", "all.csv", "all.xlsx")) {
      Path file = folder.resolve(name);
      hyper("export", "--decisions", "--output", file).done();
      query("MATCH (n) DETACH DELETE n");
      hyper("load", "decisions", "--lang=zh", file).done();
      assertThat(hyper("export", "--decisions").done()).isEqualTo(both).contains("犬");
    }
  }

  @Test
  void tablesForExcelLoadAgain() throws Exception {
    load("taxonomy", "hyponym\thypernym\tscore\torigin\n1-2\t茶、酒\n007\t茶, 酒\n'=1\t茶\n''=2\t茶\n");
    String edges = hyper("export").done();
    String cypher =
        "MATCH (a)-[:ISA]->(b) RETURN a.name AS hyponym, b.name AS hypernym, 1 AS score, 2 AS origin";
    hyper("export", "--output", folder.resolve("a.csv")).done();
    hyper("query", "--output", folder.resolve("b.xlsx"), cypher).done();
    assertThat(Files.readString(folder.resolve("a.csv"))).startsWith("\uFEFFhyponym,hypernym,");
    for (String name : List.of("a.csv", "b.xlsx")) {
      query("MATCH (n) DETACH DELETE n");
      hyper("load", "taxonomy", "--lang=zh", folder.resolve(name)).done();
      assertThat(hyper("export").done()).isEqualTo(edges).hasLineCount(5);
    }
  }

  @Test
  void aProfilesTaxonomyIsDrawnExportedAndMeasured() {
    query("CALL hyper.init()");
    query("CREATE (:Item {title: '绿茶'}), (:Item {title: '茶'})");
    query("CALL hyper.configure('shop', {lang: 'zh', termLabel: 'Item', nameProperty: 'title'})");
    query("CALL hyper.accept('绿茶', '茶', {profile: 'shop'})");

    assertThat(hyper("tree").fault(1)).contains("--profile shop").doesNotContain("no ISA");
    assertThat(hyper("export").fault(1)).contains("--profile shop");
    assertThat(hyper("export", "--decisions").err()).contains("1 decisions of the profile 'shop'");
    assertThat(hyper("tree", "--profile=shop").done()).startsWith("茶 [zh]").contains("绿茶");
    assertThat(pairs("export", "--profile=shop")).containsExactly("绿茶→茶");
    assertThat(pairs("export", "--profile=shop", "--decisions")).containsExactly("绿茶→茶");
    String[] evaluate = {
      "evaluate", "--lang=zh", "--profile=shop", "--method=fusion", "--format=tsv", "-"
    };
    assertThat(piped("绿茶\t茶\t1\n", (Object[]) evaluate).rows().get(0)).startsWith("all 1 1.0 1.0");
  }

  @Test
  void aFailedExportLeavesTheOldFile() throws Exception {
    Path file = Files.writeString(folder.resolve("old.ttl"), "kept");
    assertThat(hyper("export", "--output", file).fault(1)).contains("no edges");
    assertThat(file).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("old.ttl");
    assertThat(hyper("export", "--output", folder.resolve("no/such.tsv")).fault(1))
        .contains("cannot be written");
    assertThat(hyper("export", "--decisions", "--format=skos").fault(2)).contains("table");
  }
}
