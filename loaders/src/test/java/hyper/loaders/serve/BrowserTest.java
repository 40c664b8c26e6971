package hyper.loaders.serve;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** A curator's first minutes in Browser. The screenshots go to target/screenshots. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class BrowserTest {
  private static final String FRAME = "[data-testid=frame]";
  private static final String GUIDE = "[data-testid=guidesDrawer] ";
  private static final String NEWEST = "[data-testid=stream] > :first-child ";
  private static final String ARROWS =
      """
      return [...document.querySelectorAll(arguments[0])].map(arrow => arrow.__data__)
        .map(edge => edge.source.propertyMap.name + '→' + edge.target.propertyMap.name)""";

  private Chromium chromium;

  @Test
  void aCuratorFollowsTheGuideAndNothingCallsOut(@TempDir Path folder) throws Exception {
    Chromium.require();
    try (Served served = new Served(folder);
        Chromium opened = new Chromium(folder.resolve("profile"))) {
      chromium = opened;
      local("demo", "--db", served.db).done();

      local("query", "--db", served.db, "CALL hyper.accept('<b>', '動物', {lang: 'ja'})").done();
      logIn(served);
      curate(served);

      assertThat(chromium.requested())
          .anyMatch(url -> url.startsWith("ws://"))
          .allMatch(url -> url.matches("(http|ws)://127\\.0\\.0\\.1:.*"));
      // The proxy also sees Browser's workers, which the page's log leaves out.
      assertThat(chromium.trapped)
          .noneMatch(line -> line.matches(".*(neo4j|sentry|segment|canny|fonts)\\..*"));

      served.process.destroy();
      served.process.waitFor();
      assertThat(served.printed()).endsWith("Stopped.\n").doesNotContain("WARN", "SLF4J");
      assertThat(Files.readString(served.db.resolve("logs/debug.log"))).doesNotContain(" ERROR ");
    }
  }

  @Test
  void aProfileIsAParameterWhateverItsName(@TempDir Path folder) throws Exception {
    Chromium.require();
    String name = "shop'; clear";
    String configure = "CALL hyper.configure($name, {lang: 'ja', termLabel: 'Item'})";
    Path db = folder.resolve("db");
    try (Database database = EmbeddedDatabase.open(new Home(db))) {
      database.query("CREATE (:Item {name: 'a'})", Map.of());
      database.query("CALL hyper.init()", Map.of());
      database.query(configure, Map.of("name", name));
    }
    try (Served served = new Served(folder, "--profile=" + name);
        Chromium opened = new Chromium(folder.resolve("profile"))) {
      chromium = opened;
      logIn(served);
      chromium.await(
          "the parameter", () -> chromium.texts(FRAME).stream().anyMatch(f -> f.contains(name)));
      chromium.await(
          "the guide's calls to name the profile",
          () ->
              chromium.texts(GUIDE + "pre").toString().contains("{profile: $profile, limit: 20}"));
    }
  }

  private void logIn(Served served) throws Exception {
    chromium.driver.get("http://127.0.0.1:" + served.http + "/");
    chromium.find(By.cssSelector("[data-testid=username]")).sendKeys("neo4j");
    chromium.find(By.cssSelector("[data-testid=password]")).sendKeys(served.password(), Keys.ENTER);
  }

  /** 動物 animal, 食肉類 carnivore, 犬 dog. */
  private void curate(Served served) {
    chromium.await("the welcome", () -> chromium.texts(NEWEST).toString().contains("own page"));
    play("hyper.children(", "size");
    play("hyper.extract(", "created");
    turnTo(2);
    play("hyper.hyponyms(", "HyperAsked");
    assertThat(arrows()).hasSizeBetween(5, 15);
    assertThat(chromium.texts(NEWEST + "g.relationship text")).contains("backbone");
    chromium.find(By.cssSelector(NEWEST + "[title^='Collapse the node']")).click();
    chromium.find(By.cssSelector(NEWEST + "[aria-label=zoom-to-fit]")).click();
    chromium.driver.executeAsyncScript("setTimeout(arguments[0], 1000)");
    chromium.screenshot("tree");

    type("CALL hyper.hyponyms('動物', {depth: 1})", "<b>");
    assertThat(arrows()).contains("<b>→動物");
    assertThat(chromium.texts(NEWEST + "g.node")).anyMatch(caption -> caption.contains("+"));
    assertThat(chromium.texts(NEWEST + "g.node circle[fill='#005A8F']")).hasSize(1);

    local("query", "--db", served.db, "CALL hyper.reject('犬', '食肉類')").done();
    type("CALL hyper.hypernyms('犬')", "犬");
    assertThat(arrows()).isNotEmpty().noneMatch(arrow -> arrow.contains("食肉類"));
    turnTo(3);
    play("hyper.explain(", "verdict");
  }

  private void turnTo(int page) {
    chromium.find(By.cssSelector("[data-testid=pagination-" + page + "]")).click();
  }

  /** The arrows of the newest drawing, once it has come to rest. */
  private List<String> arrows() {
    List<String> before = List.of();
    for (List<String> now = layout(); now.isEmpty() || !now.equals(before); now = layout()) {
      before = now;
      chromium.driver.executeAsyncScript("setTimeout(arguments[0], 500)");
    }
    Object arrows = chromium.driver.executeScript(ARROWS, NEWEST + "g.relationship");
    return ((List<?>) arrows).stream().map(String::valueOf).toList();
  }

  private List<String> layout() {
    return chromium.driver.findElements(By.cssSelector(NEWEST + "g.node")).stream()
        .limit(1)
        .map(node -> node.getDomAttribute("transform"))
        .toList();
  }

  /** Presses a statement's play button in the guide, and waits for its result. */
  private void play(String statement, String expected) {
    By button =
        By.xpath("//*[@data-testid='guidesDrawer']//pre[contains(., \"" + statement + "\")]/i");
    run(statement, chromium.find(button)::click, expected);
  }

  private void type(String statement, String expected) {
    By editor = By.cssSelector("[data-testid=activeEditor] textarea");
    run(
        statement,
        () -> chromium.find(editor).sendKeys(statement, Keys.chord(Keys.CONTROL, Keys.ENTER)),
        expected);
  }

  private void run(String statement, Runnable start, String expected) {
    int frames = chromium.texts(FRAME).size();
    start.run();
    chromium.await(statement, () -> chromium.texts(FRAME).size() > frames);
    chromium.await(
        expected,
        () -> chromium.texts(NEWEST + "[data-testid=frameContents]").toString().contains(expected));
  }
}
