package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A shop's listings and tree. Glosses: 炊飯器 rice cooker, 掃除機 vacuum cleaner, フライパン frying pan, 冷蔵庫
 * refrigerator, 家電 appliances, キッチン kitchen, 送料無料 free shipping, 調理家電 cooking appliances.
 */
@ExtendWith(Database.class)
class CatalogueTest {

  static final List<List<String>> TREE =
      List.of(
          List.of("1", "家電"),
          List.of("11", "家電 > 炊飯器"),
          List.of("12", "家電 > 掃除機"),
          List.of("21", "キッチン > フライパン"));

  static final List<List<Object>> LISTINGS =
      List.of(
          listing("A1", "【送料無料】マイコン式 炊飯器 3合 ホワイト KR-300", "送料無料", "炊飯器"),
          listing("A2", "炊飯器 5.5合 ブラック KR-550 一人暮らし", "炊飯器"),
          listing("B1", "掃除機 軽量 1.2kg レッド VC-20 送料無料", "送料無料", "掃除機"),
          listing("C1", "フライパン 26cm IH対応 グレー FP-26", "キッチン"));

  static List<Object> listing(String id, String title, String... tags) {
    return List.of(id, title, "", List.of(tags));
  }

  static void source(String kind, List<?> rows) {
    Object load = value("CALL hyper.source.begin($0, {lang: 'ja'})", kind);
    run("CALL hyper.load." + kind + "($0, {load: $1})", rows, load);
    run("CALL hyper.source.commit($0)", load);
  }

  static Map<String, Object> open() {
    source("products", LISTINGS);
    source("tree", TREE);
    return extract("");
  }

  static Map<String, Object> extract(String keys) {
    return run("CALL hyper.extract({" + keys + "})").get(0);
  }

  static List<Object> types() {
    return column("MATCH (p:Listing|Product)-[:ISA]->(t) RETURN p.id + '>' + t.name");
  }

  static List<Object> placements() {
    return column("MATCH (p)-[:PLACED_IN]->(c) RETURN p.id + '>' + c.id");
  }

  static List<List<Object>> with(List<Object> changed) {
    return Stream.concat(
            LISTINGS.stream().filter(row -> !row.get(0).equals(changed.get(0))), Stream.of(changed))
        .toList();
  }

  @Test
  void typesAndPlacesListingsAndGivesTheTypesClasses() {
    assertThat(open()).containsEntry("products", 4L).containsEntry("warnings", List.of());

    assertThat(types()).containsExactlyInAnyOrder("A1>炊飯器", "A2>炊飯器", "B1>掃除機", "C1>フライパン");
    assertThat(placements()).containsExactlyInAnyOrder("A1>11", "A2>11", "B1>12", "C1>21");
    assertThat(column("MATCH (:Term {name: '炊飯器'})-[:ISA]->(c) RETURN c.name")).isNotEmpty();
    assertThat(column("MATCH ()-[:ISA]->(n:Listing|TreeCategory) RETURN n")).isEmpty();
    assertThat(run("CALL hyper.products()").get(2))
        .containsEntry("id", "B1")
        .containsEntry("type", "掃除機")
        .containsEntry("categoryId", "12")
        .containsEntry("category", "家電 > 掃除機");
    assertThat(column("CALL hyper.classify(['炊飯器 1升 業務用 KR-1000']) YIELD category RETURN category"))
        .containsExactly("家電 > 炊飯器");
    assertThat(column("CALL hyper.tags() YIELD tag, role RETURN tag + ' ' + role"))
        .contains("炊飯器 type");
    for (String keys : List.of("", "retrain: false")) {
      assertThat(extract(keys))
          .containsEntry("created", 0L)
          .containsEntry("updated", 0L)
          .containsEntry("deleted", 0L);
    }
  }

