package hyper.loaders.report;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** 食品 food, 饮料 drink, 茶 tea, 绿茶 green tea, 红茶 black tea. */
@ExtendWith(Server.class)
class ReportTest {
  @TempDir Path folder;

  private static void load(String kind, String rows) {
    piped(rows, "load", kind, "--lang=zh", "-").done();
  }

  private static String text(String html) {
    return html.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
  }

  @Test
  void showsSizesTheTreeAndWhatToCheck() throws Exception {
    load("taxonomy", "hyponym\thypernym\n绿茶\t茶\n红茶\t茶\n茶\t饮料\n饮料\t食品\n甲\t杂项\n");
    load("terms", "term\n乙\n丙\n丁\n");
    query("MATCH (:Term {name: '茶'})-[r:ISA]->() SET r.score = 0.55, r.origin = 'extracted'");
    Path file = folder.resolve("report.html");
    assertThat(hyper("report", "--output", file).done()).isEmpty();
    String page = Files.readString(file);
    assertThat(text(page))
        .contains("5 terms have a class 50% of all terms", "5 direct edges 1 extracted, 4 seed")
        .contains("4 classes", "2 roots", "3 steps deep at most")
        .contains("食品 4 80.0% 饮料 3 茶 2")
        .contains("Doubtful parents of large classes (1)", "茶 饮料 0.55 2 extracted 红茶, 绿茶")
        .contains("Roots that are no kind (1)", "杂项 1 甲");
    assertThat(page).contains("<svg").doesNotContain("src=", "://", "<script");
    assertThat(hyper("report", "--lang=zh").done()).isEqualTo(page);
  }

  @Test
  void anUnlikelySeedIsDoubtfulAndNoPartOfTheTree() {
    load("taxonomy", "hyponym\thypernym\n绿茶\t茶\n茶\t杂项\n");
    query("MATCH (:Term {name: '茶'})-[r:ISA]->() SET r.score = 0.1");
    assertThat(text(hyper("report").done())).contains("1 roots", "茶 1 100.0%", "茶 杂项 0.10 1 seed");
  }

  @Test
  void reportsOnAUsersOwnGraph() {
    query("CREATE (:Item {name: '绿茶'})-[:ISA]->(:Item {name: '茶'}), (:Item {name: '甲'})");
    query("CALL hyper.init()");
    query("CALL hyper.configure('shop', {lang: 'zh', termLabel: 'Item'})");
    assertThat(hyper("report").fault(1)).contains("--profile shop");
    assertThat(text(hyper("report", "--profile=shop").done()))
        .contains("Profile shop", "1 terms have a class 33%", "茶 1 100.0%");
  }

  @Test
  void namesStayTextAndCyclesEnd() {
    load("taxonomy", "hyponym\thypernym\n甲\t乙\n乙\t甲\n甲\t丙\n丁\t戊\n戊\t丁\n");
    query("MATCH (t:Term) SET t.name = t.name + '<script>%s&\"'");
    assertThat(hyper("report").done())
        .contains("丙&lt;script&gt;%s&amp;&quot;")
        .doesNotContain("<script");
  }

  @Test
  void anEmptyTaxonomyLeavesTheOldFile() throws Exception {
    load("terms", "term\n茶\n");
    Path file = Files.writeString(folder.resolve("report.html"), "old");
    assertThat(hyper("report", "--output", file).fault(1)).contains("hyper extract");
    assertThat(file).hasContent("old");
  }
}
