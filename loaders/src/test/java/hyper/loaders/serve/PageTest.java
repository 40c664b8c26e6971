package hyper.loaders.serve;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Two curators' day on the page, by keyboard alone, on a small graph of farm produce. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class PageTest {
  private static final String MARKUP = "<script>document.title='ran'</script><img src=x>";
  private static final int CULTIVARS = 120;

  /** Fruit (水果) holds lychee, longan, loquat, and a stray that belongs to vegetables (蔬菜). */
  private static final String SEEDS =
      "荔枝\t水果\n龙眼\t水果\n枇杷\t水果\n青甲\t水果\n白菜\t蔬菜\n"
          + (MARKUP + "\t水果\n")
          + IntStream.range(100, 100 + CULTIVARS)
              .mapToObj(number -> "品系" + number + "\t荔枝\n")
              .collect(Collectors.joining());

  /** Tea (茶), and farming (农业) and orchards (果园), which are only topics. */
  private static final String TAGS =
      """
      绿茶,茶
      红茶,茶
      甲茶业公司,茶
      茶具,茶
      茶,农业
      灌溉,农业
      拖拉机,农业
      水果,农业
      青甲,果园
      枇杷,果园
      嫁接,果园
      """;

  private static final String SHOP =
      """
      CREATE (tea:Tag {name: '緑茶'}), (:Tag {name: '和菓子', note: '羊羹や大福などの和菓子を売る。'}),
        (:Item {sku: 'A1', name: '宇治の恵み'})-[:ISA]->(tea),
        (:Item {sku: 'A2', name: '宇治の恵み'})-[:ISA]->(tea)""";

  private static final String WORD_KEYS =
      """
      Promise.all(['en', 'ja', 'zh'].map(code => import(`/hyper/app/words/${code}.js`)))
        .then(files => arguments[0](files.map(file => Object.entries(file.default)
          .map(([key, text]) => key + [text].flat().at(-1).match(/{\\w+}/g)?.sort()).join())))""";

  @TempDir Path folder;

  private Served served;
  private Curator first;
  private Curator second;

  @Test
  void twoCuratorsBrowseEditReviewAndRun() throws Exception {
    Chromium.require();
    served = new Served(folder);
    try (Curator one = new Curator("first", folder);
        Curator other = new Curator("second", folder)) {
      first = one;
      second = other;
      Outcome.of(Map.of(), SEEDS, "load", "taxonomy", "--lang=zh", "--db", served.db, "-").done();
      Outcome.of(Map.of(), TAGS, "load", "categories", "--lang=zh", "--db", served.db, "-").done();

      logIn();
      previewAndExtract();
      browse();
      searchWithAnInputMethod();
      edit();
      editASelection();
      makeACategoryOnlyATopic();
      reviewBesideASecondCurator();
      correctAProduct();
      download();
      goOnAfterARestart();
      rollBack();
      changeTheLanguage();
      curateAProfileThroughThePageAlone();

      assertThat(first.chromium.requested())
          .isNotEmpty()
          .allMatch(url -> url.startsWith("http://127.0.0.1:" + served.http + "/hyper/"));
    } finally {
      served.close();
    }
  }

  private void logIn() throws Exception {
    first.visit(served.http, "#/runs");
    first.sees("dialog", "Password");
    first.type("guessed", Keys.ENTER);
    first.sees("dialog .problem", "wrong");
    assertThat(first.texts("main")).containsExactly("Loading…");
    first.logIn(served.password());
    first.sees("main", "Nothing has been extracted yet.");
  }

  private void previewAndExtract() {
    first.press("p");
    first.sees(".result", "added");
    assertThat(query("MATCH ()-[r:ISA]->() RETURN DISTINCT r.origin")).containsExactly("seed");
    first.screenshots("runs");
    first.tabTo("Extract and write");
    first.sees(".result", "What run");
    first.sees("table.runs", "done");
  }

  private void browse() {
    first.find("荔枝");
    first.sees(".summary", CULTIVARS + " terms below");
    first.press(Keys.ARROW_RIGHT);
    first.sees(".tree", "Show more (20 left)");
    first.press(Keys.ARROW_DOWN);
    first.sees(".panel h1", "品系100");
    assertThat(first.texts("#tree-cursor .icon.member")).hasSize(1);

    // An address opens the tree at its term, also beyond the first page.
    first.find("品系219");
    first.chromium.driver.navigate().refresh();
    first.sees("#tree-cursor", "品系219");
    first.sees(".path", "荔枝");

    first.find(MARKUP);
    first.sees(".reasons", MARKUP);
    assertThat(first.texts("main script, main img")).isEmpty();
    first.screenshots("browse");
  }

  private void searchWithAnInputMethod() {
    first.press("/");
    first.commit("龙");
    first.sees(".found", "龙眼");
    first.compose("yan");
    first.type(Keys.ENTER);
    // That Enter was the input method's, so the field has kept the focus.
    assertThat(first.texts(".top-search input:focus")).hasSize(1);
    first.commit("眼");
    first.type(Keys.ENTER);
    first.sees(".panel h1", "龙眼");
  }

  private void edit() {
    first.find("青甲");
    first.press("m");
    first.pick("蔬莱");
    first.sees(".found", "Create the new class");
    first.type(Keys.ENTER, Keys.ESCAPE);
    assertThat(query("MATCH (t:Term {name: '蔬莱'}) RETURN t.name")).isEmpty();

    first.press("m");
    first.pick("蔬菜");
    first.sees(".path", "蔬菜");
    assertThat(decisions()).containsExactly("青甲 水果 reject first", "青甲 蔬菜 accept first");
    first.sees(".history", "first");

    first.press("g");
    first.pick("白菜");
    first.sees(".synonym", "青甲");
    first.press("p");
    first.sees(".notice", "Parted");
    first.press("z", "z", "z");
    first.sees(".path", "水果");
    assertThat(decisions()).isEmpty();
  }

  private void editASelection() {
    first.find("荔枝");
    first.press("l", Keys.SPACE, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.SPACE);
    first.sees(".edit-bar", "2 selected");
    first.press("c");
    first.pick("早熟品系");
    first.sees(".found", "Create the new class");
    first.type(Keys.ARROW_DOWN, Keys.ENTER);
    first.sees("dialog", "Check the spelling");
    first.type(Keys.ENTER);
    first.sees(".notice", "Accepted 2 terms");
    assertThat(decisions()).containsExactly("品系100 早熟品系 accept first", "品系102 早熟品系 accept first");
    first.press("z");
    first.sees(".notice", "Undone");
  }

  private void makeACategoryOnlyATopic() {
    first.find("茶");
    first.press("t");
    first.sees("dialog", "as a topic");
    first.commit("公司");
    first.type(Keys.ENTER);
    first.sees(".notice", "end in 公司");
    assertThat(decisions()).containsExactly("*公司 茶 reject first");
    first.press("z");
    first.sees(".notice", "Undone");

    // N means "no", which is true of a mixed category too, so it must not count as None.
    first.press("r", "2");
    first.sees(".question h1", "How many");
    first.press("n", Keys.SPACE);
    first.sees(".tally [data-tone=skip]", "1");
    assertThat(decisions()).isEmpty();
    first.press("z", "1", "b");
  }

  private void reviewBesideASecondCurator() throws Exception {
    second.visit(served.http, "#/review");
    second.logIn(served.password());
    first.press("r");
    String opening = question(first);
    assertThat(question(second)).isEqualTo(opening);
    first.screenshots("review");

    first.press(Keys.SPACE);
    String next = question(first);
    assertThat(next).isNotEqualTo(opening);
    first.press("x");
    first.sees(".tally [data-tone=no]", "1");
    second.press("x");
    second.sees(".tally [data-tone=no]", "1");
    assertThat(query("CALL hyper.decisions() YIELD by RETURN DISTINCT by ORDER BY by"))
        .containsExactly("first", "second");

    first.press("z");
    first.sees(".question h1", next);
    assertThat(decisions()).isNotEmpty().allMatch(row -> row.endsWith(" second"));
  }

  private static String question(Curator curator) {
    curator.sees(".question h1", "?");
    return curator.texts(".question h1").get(0);
  }

  /** A box of longans is moved from sweets to fruit. */
  private void correctAProduct() {
    String products = "id,title,category\np1,新鲜龙眼 5斤装,食品 > 糖果\np2,新鲜荔枝,食品 > 鲜果\n";
    Outcome.of(Map.of(), products, "load", "products", "--lang=zh", "--db", served.db, "-").done();
    query("CALL hyper.accept('#p1', '龙眼')");
    first.find("龙眼");
    first.sees(".product", "新鲜龙眼 5斤装");
    first.tabTo("Category");
    first.chromium.find(By.cssSelector("dialog input")).sendKeys(Keys.chord(Keys.CONTROL, "a"));
    first.commit("食品 > 鲜果");
    first.type(Keys.ENTER);
    first.sees(".product", "食品 > 鲜果");
  }

  private void download() throws Exception {
    first.find("荔枝");
    first.press("d", Keys.ARROW_DOWN, Keys.ENTER);
    assertThat(Files.readAllLines(first.downloaded("荔枝.csv")))
        .filteredOn(line -> line.startsWith("品系"))
        .hasSize(CULTIVARS);
  }

  private void goOnAfterARestart() throws Exception {
    first.find("品系101");
    served.close();
    first.press("x");
    first.sees(".notice", "Hyper does not answer");

    served = served.restarted();
    first.press("a");
    first.sees("dialog", "Password");
    first.type(served.password(), Keys.ENTER);
    first.sees(".pair", "by a curator");
    assertThat(decisions())
        .contains("品系101 荔枝 accept first")
        .anyMatch(row -> row.endsWith("second"));
  }

  private void rollBack() {
    first.press("u", Keys.ESCAPE);
    first.tabTo("Roll back");
    first.sees("dialog", "All decisions stay.");
    first.type(Keys.ENTER);
    first.sees("table.runs", "rolled back");
    assertThat(query("MATCH ()-[r:ISA {origin: 'backbone'}]->() RETURN r")).isEmpty();
  }

  private void changeTheLanguage() {
    first.tabTo("first");
    first.type(Keys.ARROW_DOWN, Keys.ESCAPE);
    first.sees("header", "レビュー");
    List<?> keys = (List<?>) first.chromium.driver.executeAsyncScript(WORD_KEYS);
    assertThat(keys).hasSize(3).allMatch(keys.get(0)::equals);
  }

  /** Two items share a name, and only the one that is chosen moves to sweets (和菓子). */
  private void curateAProfileThroughThePageAlone() throws Exception {
    query(SHOP);
    query(
        "CALL hyper.configure('shop',"
            + " {lang: 'ja', termLabel: 'Item', categoryLabel: 'Tag', idProperty: 'sku',"
            + " textProperty: 'note'})");
    int port = Served.freePorts()[0];
    Process page = served.servePageAlone(port, "--profile=shop");
    try {
      second.visit(port, "#/browse?term=%23A2");
      second.logIn(served.password());
      second.sees(".summary", "#A2");
      second.press("m");
      second.pick("和菓子");
      second.sees(".path", "和菓子");
      assertThat(query("MATCH (i:Item)-[:ISA]->(:Tag {name: '和菓子'}) RETURN i.sku"))
          .containsExactly("A2");

      second.press("u");
      second.tabTo("Read the new text");
      second.sees(".runs-view[aria-busy=false]", "Extract now");
      assertThat(query("CALL hyper.status() YIELD kind, state WHERE kind = 'text' RETURN state"))
          .containsExactly("current");
    } finally {
      page.destroyForcibly().onExit().join();
    }
  }

  private List<String> decisions() {
    return query(
        """
        CALL hyper.decisions() YIELD hyponym, hypernym, label, by
        RETURN hyponym, hypernym, label, by ORDER BY hyponym, hypernym""");
  }

  private List<String> query(String cypher) {
    return local("query", "--db", served.db, "--format=tsv", cypher).rows();
  }
}