  @Test
  void nightlyRunFindsWhatChangedAndCanBePreviewedAndRolledBack() {
    open();
    List<Object> before = Stream.concat(types().stream(), placements().stream()).toList();
    source("products", with(listing("A2", "掃除機 ホワイト VC-30")));
    run("CALL hyper.load.products([['D1', '冷蔵庫 300L 右開き シルバー RF-300']], {lang: 'ja'})");

    Map<String, Object> preview = extract("retrain: false, dryRun: true");
    Map<String, Object> night = extract("retrain: false");

    assertThat(night)
        .containsEntry("products", 2L)
        .containsEntry("created", preview.get("created"));
    assertThat(types()).contains("A2>掃除機", "D1>冷蔵庫").doesNotContain("A2>炊飯器");
    assertThat(column("MATCH (:Term {name: '冷蔵庫'})-[:ISA]->(c) RETURN c.name")).isNotEmpty();
    assertThat(
            column(
                "CALL hyper.changes($0) YIELD change, hyponymId, hypernym, kind WHERE kind = 'placement'"
                    + " AND hyponymId = 'A2' RETURN change + ' ' + hypernym",
                night.get("run")))
        .containsExactly("deleted 家電 > 炊飯器", "created 家電 > 掃除機");

    run("CALL hyper.rollback($0)", night.get("run"));
    assertThat(Stream.concat(types().stream(), placements().stream()))
        .containsExactlyInAnyOrderElementsOf(before);
    assertThat(extract("retrain: false")).containsEntry("products", 2L);
  }

  @Test
  void guardStopsARunThatWouldTakeThePlacementsAway() {
    open();
    run("CALL hyper.source.drop('tree')");

    assertThatThrownBy(() -> extract("maxDeleted: 0.9"))
        .hasMessageContaining("4 of the 4 existing placements");
    assertThat(placements()).hasSize(4);

    extract("force: true");
    assertThat(column("MATCH (c:TreeCategory) RETURN c")).isEmpty();
  }

  @Test
  void aLoadCountsWholeOrNotAtAllAndDroppingItBringsTheEarlierRowBack() {
    source("products", LISTINGS);
    String title = "MATCH (p:Listing {id: 'C1'}) RETURN p.title";
    Object load = value("CALL hyper.source.begin('changes', {lang: 'ja'})");
    run("CALL hyper.load.products([['C1', '冷蔵庫 150L'], ['E1', '冷蔵庫 90L']], {load: $0})", load);
    assertThat(column("CALL hyper.products() YIELD title RETURN title"))
        .hasSize(4)
        .doesNotContain("冷蔵庫 150L");
    assertThatThrownBy(() -> run("CALL hyper.load.products([['C1', '鍋']], {load: $0})", load))
        .hasMessageContaining("the id 'C1' is also that of an earlier, different row");
    assertThatThrownBy(() -> run("CALL hyper.load.products([['F1', ' ']], {load: $0})", load))
        .hasMessageContaining("Row 1: 'title' is empty");

    run("CALL hyper.source.commit($0)", load);
    assertThat(value(title)).isEqualTo("冷蔵庫 150L");
    run("CALL hyper.source.drop('changes')");
    assertThat(value(title)).isEqualTo(LISTINGS.get(3).get(1));
    run("CALL hyper.source.drop('products')");
    assertThat(column("MATCH (p:Listing) RETURN p")).isEmpty();
  }

  @Test
  void givenPathsAreTheTreeUnlessOneIsLoadedThatLacksThem() {
    source(
        "products",
        List.of(
            List.of("A1", "炊飯器 3合 KR-300", "", "", "売場＞ごはん"),
            List.of("B1", "掃除機 軽量 VC-20", "", "", "売場 > そうじ"),
            List.of("A2", "炊飯器 5.5合 KR-550")));
    extract("");
    assertThat(placements()).contains("A1>売場 > ごはん", "B1>売場 > そうじ");
    assertThat(column("CALL hyper.products() YIELD id, category WHERE id = 'A2' RETURN category"))
        .containsExactly("売場 > ごはん");

    source("tree", TREE);
    assertThat(extract("").get("warnings").toString())
        .contains("the tree lacks: 2", "'売場 > ごはん' on #A1");
    assertThat(value("MATCH (p:Listing {id: 'A1'}) RETURN p.category")).isEqualTo("売場 > ごはん");
  }

