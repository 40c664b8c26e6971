package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.rows;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Glosses: 犬 dog, 哺乳類 mammal, クジラ whale, 魚類 fish, 川 and 河川 river, 苹果 apple, 公司 company. */
@ExtendWith(Database.class)
class ConceptsTest {
  private static final String EXTRACT = "CALL hyper.extract({force: true})";

  private static Object isA(String hyponym, String hypernym) {
    return value("RETURN hyper.isA($0, $1)", hyponym, hypernym);
  }

  private static List<Object> merges() {
    return column("MATCH (a)-[r:MERGED_INTO]->(b) WHERE a.name ENDS WITH '川' RETURN r.origin");
  }

  @Test
  void theBackbonesEdgesShowTheirOriginAndYieldToDecisions() {
    load("terms", "犬");
    run(EXTRACT);
    assertThat(column("MATCH ({name: '犬'})-[r:ISA {depth: 1}]->() RETURN DISTINCT r.origin"))
        .containsExactly("backbone");
    assertThat(isA("犬", "哺乳類")).isEqualTo(true);
    assertThat(run(EXTRACT).get(0))
        .containsAllEntriesOf(Map.of("created", 0L, "updated", 0L, "deleted", 0L));

    run("CALL hyper.reject('犬', '哺乳類')");
    run(EXTRACT);
    assertThat(isA("犬", "哺乳類")).isEqualTo(false);

    run("CALL hyper.extract({backbone: false, force: true})");
    assertThat(column("MATCH ()-[r:ISA {origin: 'backbone'}]->() RETURN r")).isEmpty();
  }

  @Test
  void aDisputedSeedCountsNowhereUntilItIsAccepted() {
    String marked = "MATCH (a)-[:ISA {disputed: true}]->(b) RETURN a.name + ' ' + b.name";
    String listed =
        "CALL hyper.taxonomy() YIELD term, hypernyms UNWIND hypernyms AS hypernym RETURN term + ' ' + hypernym.term";
    load("taxonomy", "クジラ 魚類", "鯉 魚類");
    run(EXTRACT);

    assertThat(column(marked)).containsExactly("クジラ 魚類");
    assertThat(isA("クジラ", "魚類")).isEqualTo(false);
    assertThat(column(listed)).contains("鯉 魚類").doesNotContain("クジラ 魚類");
    assertThat(column("CALL hyper.hyponyms('魚類') YIELD hyponym RETURN hyponym"))
        .contains("鯉")
        .doesNotContain("クジラ");
    assertThat(
            column(
                "CALL hyper.review() YIELD hyponym, note WHERE note = 'disputed seed' RETURN hyponym"))
        .containsExactly("クジラ");

    run("CALL hyper.accept('クジラ', '魚類')");
    assertThat(isA("クジラ", "魚類")).isEqualTo(true);
    assertThat(column(marked)).isEmpty();

    run("CALL hyper.undo('クジラ', '魚類')");
    assertThat(isA("クジラ", "魚類")).isEqualTo(false);
    assertThat(column(marked)).containsExactly("クジラ 魚類");
  }

  @Test
  void synonymsAreMergedUntilACuratorPartsThem() {
    load("evidence", "信濃川 川 definition 1", "利根川 川 definition 1", "淀川 河川 definition 1");
    run(EXTRACT);
    assertThat(merges()).containsExactly("backbone");
    assertThat(List.of(isA("淀川", "川"), isA("信濃川", "河川"))).containsOnly(true);

    run("CALL hyper.undo('河川', '川')");
    run(EXTRACT);
    assertThat(merges()).isEmpty();
    assertThat(isA("淀川", "河川")).isEqualTo(true);
  }

  @Test
  void aRollbackPartsWhatItsRunMerged() {
    load("evidence", "信濃川 川 definition 1", "淀川 河川 definition 1");
    run("CALL hyper.extract({synonyms: false})");
    List<Object> before = ExtractTest.results();
    assertThat(merges()).isEmpty();

    Object merging = run(EXTRACT).get(0).get("run");
    assertThat(merges()).hasSize(1);
    run("CALL hyper.rollback($0)", merging);

    assertThat(merges()).isEmpty();
    assertThat(ExtractTest.results()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aFurtherSenseAnswersForItsNameButJoinsNoPaths() {
    String config = ", {lang: 'zh'})";
    run(
        "CALL hyper.load.evidence($0" + config,
        rows("苹果 水果 definition", "苹果 科技公司 definition", "苹果 跨国公司 definition", "红富士 苹果 definition"));
    run("CALL hyper.load.categories($0" + config, rows("苹果 科技公司", "苹果 跨国公司"));
    run(EXTRACT);

    assertThat(column("MATCH (sense)-[:SENSE_OF]->({name: '苹果'}) RETURN sense.name"))
        .singleElement()
        .asString()
        .startsWith("苹果 (");
    assertThat(List.of(isA("苹果", "水果"), isA("苹果", "组织"))).containsOnly(true);
    assertThat(isA("红富士", "组织")).isEqualTo(false);
  }

  @Test
  void arrangeGivesEachTermItsNearestListedClassAndWritesNothing() {
    load("terms", "猫");
    run(EXTRACT);
    Object nodes = value("MATCH (n) RETURN count(n)");

    assertThat(
            column(
                "CALL hyper.arrange(['柴犬', 'イヌ', '動物', '桜', '植物']) YIELD hyponym, hypernym RETURN hyponym + ' ' + hypernym"))
        .containsExactlyInAnyOrder("柴犬 イヌ", "イヌ 動物", "桜 植物");
    assertThat(value("MATCH (n) RETURN count(n)")).isEqualTo(nodes);
  }
}
