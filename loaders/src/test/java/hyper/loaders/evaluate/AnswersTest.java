package hyper.loaders.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.GoldTerm;
import hyper.core.evaluation.Split;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AnswersTest {
  private static final Language JAPANESE = Languages.of("ja");
  private static final Map<String, Object> PROPAGATION =
      Map.of("lang", "ja", "method", "propagation", "retrain", true);

  /** Dog and wolf are animals, horse meat is meat, and sushi is food. */
  private static final List<GoldTerm> TERMS =
      List.of(
          new GoldTerm("犬", List.of("動物")),
          new GoldTerm("狼", List.of("動物")),
          new GoldTerm("馬肉", List.of("肉", "食品")),
          new GoldTerm("寿司", List.of("食品")));

  private static Database database;

  @BeforeAll
  static void load(@TempDir Path folder) {
    database = EmbeddedDatabase.open(new Home(folder));
    database.query("CALL hyper.init()", Map.of());
    // Dog is rightly an animal, horse meat is food, and sushi is wrongly a shop.
    load(
        "evidence",
        List.of(
            List.of("犬", "動物", "などの", 9),
            List.of("馬肉", "食品", "などの", 9),
            List.of("寿司", "店", "という", 9)));
    load("similarity", List.of(List.of("狼", "犬", 0.9)));
  }

  private static void load(String kind, List<?> rows) {
    database.query("CALL hyper.load." + kind + "($rows, {lang: 'ja'})", Map.of("rows", rows));
  }

  @AfterAll
  static void close() {
    database.close();
  }

  @Test
  void aTermWithoutASuggestionCountsAsWrong() {
    List<GoldTerm> terms = new ArrayList<>(TERMS);
    terms.add(new GoldTerm("桜", List.of("植物"))); // cherry tree, plant
    TermAnswers answers = TermAnswers.of(database, terms, JAPANESE, PROPAGATION);
    assertThat(answers.summary().first().values()).startsWith(5, 4, 0.6, 4, 0.5);
    assertThat(answers.errors().rows())
        .map(row -> row.get("suggestion"))
        .containsExactly("店", null);
    assertThat(answers.coverage().first().values()).containsExactly(0.0, 4, 0.75, 0.8);
  }

  @Test
  void thePapersTablesCompareEachSettingWithThePapersOwn() {
    Table table =
        new PropagationTables(
                Map.of("lang", "ja"), c -> TermAnswers.of(database, TERMS, JAPANESE, c))
            .measure();
    // Only propagation gives the wolf a hypernym.
    assertThat(table.rows())
        .map(Table.Row::values)
        .contains(
            List.of(7, "Ando et al.", 0.63, 0.5, 0, 1, 1.0),
            List.of(7, "Zhang et al.", 0.67, 0.75, 0, 0, 1.0),
            List.of(10, "LLG", 0.72, 0.5, 0, 1, 1.0));
  }

  @Test
  void pairsAreScoredByF1() {
    List<GoldPair> pairs =
        List.of(
            new GoldPair("犬", "動物", true, ""),
            new GoldPair("寿司", "店", false, ""),
            new GoldPair("寿司", "食品", true, ""),
            new GoldPair("犬", "店", false, ""));
    PairAnswers answers = PairAnswers.of(database, pairs, PROPAGATION);
    assertThat(answers.summary().first().values()).startsWith("all", 4, 0.5, 0.5, 0.5);
    assertThat(answers.errors().rows()).map(row -> row.get("hypernym")).containsExactly("店", "食品");
  }

  @Test
  void crossValidationLearnsFromTheOtherFoldsAndHidesTheTestedOne() {
    Random random = new Random(1);
    List<GoldPair> pairs = new ArrayList<>();
    List<List<?>> vectors = new ArrayList<>();
    vectors.add(List.of("class", List.of(0.0, 1.0, 0.0)));
    vectors.add(List.of("topic", List.of(0.0, 0.0, 1.0)));
    for (int i = 0; i < 60; i++) {
      vectors.add(List.of("x" + i, List.of(1.0, random.nextDouble() / 10, 0.0)));
      pairs.add(new GoldPair("x" + i, "class", true, "fold" + i % 2));
      pairs.add(new GoldPair("x" + i, "topic", false, "fold" + i % 2));
    }
    // Without vectors, only a decision or a seed that is not hidden could tell this pair.
    pairs.add(new GoldPair("a", "b", true, "fold0"));
    load("vectors", vectors);
    load("taxonomy", List.of(List.of("a", "b")));
    load("decisions", List.of(List.of("a", "b", true)));
    String size = "MATCH ()-[r]->() RETURN count(r) AS size";
    long before = database.query(size, Map.of()).first().integer("size");

    Map<String, Object> config = Map.of("lang", "ja", "method", "projection");
    PairAnswers answers =
        PairAnswers.crossValidated(database, Split.byFold(pairs), JAPANESE, config);

    assertThat(answers.errors().rows()).map(row -> row.get("hyponym")).containsExactly("a");
    assertThat(database.query(size, Map.of()).first().integer("size")).isEqualTo(before);
  }
}
