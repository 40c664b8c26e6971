package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.rows;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Glosses: 柴犬 Shiba, 犬 dog, 猫 cat, 動物 animal, 生物 organism, クジラ whale, 魚類 fish, 川 and 河川 river, 苹果
 * apple.
 */
@ExtendWith(Database.class)
class EditTest {
  private static Map<String, Object> decide(Object rows) {
    return run("CALL hyper.decide($0)", rows).get(0);
  }

  /** Every edge, merge and decision, with all its properties. */
  private static Set<Object> graph() {
    return Set.copyOf(
        column(
            "MATCH (a:Term)-[r]->(b) RETURN [a.name, type(r), b.name, r.origin, r.score, r.by, r.at, r.reason]"));
  }

  private static Object isA(String hyponym, String hypernym) {
    return value("RETURN hyper.isA($0, $1)", hyponym, hypernym);
  }

  @Test
  void aMoveRejectsTheOldClassUnlessTheNewOneLiesUnderIt() {
    load("evidence", "柴犬 猫 definition 9", "狆 動物 definition 9");
    load("taxonomy", "犬 動物", "猫 動物");
    run(CurateTest.EXTRACT);

    run("CALL hyper.move('柴犬', '猫', '犬')");
    run("CALL hyper.move('狆', '動物', '犬')");

    assertThat(List.of(isA("柴犬", "犬"), isA("狆", "犬"), isA("狆", "動物"))).containsOnly(true);
    assertThat(isA("柴犬", "猫")).isEqualTo(false);
    assertThatThrownBy(() -> run("CALL hyper.move('狆', '猫', '動物')"))
        .hasMessageStartingWith("'狆' is not under '猫': it is under");
  }

  @Test
  void aMistypedNameCreatesNothingAndStopsTheWholeSelection() {
    CurateTest.dogs();
    Set<Object> before = graph();
    List<List<String>> mistyped = rows("柴犬 生物 reject", "犬 動勿 accept");

    assertThatThrownBy(() -> decide(mistyped)).hasMessageContaining("Did you mean '動物'");
    assertThatThrownBy(() -> run("CALL hyper.move('犬', '動物', '家畜')"))
        .hasMessageStartingWith("There is no term '家畜'");
    assertThatThrownBy(() -> decide(rows("柴犬 生物 reject", "動物 犬 accept")))
        .hasMessageContaining("cycle");
    assertThatThrownBy(() -> decide(rows("柴犬 犬 maybe")))
        .hasMessageContaining("'label' must be accept");
    assertThat(graph()).isEqualTo(before);

    assertThat(
            value("CALL hyper.decide($0, {create: true}) YIELD outcomes RETURN outcomes", mistyped))
        .isEqualTo(List.of("rejected", "accepted, with a new term"));
  }

  @Test
  void theUndoRowsOfAnyEditsRestoreTheGraph() {
    load("evidence", "信濃川 川 definition 1", "利根川 川 definition 1", "淀川 河川 definition 1");
    load("categories", "柴犬 犬", "首輪 犬", "三毛 猫");
    run("CALL hyper.extract()");
    run("CALL hyper.accept('三毛', '猫', {by: 'earlier'})");
    Set<Object> before = graph();

    for (List<List<String>> edits :
        List.of(
            rows("三毛 猫 reject", "首輪 犬 accept", "首輪 犬 reject"),
            rows("三毛 犬 move 猫"),
            rows("三毛 猫 undo"),
            rows("河川 川 part"),
            rows("河川 川 merge"),
            rows("首輪 三毛 merge", "首輪 三毛 part"),
            rows("* 犬 accept"),
            rows("*輪 犬 reject"))) {
      Map<String, Object> done = decide(edits);
      assertThat(graph()).as("%s", edits).isNotEqualTo(before);
      decide(done.get("undo"));
      assertThat(graph()).as("%s", edits).isEqualTo(before);
    }
    assertThat(decide(rows("三毛 猫 accept"))).containsEntry("changed", false);
  }

  @Test
  void aRejectionThatTakesNoEdgeAwaySaysSo() {
    CurateTest.dogs();

    assertThat(value("CALL hyper.reject('動物', '犬') YIELD outcome RETURN outcome"))
        .isEqualTo("rejected, but there was no such edge; the graph has the reverse, 犬 → 動物");
  }

  @Test
  void everyKindOfQuestionIsAnsweredByYesOrNo() {
    load("evidence", "信濃川 川 definition 1", "利根川 川 definition 1", "淀川 河川 definition 1");
    load("taxonomy", "クジラ 魚類", "鯉 魚類");
    load("categories", "柴犬 犬", "首輪 犬", "散歩 犬");
    run(
        "CALL hyper.load.evidence($0, {lang: 'zh'})",
        rows("苹果 水果 definition", "苹果 科技公司 definition", "苹果 跨国公司 definition"));
    run("CALL hyper.load.categories($0, {lang: 'zh'})", rows("苹果 科技公司", "苹果 跨国公司"));
    run("CALL hyper.extract()");
    String all = "CALL hyper.review({mode: 'all', limit: 100, context: true, lang: $0})";

    List<Map<String, Object>> asked = run(all, "ja");
    assertThat(asked).map(row -> row.get("kind")).contains("pair", "category", "merge", "seed");
    assertThat(asked).map(row -> -(Long) row.get("affected")).isSorted();
    assertThat(run("CALL hyper.review({mode: 'all', offset: 1, context: true, lang: 'ja'})").get(0))
        .isEqualTo(asked.get(1));
    assertThat(
            value(all + " YIELD hyponym, context WHERE hyponym = '首輪' RETURN context.tags", "ja"))
        .isEqualTo(List.of("犬"));
    assertThat(run(all, "zh")).map(row -> row.get("kind")).contains("sense");

    for (String lang : List.of("ja", "zh")) {
      for (int round = 0; round < 3 && !run(all, lang).isEmpty(); round++) {
        run(
            all
                + " YIELD hyponym, hypernym, kind WITH collect({hyponym: hyponym, hypernym: hypernym, kind: kind, label: 'no'}) AS rows"
                + " CALL hyper.decide(rows, {lang: $0}) YIELD changed RETURN changed",
            lang);
      }
      assertThat(run(all, lang)).isEmpty();
    }
    assertThat(isA("淀川", "川")).isEqualTo(false);
    assertThat(isA("苹果", "组织")).isEqualTo(false);
  }
}
