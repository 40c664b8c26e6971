package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.source;
import static hyper.procedures.Database.value;
import static hyper.procedures.ExtractTest.pairs;
import static hyper.procedures.ExtractTest.results;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.methods.Methods;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.curate.Curation;
import hyper.procedures.curate.Decision;
import hyper.procedures.curate.Edit;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.ExtractJob;
import hyper.procedures.taxonomy.LanguageLookup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Transaction;

/**
 * Glosses: 柴犬 Shiba, 犬 and イヌ dog, 猫 cat, 動物 animal, 生物 organism, 家畜 livestock, 茶 tea, 緑茶 green
 * tea, 甲茶会社 and 乙茶会社 tea firms.
 */
@ExtendWith(Database.class)
class CurateTest {
  static final String EXTRACT = "CALL hyper.extract({method: 'propagation'})";

  static void dogs() {
    source("text", "evidence", "柴犬 犬 definition 9", "犬 動物 definition 9", "動物 生物 definition 9");
    run(EXTRACT);
  }

  private static void tea(String... members) {
    source("tags", "categories", Stream.of(members).map(m -> m + " 茶").toArray(String[]::new));
    source(
        "text",
        "evidence",
        Stream.of(members).map(m -> m + " 茶 definition 9").toArray(String[]::new));
    run(EXTRACT);
  }

