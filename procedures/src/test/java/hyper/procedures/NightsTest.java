package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static hyper.procedures.Shop.edges;
import static hyper.procedures.Shop.extract;
import static hyper.procedures.Shop.pairs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Nightly runs on a {@link Shop}. More glosses: 狭山緑茶 a green tea, 最中 a sweet, 林檎 apple. */
@ExtendWith(Database.class)
@Tag("slow")
class NightsTest {
  private static final String IS_A = "RETURN hyper.isA('羊羹', '菓子', {profile: 'shop'})";
  private static final String MIN_SCORE =
      "MATCH (m:HyperModel {name: 'taxonomy'}) RETURN m.`setting.minScore`";
  private static final String CLOSURE =
      "MATCH (a)-[:ISA {origin: 'closure'}]->(b)"
          + " RETURN coalesce(a.title, a.name) + '>' + coalesce(b.title, b.name)";

  @BeforeEach
  void openTheShop() {
    Shop.open();
    Shop.configure(Map.of());
  }

  /**
   * Mines, previews, writes, rolls back and writes again, checking each step against the others.
   */
  private static List<Object> night() {
    List<Object> data = Shop.usersData();
    List<Object> before = edges();
    Shop.mine();
    Object writes = value("MATCH (r:HyperRoot) RETURN r.writes");
    Map<String, Object> preview = extract("dryRun: true");
    assertThat(value("MATCH (r:HyperRoot) RETURN r.writes")).isEqualTo(writes);

    Map<String, Object> done = extract();
    List<Object> after = edges();
    assertThat(run("CALL hyper.changes($0)", done.get("run")))
        .isNotEmpty()
        .isEqualTo(preview.get("changes"));
    Stream.of("created", "updated", "deleted", "unchanged")
        .forEach(count -> assertThat(done.get(count)).isEqualTo(preview.get(count)));
    assertThat((long) after.stream().filter(edge -> !before.contains(edge)).count())
        .isEqualTo((Long) done.get("created") + (Long) done.get("updated"));

    assertThat(rollback(done)).containsEntry("skipped", 0L);
    assertThat(edges()).containsExactlyInAnyOrderElementsOf(before);

    extract();
    assertThat(edges()).containsExactlyInAnyOrderElementsOf(after);
    assertThat(extract("dryRun: true").get("changes")).isEqualTo(List.of());
    assertThat(Shop.usersData()).containsExactlyInAnyOrderElementsOf(data);
    return pairs();
  }

  private static Map<String, Object> rollback(Map<String, Object> summary) {
    return run("CALL hyper.rollback($0)", summary.get("run")).get(0);
  }

  private static void retag(String sku, String tag, String description) {
    run(
        "MATCH (p:Product {sku: $0})-[r:TAGGED]->() DELETE r WITH DISTINCT p MATCH (t:Tag {name: $1})"
            + " CREATE (p)-[:TAGGED]->(t) SET p.description = $2",
        sku,
        tag,
        description);
  }

  @Test
  void threeNightsOfAddingRetaggingAndDeleting() {
    // The backbone knows that 大福 is a 和菓子, and would keep that edge when it is retagged.
    run("MATCH (p:Product {sku: 'S2'}) SET p.title = '松風丸', p.description = '松風丸は、餡を包んだ和菓子である。'");
    run(
        "MATCH (p:Product {sku: 'M1'}), (t:Tag {name: 'セール'}) CREATE (p)-[:ISA {origin: 'extracted', score: 0.1}]->(t)");
    assertThat(night())
        .contains("T1>緑茶", "S1>和菓子", "S1>菓子", "M2>弦楽器", "F1>果物", "M1>セール")
        .doesNotContain("M2>果物", "F1>弦楽器");

    Shop.add("T4", "狭山緑茶", "狭山緑茶は、埼玉県の緑茶である。", "緑茶");
    retag("S2", "果物", "松風丸は、大粒の果物である。");
    assertThat(night()).contains("T4>緑茶", "S2>果物").doesNotContain("S2>和菓子", "S2>菓子");

    run("MATCH (p:Product) WHERE p.sku IN ['T1', 'M2'] DETACH DELETE p");
    Shop.add("S3", "最中", "最中は、餡を皮で挟んだ和菓子である。", "和菓子");
    assertThat(night()).contains("S3>和菓子", "F1>果物", "M1>セール").doesNotContain("F1>弦楽器");
  }

