package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Glosses: 柴犬 Shiba, 犬 dog, 猫 cat, 動物 animal, 生物 organism, 哺乳類 mammals, 分類群 taxon. */
@ExtendWith(Database.class)
class BrowseTest {
  private static List<Object> tree(String call) {
    return column(
        "CALL hyper."
            + call
            + " YIELD path RETURN reduce(s = '', n IN nodes(path) | s + '/' + n.name)");
  }

  private static String verdict(String hyponym, String hypernym) {
    return (String) run("CALL hyper.explain($0, $1)", hyponym, hypernym).get(0).get("text");
  }

  @Test
  void treesHaveNoShortcutsAndPutClassesFirst() {
    load("taxonomy", "柴犬 犬", "柴犬 動物", "犬 動物", "a 動物", "動物 生物", "猫 動物");
    run(CurateTest.EXTRACT);
    run("CALL hyper.reject('猫', '動物')");

    assertThat(tree("hyponyms('動物')")).containsExactly("/動物/犬", "/動物/犬/柴犬", "/動物/a");
    assertThat(tree("hyponyms('生物', {limit: 2})")).containsExactly("/生物/動物", "/生物/動物/犬");
    assertThat(tree("hypernyms('柴犬')")).containsExactly("/柴犬/犬", "/柴犬/犬/動物", "/柴犬/犬/動物/生物");
    assertThat(tree("hypernyms('犬', {depth: 1})")).containsExactly("/犬/動物");
    assertThatThrownBy(() -> tree("hypernyms('x')")).hasMessageStartingWith("There is no term 'x'");
  }

  @Test
  void isAAgreesWithClosureThatWasNotWritten() {
    new RandomGraph(3).load("random");
    run("CALL hyper.extract({minScore: 0.4, backbone: false})");
    List<Object> written =
        column(
            "MATCH (a)-[:ISA]->(b) WHERE NOT (a)-[:NOT_ISA]->(b) AND a.name IN $0 AND b.name IN $1"
                + " RETURN DISTINCT [a.name, b.name]",
            RandomGraph.TERMS.subList(30, 40),
            RandomGraph.TERMS);
    run("CALL hyper.extract({minScore: 0.4, backbone: false, closure: false, force: true})");

    assertThat(
            column(
                "UNWIND $0 AS a UNWIND $1 AS b WITH a, b WHERE hyper.isA(a, b) RETURN [a, b]",
                RandomGraph.TERMS.subList(30, 40),
                RandomGraph.TERMS))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(written);
  }

  @Test
  void everyFateOfAPairHasItsVerdict() {
    run(
        "CALL hyper.load.evidence([['柴犬', '犬', 'definition', 9, ['柴犬は犬である。'], ['dogs.txt']]], {lang: 'ja'})");
    load("evidence", "犬 柴犬 などの 1", "猫 哺乳類 definition 9", "猫 動物 definition 8");
    load("taxonomy", "動物 生物", "哺乳類 分類群", "犬 動物");
    run("CALL hyper.extract({method: 'propagation', topK: 1, minScore: 0.1})");

    assertThat(verdict("柴犬", "犬")).startsWith("Written: extracted with score");
    assertThat(verdict("動物", "生物")).startsWith("Written: a seed");
    assertThat(verdict("柴犬", "生物")).startsWith("Written: by closure along 柴犬 → 犬 → 動物 → 生物");
    assertThat(verdict("犬", "柴犬")).isEqualTo("Not written: cut from the cycle 犬 → 柴犬 → 犬.");
    assertThat(verdict("猫", "動物")).endsWith("ranks 2, beyond topK 1.");
    assertThat(verdict("猫", "分類群")).contains("blocked by the intransitive edge 哺乳類 → 分類群");
    assertThat(verdict("生物", "猫")).isEqualTo("Not written: it scores 0.00, below minScore 0.1.");
    assertThat(verdict("猫", "x")).isEqualTo("Not written: there is no term 'x'.");
    assertThat(run("CALL hyper.explain('柴犬', '犬')"))
        .anyMatch(row -> "signal".equals(row.get("part")))
        .anyMatch(
            row -> "柴犬は犬である。".equals(row.get("text")) && "dogs.txt".equals(row.get("document")));

    load("decisions", "動物 生物 no curator 2025-01-02");
    assertThat(verdict("動物", "生物"))
        .isEqualTo(
            "Not written: rejected by curator at 2025-01-02T00:00:00Z. This overrides its seed.");
  }

  @Test
  void answeredQuestionsLoadAndAreNotAskedAgain() {
    new RandomGraph(5).load("random");
    assertThatThrownBy(() -> run("CALL hyper.review()")).hasMessageContaining("extract() first");
    run("CALL hyper.extract()");

    for (String mode : List.of("pairs", "categories")) {
      String review =
          "CALL hyper.review({limit: $0, mode: $1}) YIELD hyponym, hypernym RETURN [hyponym, hypernym]";
      List<Object> asked = column(review, 3, mode);
      run(
          "CALL hyper.review({limit: 3, mode: $0}) YIELD hyponym, hypernym"
              + " WITH collect([hyponym, hypernym, 'no']) AS rows"
              + " CALL hyper.load.decisions(rows, {lang: 'ja'}) YIELD created RETURN created",
          mode);
      assertThat(asked).hasSize(3);
      assertThat(column(review, 1000, mode)).isNotEmpty().doesNotContainAnyElementsOf(asked);
    }
  }
}