  @Test
  void decisionsTakeEffectAtOnceSurviveAnExportAndCanBeUndone() {
    open();
    run("CALL hyper.accept('#A1', '> キッチン')");
    run("CALL hyper.reject('#B1', '掃除機')");
    run("CALL hyper.accept('#A2', '調理家電')");
    assertThat(placements()).contains("A1>キッチン").doesNotContain("A1>11");
    assertThat(types()).contains("A2>調理家電").doesNotContain("A2>炊飯器", "B1>掃除機");
    assertThatThrownBy(() -> run("CALL hyper.accept('#A1', '家電 > 洗濯機')"))
        .hasMessageContaining("no category");
    assertThatThrownBy(() -> run("CALL hyper.accept('#Z9', '炊飯器')"))
        .hasMessageContaining("no product '#Z9'");

    List<Map<String, Object>> saved = run("CALL hyper.decisions()");
    for (Map<String, Object> row : saved) {
      run("CALL hyper.undo($0, $1)", row.get("hyponym"), row.get("hypernym"));
    }
    assertThat(types()).containsExactlyInAnyOrder("A1>炊飯器", "A2>炊飯器", "B1>掃除機", "C1>フライパン");
    assertThat(placements()).contains("A1>11");
    run("CALL hyper.load.decisions($0, {lang: 'ja'})", saved);
    assertThat(run("CALL hyper.decisions()")).hasSize(3).isEqualTo(saved);
  }

  @Test
  void explainsMarksTheDecidingWordsAndAsksAboutDoubtfulPlacements() {
    open();
    String explain = "CALL hyper.explain('#B1', $0) YIELD part, text RETURN part + ': ' + text";
    assertThat(column(explain, "掃除機"))
        .contains("title: ⟦掃除機⟧ 軽量 1.2kg レッド VC-20 送料無料")
        .first()
        .asString()
        .startsWith("verdict: Written");
    assertThat(column(explain, "家電 > 炊飯器").toString()).contains("Not written", "家電 > 掃除機");
    assertThat(
            value(
                "CALL hyper.term('掃除機') YIELD products RETURN [p IN products | p.id + p.category]"))
        .isEqualTo(List.of("B1家電 > 掃除機"));

    extract("minScore: 1, force: true");
    String review = "CALL hyper.review({mode: 'placements', context: true, limit: 1})";
    Map<String, Object> question = run(review).get(0);
    assertThat(question).containsEntry("hypernym", "家電 > 炊飯器").containsEntry("affected", 2L);
    run(
        "CALL hyper.decide([{hyponym: $0, hypernym: $1, kind: 'placement', label: 'yes'}])",
        question.get("hyponym"),
        question.get("hypernym"));
    assertThat(placements()).contains(question.get("hyponymId") + ">11");
    assertThat(run(review).get(0).get("hyponym")).isNotEqualTo(question.get("hyponym"));
  }

  @Test
  void aDecisionFollowsItsPathToANewIdAndCanBeUndoneOnceThatIsGone() {
    source("products", LISTINGS);
    source("tree", TREE.stream().map(row -> row.get(1)).toList());
    extract("");
    run("CALL hyper.reject('#A1', '> 家電')");

    source("tree", TREE);
    extract("force: true");
    assertThat(placements()).contains("B1>12").doesNotContain("A1>11", "A1>1");

    source("tree", List.of("キッチン"));
    assertThat(run("CALL hyper.undo('#A1', '> 家電')").get(0)).containsEntry("outcome", "undone");
  }

  @Test
  void aRuleOnATagHoldsForTomorrowsProducts() {
    source("products", with(listing("G1", "くるりん DX ブルー KD-1", "回転台")));
    extract("");
    run("CALL hyper.accept('*', '回転台')");
    assertThat(types()).contains("G1>回転台");

    run(
        "CALL hyper.load.products($0, {lang: 'ja'})",
        List.of(listing("G2", "くるりん MINI KD-2", "回転台")));
    extract("retrain: false");
    assertThat(types()).contains("G1>回転台", "G2>回転台");

    run("CALL hyper.reject('*', '炊飯器')");
    assertThat(types()).doesNotContain("A1>炊飯器", "A2>炊飯器");
    run("CALL hyper.reject('*', 'フライパン')");
    assertThat(types()).doesNotContain("C1>フライパン");
    run("CALL hyper.undo('*', 'フライパン')");
    assertThat(types()).contains("C1>フライパン");
    run("CALL hyper.undo('*', '炊飯器')");
    run("CALL hyper.merge('炊飯器', '回転台')");
    assertThat(types()).contains("A1>回転台");
  }

