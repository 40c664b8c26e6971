package hyper.loaders;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.HyperException;
import hyper.loaders.database.BoltDatabase;
import hyper.loaders.database.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every Cypher example, each file from the same start: the demo's graph and a few tags. */
@Tag("slow")
class ExamplesTest {
  private static final Pattern PARAMETER = Pattern.compile("(?s):param (\\w+) *=> *(.*)");
  private static final Pattern WRITING =
      Pattern.compile(
          "CREATE|MERGE\\b|SET |DELETE|REMOVE|hyper\\.(?!(hyp[oe]\\w+|explain|suggest|score|key|isA)\\()");

  /**
   * Under agriculture: leisure; tea, with green tea and two firms; vegetables, with two names of
   * potato.
   */
  private static final String TAGS =
      """
      茶\t农业
      蔬菜\t农业
      休闲\t农业
      绿茶\t茶
      甲茶业公司\t茶
      乙茶业公司\t茶
      土豆\t蔬菜
      马铃薯\t蔬菜
      """;

  /** Foods and vehicles, so that a projection has enough pairs to learn from. */
  private static final String SEEDS = "苹果\t食物\n香蕉\t食物\n白菜\t食物\n萝卜\t食物\n卡车\t交通工具\n轿车\t交通工具\n";

  /** Something that each of the curators' recipes must find. */
  private static final Map<String, String> FINDINGS =
      Map.of(
          "explore.cypher", "龙井",
          "largest-classes.cypher", "動物",
          "orphans.cypher", "生物",
          "doubtful-edges.cypher", "verdict",
          "review.cypher", "土豆, 马铃薯, merge",
          "within.cypher", "绿茶",
          "guide.html", "verdict");

  private static Database database;
  private static boolean fresh;

  @BeforeAll
  static void connect() {
    database = BoltDatabase.open(Server.uri(), Map.of("NEO4J_PASSWORD", Server.PASSWORD));
  }

  @AfterAll
  static void disconnect() {
    database.close();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("hyper.loaders.Examples#all")
  void runs(Examples examples) {
    if (!fresh) {
      Server.clear();
      Server.hyper("demo", "--uri", Server.uri()).done();
      Server.piped(TAGS, "load", "categories", "--lang=zh", "-").done();
      Server.piped(SEEDS, "load", "taxonomy", "--lang=zh", "-").done();
      Server.hyper("extract", "--lang=zh").done();
    }
    fresh = examples.statements().stream().noneMatch(WRITING.asPredicate());
    Map<String, Object> parameters = new HashMap<>();
    StringBuilder results = new StringBuilder();
    for (String statement : examples.statements()) {
      try {
        run(statement, parameters, results);
      } catch (HyperException e) {
        throw new AssertionError(examples + ": " + statement + "\n" + e.getMessage(), e);
      }
    }
    assertThat(results).contains(FINDINGS.getOrDefault(examples.file().toFile().getName(), ""));
  }

  /** Users press its buttons on their own graphs. */
  @Test
  void theGuideLeavesTheGraphAsItWas() throws IOException {
    String writes = "MATCH (root:HyperRoot) RETURN root.writes";
    Examples guide =
        Examples.all().stream()
            .filter(examples -> examples.file().endsWith("guide.html"))
            .findFirst()
            .orElseThrow();
    runs(new Examples(Path.of("nothing"), List.of()));
    List<String> before = Server.query(writes);

    runs(guide);

    assertThat(Server.query(writes)).isEqualTo(before);
  }

  private static void run(String statement, Map<String, Object> parameters, StringBuilder results) {
    Matcher parameter = PARAMETER.matcher(statement);
    if (parameter.matches()) {
      String value = "RETURN " + parameter.group(2) + " AS value";
      parameters.put(parameter.group(1), database.query(value, parameters).first().get("value"));
    } else {
      String samples = Examples.ROOT.resolve("cypher/samples").toUri().toString();
      database.stream(statement.replace("file:///", samples), parameters, results::append);
    }
  }
}