  @Test
  void theEdgesOfDeletedNodesAreAmongTheNextRunsChanges() {
    Shop.mine();
    extract();
    List<Object> gone = new ArrayList<>(pairs());
    run("MATCH (n:Product|Tag) WHERE n.sku IN ['T1', 'M2'] OR n.name = '菓子' DETACH DELETE n");
    gone.removeAll(pairs());
    Shop.mine();

    String deleted =
        "CALL hyper.changes($0) YIELD change, hyponym, hyponymId, hypernym WHERE change = 'deleted'"
            + " RETURN coalesce(hyponymId, hyponym) + '>' + hypernym";
    assertThat(gone).contains("T1>緑茶", "T1>飲料", "M2>弦楽器", "S1>菓子");
    assertThat(column(deleted, extract().get("run"))).containsAll(gone).doesNotHaveDuplicates();
    assertThat(column(deleted, extract().get("run"))).isEmpty();
  }

  @Test
  void noDecisionBringsBackWhatWasRolledBack() {
    Shop.mine();
    extract();
    List<Object> before = pairs();
    retag("S2", "果物", "大福は、大粒の果物である。");
    Shop.mine();
    rollback(extract());

    run("CALL hyper.reject('大福', 'セール', {profile: 'shop'})");

    assertThat(pairs()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void minesOnlyWhatChanged() {
    assertThat(Shop.mine()).containsEntry("mined", 8L);
    assertThat(Shop.mine()).containsEntry("mined", 0L).containsEntry("unchanged", 8L);

    retag("S2", "果物", "大福は、大粒の果物である。");
    run("MATCH (p:Product {sku: 'M1'}) DETACH DELETE p");

    assertThat(Shop.mine())
        .containsEntry("mined", 1L)
        .containsEntry("removed", 2L)
        .containsEntry("unchanged", 6L);
    assertThat(column("MATCH (:HyperTerm {name: '大福'})-[:HYPER_EVIDENCE]->(c) RETURN c.name"))
        .contains("果物")
        .doesNotContain("和菓子");
    assertThat(column("MATCH (t:HyperTerm) RETURN t.name")).doesNotContain("三味線");
  }

  @Test
  void rollbackFindsAReloadedProductAndNeverTakesAnotherForADeletedOne() {
    Shop.mine();
    extract();
    Map<String, Object> emptied = extract("minScore: 1", "backbone: false");
    assertThat(pairs()).isEmpty();
    // To the journal, this is a new product that has been given a deleted one's node id.
    run("MATCH (p:Product {sku: 'T1'}) SET p = {sku: 'F2', title: '林檎'}");
    run("MATCH (p:Product {sku: 'S1'}) DETACH DELETE p");
    Shop.add("S1", "練り羊羹", "", "和菓子");

    assertThat((Long) rollback(emptied).get("skipped")).isPositive();

    assertThat(pairs())
        .contains("S1>和菓子", "T2>緑茶")
        .noneMatch(pair -> pair.toString().startsWith("F2"));
  }

  @Test
  void rollbackKeepsDecisionsMadeSince() {
    Shop.mine();
    extract();
    Map<String, Object> emptied = extract("minScore: 1", "backbone: false");
    run(
        "CALL hyper.load.decisions([['羊羹', '和菓子', false], ['楽器', '弦楽器', true]], {profile: 'shop'})");

    rollback(emptied);

    assertThat(pairs()).contains("S2>和菓子", "楽器>弦楽器").doesNotContain("S1>和菓子", "弦楽器>楽器");
    assertThat(value("MATCH ()-[r:NOT_ISA]->() RETURN count(r)")).isEqualTo(1L);
  }

  @Test
  void rollbackRestoresTheLimitsThatClosureFollows() {
    Shop.mine();
    extract();
    List<Object> closure = column(CLOSURE);
    Map<String, Object> emptied = extract("minScore: 1", "backbone: false");
    run("CALL hyper.reject('三味線', '弦楽器', {profile: 'shop'})");

    rollback(emptied);

    assertThat(column(CLOSURE))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            closure.stream().filter(pair -> !pair.toString().startsWith("三味線")).toList());
    assertThat(value(IS_A)).isEqualTo(true);
  }

  @Test
  void aRunThatWasRolledBackSetsItsLimitsWhenItIsRepeated() {
    Shop.mine();
    extract();
    rollback(extract("minScore: 1"));
    assertThat(value(IS_A)).isEqualTo(true);

    extract("minScore: 1");

    assertThat(value(MIN_SCORE)).isEqualTo(1.0);
  }

  @Test
  void aPartialRunKeepsItsLimitsToItself() {
    Shop.mine();
    extract();

    extract("terms: ['三味線']", "minScore: 1", "backbone: false");

    assertThat(pairs()).doesNotContain("M1>弦楽器");
    assertThat(value(IS_A)).isEqualTo(true);
    assertThat(value(MIN_SCORE)).isEqualTo(0.5);
  }

  @Test
  void rollsBackInOrderAndOnce() {
    Shop.mine();
    Map<String, Object> first = extract("createClasses: true");
    Map<String, Object> second = extract("closure: false");
    extract("closure: false");

    assertThatThrownBy(() -> rollback(first))
        .hasMessageContaining("Run " + second.get("run") + " has changed edges since");
    rollback(second);
    rollback(first);

    assertThat(pairs()).isEmpty();
    assertThatThrownBy(() -> rollback(first)).hasMessageContaining("rolled back already");
  }

  @Test
  void nightlyModeGivesNewTermsTheirEdgesAndLeavesAllOthers() {
    // The backbone knows that 大福 is a 和菓子, and would keep that edge when it is retagged.
    run("MATCH (p:Product {sku: 'S2'}) SET p.title = '松風丸', p.description = '松風丸は、餡を包んだ和菓子である。'");
    Shop.mine();
    assertThatThrownBy(() -> extract("retrain: false")).hasMessageContaining("no fusion model");
    extract();
    List<Object> before = edges();
    assertThat(extract("retrain: false", "dryRun: true").get("changes")).isEqualTo(List.of());
    Shop.add("S3", "最中", "最中は、餡を皮で挟んだ和菓子である。", "和菓子");
    Shop.add("S4", "最中", "最中は、小豆を使った和菓子である。", "和菓子");
    retag("S2", "果物", "松風丸は、大粒の果物である。");
    Shop.mine();

    Map<String, Object> done = extract("retrain: false", "terms: ['最中', '林檎']");

    assertThat(done).containsEntry("unknown", List.of("林檎"));
    assertThat(edges()).containsAll(before);
    assertThat(pairs()).contains("S3>和菓子", "S3>菓子", "S4>和菓子").doesNotContain("S2>果物");
    assertThat(extract("retrain: false", "terms: []")).containsEntry("terms", 0L);
    extract("retrain: false", "terms: ['#S2']");
    assertThat(pairs()).contains("S2>果物").doesNotContain("S2>和菓子");
  }

  @Test
  void statusTellsWhatIsStaleAndHowRunsEnded() {
    String states =
        "CALL hyper.status() YIELD kind, profile, state RETURN profile + ' ' + kind + ' ' + state";
    assertThatThrownBy(Shop::extract).hasMessageContaining("hyper.mine");
    Shop.mine();
    extract();
    assertThat(column(states))
        .containsExactly(
            "shop text current", "shop model current", "shop run done", "shop run failed");

    retag("S2", "果物", "大福は、大粒の果物である。");
    assertThat(column(states)).startsWith("shop text stale", "shop model stale");

    run("MATCH ()-[r:TAGGED]->() DELETE r");
    assertThat(column(states)).startsWith("shop problem broken", "shop run done");
  }

  @Test
  void oneCallRemovesAllThatHyperMade() {
    List<Object> data = Shop.usersData();
    Shop.mine();
    run(
        "CALL hyper.source.begin('seeds', {profile: 'shop'}) YIELD load"
            + " CALL hyper.load.taxonomy([['緑茶', '茶']], {profile: 'shop', load: load}) YIELD rows"
            + " CALL hyper.source.commit(load) YIELD source RETURN source");
    extract("createClasses: true");
    run(
        "CALL hyper.load.decisions([['羊羹', '和菓子', false], ['大福', 'セール', true]], {profile: 'shop'})");
    assertThat(Shop.usersData()).containsExactlyInAnyOrderElementsOf(data);

    run("CALL hyper.remove('shop')");

    assertThat(column("MATCH (n) UNWIND labels(n) AS label RETURN DISTINCT label"))
        .containsExactlyInAnyOrder("Product", "Tag", "HyperRoot");
    assertThat(column("MATCH ()-[r]->() RETURN DISTINCT type(r)")).containsExactly("TAGGED");
    assertThat(Shop.usersData()).containsExactlyInAnyOrderElementsOf(data);
  }
}
