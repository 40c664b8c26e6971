package hyper.procedures;

import static hyper.procedures.CatalogueTest.LISTINGS;
import static hyper.procedures.CatalogueTest.TREE;
import static hyper.procedures.CatalogueTest.extract;
import static hyper.procedures.CatalogueTest.listing;
import static hyper.procedures.CatalogueTest.open;
import static hyper.procedures.CatalogueTest.placements;
import static hyper.procedures.CatalogueTest.source;
import static hyper.procedures.CatalogueTest.types;
import static hyper.procedures.CatalogueTest.with;
import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Decisions on the shop of {@link CatalogueTest}. 回転台 is a turntable, and その他 means "other". */
@ExtendWith(Database.class)
class CatalogueDecisionsTest {
  private static final String RESTORE = "CALL hyper.load.decisions($0, {lang: 'ja'})";

  private static void openWithTurntable() {
    source("products", with(listing("G1", "くるりん DX ブルー KD-1", "回転台")));
    extract("");
  }

  @Test
  void theLaterOfTwoRulesCountsAndUndoBringsTheOtherBack() {
    openWithTurntable();
    run("CALL hyper.accept('*', '回転台')");

    run("CALL hyper.reject('*', '回転台')");
    assertThat(types()).doesNotContain("G1>回転台");

    run("CALL hyper.undo('*', '回転台')");
    assertThat(types()).contains("G1>回転台");

    run("CALL hyper.reject('*', '回転台')");
    Object undo = value("CALL hyper.decide([['*', '回転台', 'accept']]) YIELD undo RETURN undo");
    assertThat(types()).contains("G1>回転台");

    run("CALL hyper.decide($0)", undo);
    assertThat(types()).doesNotContain("G1>回転台");
    assertThat(run("CALL hyper.decisions()")).hasSize(2);
  }

  @Test
  void bothRulesAreRestoredAndAcceptNoLaterMember() {
    openWithTurntable();
    run("CALL hyper.reject('*', '回転台')");
    run("CALL hyper.accept('*', '回転台')");
    List<Map<String, Object>> saved = run("CALL hyper.decisions()");
    Database.clear();
    load("categories", "ろくろ 回転台");
    openWithTurntable();

    run(RESTORE, saved);

    assertThat(run("CALL hyper.decisions()")).hasSize(2).isEqualTo(saved);
    assertThat(types()).contains("G1>回転台");
  }

  @Test
  void undoRowsLeaveWhatAnEarlierCallAccepted() {
    load("categories", "ろくろ 回転台");
    run("CALL hyper.accept('*', '回転台')");
    load("categories", "ターンテーブル 回転台");
    Object undo = value("CALL hyper.decide([['*', '回転台', 'accept']]) YIELD undo RETURN undo");

    run("CALL hyper.decide($0)", undo);

    assertThat(column("CALL hyper.decisions() YIELD hyponym RETURN hyponym"))
        .containsExactly("ろくろ");
  }

  @Test
  void aBackupIsRestoredWithoutTheProductsAndCategoriesThatAreGone() {
    open();
    run("CALL hyper.accept('#A1', '調理家電')");
    run("CALL hyper.accept('#A2', '調理家電')");
    run("CALL hyper.accept('#B1', '> キッチン')");
    List<Map<String, Object>> saved = run("CALL hyper.decisions()");
    Database.clear();
    assertThatThrownBy(() -> run(RESTORE, saved)).hasMessageContaining("load the products");
    source("products", LISTINGS.subList(1, 4));
    source("tree", TREE.subList(0, 3));

    assertThat(run(RESTORE, saved).get(0)).containsEntry("skipped", 2L);

    assertThat(types()).containsExactly("A2>調理家電");
  }

  @Test
  void productsWithoutIdsAreSavedByTitle() {
    String create = "UNWIND $0 AS title CREATE (:Product {title: title})";
    String mapping =
        "{lang: 'ja', termLabel: 'Product', nameProperty: 'title', createClasses: true}";
    List<Object> titles = LISTINGS.stream().map(row -> row.get(1)).toList();
    run(create, titles);
    run("CALL hyper.accept($0, '調理家電', " + mapping + ")", titles.get(0));
    List<Map<String, Object>> saved = run("CALL hyper.decisions(" + mapping + ")");
    Database.clear();
    run(create, List.of(titles.get(2), titles.get(1), titles.get(0)));

    run("CALL hyper.load.decisions($0, " + mapping + ")", saved);

    assertThat(saved.get(0)).containsEntry("hyponym", titles.get(0));
    assertThat(column("MATCH (p:Product)-[:ISA]->() RETURN p.title"))
        .containsExactly(titles.get(0));
  }

  @Test
  void aDecisionOnACategoryReplacesItsOppositeAboveOrBelow() {
    open();
    run("CALL hyper.accept('#A1', '家電 > 掃除機')");

    run("CALL hyper.reject('#A1', '> 家電')");
    assertThat(placements()).doesNotContain("A1>12", "A1>11", "A1>1");

    run("CALL hyper.accept('#A1', '家電 > 炊飯器')");
    assertThat(placements()).contains("A1>11");
    assertThat(run("CALL hyper.decisions()")).hasSize(1);
  }

  @Test
  void aCategoryNeverBecomesAClassAndIsSavedByIdIfItsPathIsShared() {
    source("products", LISTINGS);
    source("tree", List.of(List.of("8", "家電 > その他"), List.of("9", "家電 > その他")));
    extract("");

    run("CALL hyper.accept('#A1', '#9')");

    assertThat(run("CALL hyper.decisions()").get(0)).containsEntry("hypernym", "#9");
    assertThatThrownBy(() -> run("CALL hyper.accept('炊飯器', '家電 > その他')"))
        .hasMessageContaining("is a category of the tree");
  }

  @Test
  void aProductIsAKindOfItsTypeAndOfWhatLiesAbove() {
    open();
    Object wider = value("MATCH (:Term {name: '炊飯器'})-[:ISA]->(c) RETURN c.name");

    assertThat(
            column(
                "UNWIND $0 AS class RETURN hyper.isA('#A1', class)", List.of("炊飯器", wider, "掃除機")))
        .containsExactly(true, true, false);
  }

  @Test
  void aNightAfterADecisionReadsOnlyThatProductAgain() {
    open();
    run("CALL hyper.accept('#A1', '> キッチン')");

    assertThat(extract("retrain: false")).containsEntry("products", 1L);
  }

  @Test
  void aTextOfTagsIsCutAsAFilesCellIs() {
    source(
        "products", List.of(List.of("A", "鍋", "", "1,000円以下、新品"), List.of("B", "鍋", "", "赤、白|新品")));

    assertThat(column("MATCH (p:Listing) UNWIND p.tags AS tag RETURN tag"))
        .containsExactlyInAnyOrder("1,000円以下", "新品", "赤、白", "新品");
  }
}