  @Test
  void proposesALeafForATypeThatHasNone() {
    source("tree", TREE);
    source(
        "products",
        IntStream.range(0, 5)
            .mapToObj(i -> listing("R" + i, "冷蔵庫 " + (i + 1) + "00L ホワイト"))
            .toList());
    run("CALL hyper.load.products($0, {lang: 'ja'})", LISTINGS);

    assertThat(run("CALL hyper.proposals({minProducts: 2})"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row)
                    .containsEntry("type", "冷蔵庫")
                    .containsEntry("products", 5L)
                    .containsKey("category"));
  }

  @Test
  void aUsersOwnProductsGetTheSameAndTheirTreeIsLeftAlone() {
    run(
        "UNWIND $0 AS row CREATE (p:Product {id: row[0], title: row[1]}) WITH p, row UNWIND row[3] AS name"
            + " MERGE (t:Tag {name: name}) CREATE (p)-[:TAGGED]->(t)",
        LISTINGS);
    run(
        "CREATE (a:Shelf {id: '1', name: '家電'})-[:HAS]->(:Shelf {id: '11', name: '炊飯器'}),"
            + " (a)-[:HAS]->(:Shelf {id: '12', name: '掃除機'}), (:Shelf {id: '21', name: 'フライパン'})");
    String mapping =
        "lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag', categoryType: 'TAGGED', idProperty: 'id',"
            + " nameProperty: ['title', 'name']";
    List<Object> own = Shop.usersData();

    extract(mapping);
    assertThat(types()).containsExactlyInAnyOrder("A1>炊飯器", "A2>炊飯器", "B1>掃除機");

    run(
        "CALL hyper.configure('shop', {"
            + mapping
            + ", treeLabel: 'Shelf', treeType: 'HAS', createClasses: true})");
    Object placed = extract("profile: 'shop'").get("run");
    assertThat(types()).contains("C1>フライパン");
    assertThat(placements()).containsExactlyInAnyOrder("A1>11", "A2>11", "B1>12", "C1>21");
    assertThat(column("MATCH (:Shelf)-[r:ISA]-() RETURN r")).isEmpty();
    assertThat(extract("profile: 'shop', retrain: false, terms: ['#A1', 'ない']").get("unknown"))
        .isEqualTo(List.of("ない"));

    extract(
        mapping.replace("categoryLabel: 'Tag', ", "") + ", treeLabel: 'Shelf', treeType: 'HAS'");
    assertThat(placements()).hasSize(4);

    run("CALL hyper.rollback($0)", placed);
    assertThat(placements()).isEmpty();
    extract("profile: 'shop'");
    run("MATCH (p:Product {id: 'A2'}) REMOVE p:Product SET p:SoldOut");
    extract("profile: 'shop', retrain: false");
    assertThat(column("MATCH (:SoldOut)-[r]->() RETURN type(r)")).containsExactly("TAGGED");
    run("MATCH (p:SoldOut) REMOVE p:SoldOut SET p:Product");
    run("CALL hyper.accept('#C1', '#1', {profile: 'shop'})");
    run("CALL hyper.remove('shop')");
    assertThat(Shop.usersData()).containsExactlyInAnyOrderElementsOf(own);
    assertThat(placements()).isEmpty();

    run("MATCH (a:Shelf {id: '1'}), (b:Shelf {id: '11'}) CREATE (b)-[:HAS]->(a)");
    assertThatThrownBy(() -> extract(mapping + ", treeLabel: 'Shelf', treeType: 'HAS'"))
        .hasMessageContaining("cycle");
  }
}