  @Test
  void aRejectionCountsAtOnceSurvivesAndIsUndone() {
    dogs();
    List<Object> before = results();

    assertThat(run("CALL hyper.reject('犬', '動物', {by: 'curator'})").get(0))
        .containsEntry("outcome", "rejected")
        .containsEntry("deleted", before.size() - 2L);
    assertThat(pairs()).containsExactlyInAnyOrder("柴犬 犬", "動物 生物");
    assertThat(value("MATCH ()-[r:NOT_ISA]->() RETURN r.by + ' ' + (r.at <= datetime())"))
        .isEqualTo("curator true");

    dogs();
    assertThat(pairs()).containsExactlyInAnyOrder("柴犬 犬", "動物 生物");
    run("CALL hyper.accept('犬', '動物')");
    assertThat(pairs()).contains("柴犬 生物").doesNotContain("犬 動物");
    run("CALL hyper.undo('犬', '動物')");
    assertThat(results()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aRejectionOverridesASeedUntilItIsUndone() {
    load("taxonomy", "柴犬 犬", "犬 動物");
    run("CALL hyper.reject('犬', '動物')");
    run(EXTRACT);
    assertThat(value("RETURN hyper.isA('犬', '動物') OR hyper.isA('柴犬', '動物')")).isEqualTo(false);

    run("CALL hyper.undo('犬', '動物')");
    assertThat(pairs()).containsExactly("柴犬 動物");
    assertThat(run(EXTRACT).get(0)).containsEntry("unchanged", 1L);
  }

  @Test
  void aCycleIsRefusedWithItsPath() {
    dogs();
    String cycle = "the cycle 生物 → 犬 → 動物 → 生物";
    assertThatThrownBy(() -> run("CALL hyper.accept('生物', '犬')")).hasMessageContaining(cycle);
    assertThatThrownBy(() -> load("decisions", "猫 動物 yes", "生物 犬 yes"))
        .hasMessageStartingWith("Row 2")
        .hasMessageContaining(cycle);
    assertThatThrownBy(() -> run("CALL hyper.merge('柴犬', '動物')"))
        .hasMessageContaining("cycle of 柴犬 → 犬 → 動物");
    assertThat(run("CALL hyper.decisions()")).isEmpty();

    load("decisions", "生物 動物 yes", "動物 生物 no");
    assertThat(value("RETURN hyper.isA('生物', '動物')")).isEqualTo(true);
  }

  @Test
  void aLongCycleIsRefusedInAShortMessage() {
    load(
        "taxonomy",
        IntStream.range(0, 500).mapToObj(i -> "t" + i + " t" + (i + 1)).toArray(String[]::new));

    assertThatThrownBy(() -> run("CALL hyper.accept('t500', 't0')"))
        .hasMessageContaining("t500 → t0 → t1 → t2 → t3 → t4 → t5 → (489 more) → t495");
  }

  @Test
  void aRuleAndABulkAcceptanceNeverRemoveEachOther() {
    tea("緑茶", "甲茶会社");
    run("CALL hyper.accept('*', '茶')");
    List<Map<String, Object>> accepted = exported();

    assertThat(value("CALL hyper.reject('*', '茶') YIELD outcome RETURN outcome").toString())
        .endsWith("2 accepted members stay accepted");
    run("CALL hyper.undo('*', '茶')");
    assertThat(exported()).hasSize(2).isEqualTo(accepted);

    run("CALL hyper.undo('*', '茶')");
    run("CALL hyper.reject('*', '茶')");
    List<Map<String, Object>> rule = exported();
    run("CALL hyper.accept('*', '茶')");
    assertThat(value("RETURN hyper.isA('緑茶', '茶')")).isEqualTo(true);
    run("CALL hyper.undo('*', '茶')");
    assertThat(exported()).hasSize(1).isEqualTo(rule);
  }

  /** 鸚鵡 parrot, 鳥 bird. */
  @Test
  void undoingAMergeBeforeALaterRuleInventsNoEdge() {
    source("tags", "categories", "鸚鵡 鳥");
    source("text", "evidence", "鸚鵡 鳥 definition 9", "柴犬 犬 definition 9");
    run(EXTRACT);
    List<Object> before = results();

    for (String call :
        List.of("merge('鸚鵡', '柴犬')", "reject('*', '鳥')", "undo('鸚鵡', '柴犬')", "undo('*', '鳥')")) {
      run("CALL hyper." + call);
    }

    assertThat(results()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aStopLeavesNoRejectionBesideItsEdge() {
    dogs();
    try (Transaction tx = Database.service().beginTx()) {
      Runnable stopOnceRejected =
          () -> {
            if (!column("MATCH ()-[r:NOT_ISA]->() RETURN r").isEmpty()) {
              throw new IllegalStateException("stopped");
            }
          };
      TermIndex index =
          TermIndex.of(new Store(Database.service(), tx, Mapping.DEFAULT, stopOnceRejected), "ja");
      Decision rejection = new Decision("犬", "動物", Decision.Type.REJECT, "", Optional.empty());
      assertThatThrownBy(
              () ->
                  new Curation(new LanguageLookup(List.of(index))).apply(Edit.of(rejection, false)))
          .hasMessage("stopped");
    }
    assertThat(pairs()).doesNotContain("犬 動物").contains("柴犬 動物");

    run("CALL hyper.reject('犬', '動物')");
    assertThat(pairs()).containsExactlyInAnyOrder("柴犬 犬", "動物 生物");
  }

  @Test
  void aDecisionLeavesOtherEdgesAloneThoughTheirEvidenceIsGone() {
    dogs();
    run("CALL hyper.source.drop('text')");

    run("CALL hyper.reject('動物', '生物')");

    assertThat(pairs()).containsExactlyInAnyOrder("柴犬 犬", "犬 動物", "柴犬 動物");
  }

  @Test
  void aDecisionBringsBackNoClassThatTheUserDeleted() {
    dogs();
    run("MATCH (t:Term {key: '動物'}) DETACH DELETE t");

    run("CALL hyper.accept('犬', '家畜')");

    assertThat(column("MATCH (t:Term {key: '動物'}) RETURN t")).isEmpty();
  }

  @Test
  void eachNameKeepsItsRuleThroughAMerge() {
    tea("緑茶", "甲茶会社");
    load("categories", "柴犬 犬");
    load("decisions", "* 茶 no", "* 犬 no", "犬 茶 merge");

    run("CALL hyper.undo('*', '犬')");

    assertThat(column("CALL hyper.decisions() YIELD hyponym, hypernym RETURN hyponym + hypernym"))
        .containsExactlyInAnyOrder("*茶", "犬茶");
  }

  @Test
  void aSlipLeavesNothingBehind() {
    dogs();
    assertThatThrownBy(() -> run("CALL hyper.reject('犬', '動勿')"))
        .hasMessageStartingWith("There is no term '動勿'");
    assertThat(run("CALL hyper.accept('犬', '動勿')").get(0))
        .containsEntry("outcome", "accepted, with a new term");
    run("CALL hyper.undo('犬', '動勿')");
    assertThat(column("MATCH (t:Term {name: '動勿'}) RETURN t")).isEmpty();

    run("CALL hyper.load.taxonomy([['犬', '動物']], {lang: 'zh'})");
    assertThatThrownBy(() -> run("CALL hyper.reject('犬', '動物')")).hasMessageContaining("add {lang");
  }

  @Test
  void aRuleCoversLaterMembersButNotAcceptedOnes() {
    tea("緑茶", "甲茶会社");
    run("CALL hyper.reject('*会社', '茶')");
    assertThat(pairs()).containsExactly("緑茶 茶");

    tea("緑茶", "甲茶会社", "乙茶会社");
    assertThat(pairs()).containsExactly("緑茶 茶");
    assertThat(value("CALL hyper.score([['乙茶会社', '茶']]) YIELD score RETURN score")).isEqualTo(0.0);
    assertThatThrownBy(() -> run("CALL hyper.undo('乙茶会社', '茶')"))
        .hasMessageContaining("hyper.undo('*会社', '茶')");

    run("CALL hyper.accept('緑茶', '茶')");
    run("CALL hyper.reject('*', '茶')");
    run("CALL hyper.undo('*会社', '茶')");
    assertThat(pairs()).isEmpty();
    assertThat(value("RETURN hyper.isA('緑茶', '茶')")).isEqualTo(true);
    run("CALL hyper.undo('*', '茶')");
    assertThat(pairs()).containsExactlyInAnyOrder("甲茶会社 茶", "乙茶会社 茶");
  }

  private static List<Map<String, Object>> exported() {
    return run(
        "CALL hyper.decisions() YIELD hyponym, hypernym, label, by, at RETURN hyponym, hypernym, label, by, at");
  }

  @Test
  void anOlderRuleFromAFileLeavesLaterAnswersAlone() {
    tea("緑茶", "甲茶会社");
    run("CALL hyper.accept('*', '茶')");
    run(
        "CALL hyper.load.decisions([['*', '茶', 'reject', 'x', '2020-01-01T00:00:00Z']], {lang: 'ja'})");

    assertThat(value("RETURN hyper.isA('甲茶会社', '茶')")).isEqualTo(true);
  }

  @Test
  void aDecisionBetweenTermsThatWereMergedLaterLoadsAgain() {
    tea("緑茶", "甲茶会社");
    run("CALL hyper.reject('緑茶', '甲茶会社')");
    run("CALL hyper.merge('緑茶', '甲茶会社')");
    List<Map<String, Object>> before = exported();

    run("CALL hyper.load.decisions($0, {lang: 'ja'})", before);

    assertThat(exported()).hasSize(2).isEqualTo(before);
  }

  @Test
  void membersAreAcceptedByEndingWithoutMakingATermOfTheStar() {
    tea("緑茶", "甲茶会社");
    run("CALL hyper.accept('*会社', '茶')");

    assertThat(column("MATCH (a)-[:ISA {origin: 'curator'}]->() RETURN a.name"))
        .containsExactly("甲茶会社");
    run("CALL hyper.undo('*会社', '茶')");
    assertThat(exported()).isEmpty();
  }

  @Test
  void aWholeCategoryIsAcceptedAndUndone() {
    tea("緑茶", "甲茶会社");
    List<Object> before = results();
    load("decisions", "* 茶 yes", "*会社 茶 no");
    assertThat(column("MATCH (a)-[:ISA {origin: 'curator'}]->() RETURN a.name"))
        .containsExactly("緑茶");

    run("CALL hyper.undo('*', '茶')");
    run("CALL hyper.undo('*会社', '茶')");
    assertThat(results()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aCategoryOfSeveralBatchesIsRuledOnAsAWhole() {
    tea(IntStream.range(0, 1100).mapToObj(i -> "第" + i + "茶").toArray(String[]::new));
    load("taxonomy", "茶 植物"); // 植物 plant
    run(EXTRACT);
    Set<Object> before = Set.copyOf(results());

    assertThat(run("CALL hyper.accept('*', '茶')").get(0))
        .containsEntry("outcome", "accepted for 1100 of 1100 members");
    assertThat(exported()).hasSize(1100);
    run("CALL hyper.reject('第7茶', '茶')");
    assertThat(run("CALL hyper.closure()").get(0))
        .containsAllEntriesOf(Map.of("created", 0L, "updated", 0L, "deleted", 0L));

    run("CALL hyper.undo('第7茶', '茶')");
    run("CALL hyper.undo('*', '茶')");
    assertThat(exported()).isEmpty();
    assertThat(Set.copyOf(results())).isEqualTo(before);
  }

  @Test
  void mergedTermsCountAsOneUntilTheyAreParted() {
    load("evidence", "柴犬 イヌ definition 9", "犬 動物 definition 9");
    load("taxonomy", "イヌ 家畜");
    run(EXTRACT);
    List<Object> before = results();
    String[] joined = {"柴犬 犬", "犬 動物", "犬 家畜", "柴犬 動物", "柴犬 家畜"};

    run("CALL hyper.merge('イヌ', '犬')");
    assertThat(pairs()).containsExactlyInAnyOrder(joined);
    assertThat(value("RETURN hyper.isA('イヌ', '動物')")).isEqualTo(true);
    assertThat(column("CALL hyper.suggest('イヌ') YIELD hypernym RETURN hypernym")).contains("動物");
    run("CALL hyper.undo('イヌ', '犬')");
    assertThat(results()).containsExactlyInAnyOrderElementsOf(before);

    run("CALL hyper.merge('イヌ', '犬')");
    run(EXTRACT);
    assertThat(pairs()).containsExactlyInAnyOrder(joined);
  }

  @Test
  void aMergeLosesNoDecision() {
    load("decisions", "犬 家畜 yes", "イヌ 家畜 no");
    assertThatThrownBy(() -> run("CALL hyper.merge('イヌ', '犬')"))
        .hasMessageStartingWith("犬 → 家畜 was accepted, but イヌ → 家畜 was rejected");
  }

  @Test
  void decisionsOfEveryKindLoadAgainUnchanged() {
    tea("緑茶", "甲茶会社");
    load("decisions", "イヌ 家畜 yes", "イヌ 犬 merge", "* 家畜 no", "*会社 茶 no", "犬 茶 no x 2025-01-02");
    run("CALL hyper.load.decisions([['狗', '动物', true]], {lang: 'zh'})"); // 狗 dog
    List<Map<String, Object>> saved = run("CALL hyper.decisions()");
    String reload = "CALL hyper.load.decisions($0, {lang: 'ja'})";

    assertThat(run(reload, saved).get(0)).containsEntry("created", 0L);
    assertThat(run("CALL hyper.decisions()")).hasSize(6).isEqualTo(saved);
    Database.clear();
    run(reload, saved);
    assertThat(run("CALL hyper.decisions()")).isEqualTo(saved);
  }

  @Test
  void anyDecisionLeavesTheClosureOfAWholeRunAndCanBeUndone() {
    new RandomGraph(7).load("random");
    run("CALL hyper.extract({minScore: 0.3})");
    List<Object> before = results();
    Random random = new Random(7);
    int changing = 0;
    for (int round = 0; round < 16; round++) {
      List<Map<String, Object>> edges =
          run(
              "MATCH (a)-[r:ISA WHERE r.origin <> 'curator']->(b) WHERE NOT (a)-[:NOT_ISA]->(b)"
                  + " AND NOT (a)-[:ISA {origin: 'curator'}]->(b) RETURN a.name AS a, b.name AS b ORDER BY a, b");
      Map<String, Object> edge = edges.get(random.nextInt(edges.size()));
      Object hyponym = round % 4 == 3 ? "*" : edge.get("a");
      String verb = List.of("reject", "accept", "merge", "reject").get(round % 4);
      try {
        run("CALL hyper." + verb + "($0, $1)", hyponym, edge.get("b"));
      } catch (RuntimeException e) {
        assertThat(e).hasMessageMatching(".*(cycle|before merging).*");
        continue;
      }
      changing += Set.copyOf(results()).equals(Set.copyOf(before)) ? 0 : 1;
      assertThat(run("CALL hyper.closure()").get(0))
          .as("%s %s %s", verb, hyponym, edge)
          .containsAllEntriesOf(Map.of("created", 0L, "updated", 0L, "deleted", 0L));
      run("CALL hyper.undo($0, $1)", hyponym, edge.get("b"));
      assertThat(results())
          .as("%s %s %s", verb, hyponym, edge)
          .containsExactlyInAnyOrderElementsOf(before);
    }
    assertThat(changing).isGreaterThan(6);
  }

  @Test
  void decisionsMadeDuringAnExtractionStand() {
    load(
        "evidence",
        "柴犬 犬 definition 9",
        "犬 動物 definition 9",
        "動物 生物 definition 9",
        "猫 イヌ definition 9");
    AtomicBoolean ruled = new AtomicBoolean();
    // The workers' first checkpoint comes after the reading and before the writing.
    Workers curator =
        new Workers(
            1,
            () -> {
              if (!ruled.getAndSet(true)) {
                load("decisions", "犬 動物 no", "生物 動物 yes", "イヌ 犬 merge");
              }
            });
    try (Transaction tx = Database.service().beginTx()) {
      Store store = new Store(Database.service(), tx, Mapping.DEFAULT, () -> {});
      Settings settings = Settings.DEFAULTS.with(Methods.METHOD, "propagation");
      new ExtractJob(TermIndex.of(store, "ja"), settings, curator).write();
    }

    assertThat(pairs()).containsExactlyInAnyOrder("柴犬 犬", "猫 犬");
    assertThat(run("CALL hyper.decisions()")).hasSize(3);
  }
}
