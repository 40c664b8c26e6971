package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static hyper.procedures.Shop.extract;
import static hyper.procedures.Shop.pairs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** How a {@link Shop} is read. More glosses: 商品 product, 分類 class, 電気掃除機 a 掃除機, vacuum cleaner. */
@ExtendWith(Database.class)
class MappingTest {
  @BeforeEach
  void openTheShop() {
    Shop.open();
    Shop.configure(Map.of());
    Shop.mine();
  }

  @Test
  void aMissingNameIsAnErrorThatListsThoseThatExist() {
    assertThatThrownBy(() -> Shop.configure(Map.of("termLabel", "Products")))
        .hasMessageContaining("No node has the label 'Products'")
        .hasMessageContaining("The labels are 'Product', 'Tag'.");
    assertThatThrownBy(() -> extract("textProperty: 'text'"))
        .hasMessageContaining("The properties are 'description', 'name', 'sku', 'title'.");
    assertThatThrownBy(() -> extract("nameProperty: 'title'"))
        .hasMessageContaining("No Tag node has the property 'title'");
    assertThatThrownBy(() -> extract("categoryType: 'TAG'"))
        .hasMessageContaining("The types are 'TAGGED'.");
    assertThatThrownBy(() -> extract("writeType: 'TAGGED'"))
        .hasMessageContaining("'writeType' must be");
    assertThatThrownBy(() -> run("CALL hyper.extract({profile: 'shp'})"))
        .hasMessageContaining("Did you mean 'shop'?");
  }

  @Test
  void namesWithSpacesBackticksAndCjkStayText() {
    extract();
    List<Object> expected = pairs();
    run(
        """
        MATCH (p:Product) SET p:`商品 ``a`, p.`名 ``前` = p.title, p.`'}) DETACH DELETE n //` = p.description
        WITH count(p) AS products
        MATCH (a)-[:TAGGED]->(b) CREATE (a)-[:`分類 ``b`]->(b)""");
    Map<String, Object> odd =
        Shop.mapping(
            Map.of(
                "termLabel",
                "商品 `a",
                "nameProperty",
                List.of("名 `前", "name"),
                "textProperty",
                "'}) DETACH DELETE n //",
                "categoryType",
                "分類 `b",
                "writeType",
                "is a `種類"));

    run("CALL hyper.mine($0)", odd);
    odd.put("minScore", 0.5);
    run("CALL hyper.extract($0)", odd);

    assertThat(
            column(
                "MATCH (a)-[:`is a ``種類`]->(b) RETURN coalesce(a.sku, a.name) + '>' + coalesce(b.sku, b.name)"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(expected);
    run("CALL hyper.remove($0)", odd);
    assertThat(value("MATCH ()-[r:`is a ``種類`]->() RETURN count(r)")).isEqualTo(0L);
    assertThat(extract("dryRun: true").get("changes")).isEqualTo(List.of());
  }

  @Test
  void theSameKeysInlineMeanTheSameGraphAndAProfileKeepsSettings() {
    Shop.configure(Map.of("closure", false));
    assertThat(extract()).containsEntry("closure", 0L);

    assertThat(
            run("CALL hyper.extract($0)", Shop.mapping(Map.of("closure", false, "minScore", 0.5)))
                .get(0))
        .containsEntry("created", 0L)
        .containsEntry("deleted", 0L);
    assertThatThrownBy(() -> Shop.configure(Map.of("writeType", "KIND_OF")))
        .hasMessageContaining("call hyper.remove first");
    assertThatThrownBy(() -> run("CALL hyper.score([['羊羹', '菓子']])"))
        .hasMessageContaining("no terms");
  }

  @Test
  void aClassWithNoNodeIsCreatedOnlyOnRequest() {
    Shop.add("E1", "電気掃除機", "電気掃除機は、電気で動く掃除機である。", "セール");
    Shop.mine();

    extract();
    assertThat(value("MATCH (:HyperTerm)-[r:ISA]-() RETURN count(r)")).isEqualTo(0L);

    extract("createClasses: true");
    assertThat(pairs()).contains("E1>掃除機");

    run("CREATE (:Tag {name: '掃除機'})");
    extract("createClasses: true");
    assertThat(column("MATCH (:Product {sku: 'E1'})-[:ISA]->(c {name: '掃除機'}) RETURN labels(c)"))
        .containsExactly(List.of("Tag"));
  }

  @Test
  void aProductAndATagOfOneNameAreOneTerm() {
    Shop.add("T5", "緑茶", "緑茶は、茶葉から作る飲料である。");
    Shop.mine();

    extract();

    assertThat(pairs()).contains("T5>飲料", "緑茶>飲料", "T1>緑茶").doesNotContain("T1>T5", "T5>緑茶");
    assertThat(extract("retrain: false", "dryRun: true").get("changes")).isEqualTo(List.of());
  }

  @Test
  void questionsTellNamesakesApartByTheirIds() {
    extract();

    assertThat(
            column(
                "CALL hyper.suggest(['#M2', '#F1', '羊羹'], {profile: 'shop', limit: 1}) YIELD hypernym RETURN hypernym"))
        .containsExactly("弦楽器", "果物", "和菓子");
  }

  @Test
  void readsEmbeddingsAndLinksThemOnItsOwnNodes() {
    run("MATCH (p:Product) SET p.vector = [1.0, size(p.title), size(p.description) / 10.0]");
    Shop.configure(Map.of("embeddingProperty", "vector"));
    String links = "MATCH (:Product)-[r]-() RETURN DISTINCT type(r)";

    assertThat(
            (Long)
                value(
                    "CALL hyper.similarity({profile: 'shop'}) YIELD relationships RETURN relationships"))
        .isPositive();

    assertThat(value("CALL hyper.extract.estimate({profile: 'shop'}) YIELD vectors RETURN vectors"))
        .isEqualTo(8L);
    assertThat((Long) extract().get("created")).isPositive();
    assertThat(column(links)).isSubsetOf("TAGGED", "ISA", "HYPER_MERGED_INTO");
  }

  private static void curate(String call) {
    run("CALL hyper." + call.replace(")", ", {profile: 'shop'})"));
  }

  @Test
  void curatorsRuleOnTheUsersNodesAndCanUndoIt() {
    Shop.add("T5", "緑茶", "緑茶は、茶葉から作る飲料である。");
    Shop.mine();
    extract();
    List<Object> before = pairs();
    List<Object> data = Shop.usersData();
    List<String> decisions =
        List.of(
            "reject('緑茶', '飲料')",
            "accept('緑茶', '食品')",
            "reject('#M2', '弦楽器')",
            "reject('*紅茶', '紅茶')",
            "merge('大福', '羊羹')");

    decisions.forEach(MappingTest::curate);

    assertThat(pairs())
        .contains("緑茶>食品", "T5>食品", "T1>食品", "F1>果物")
        .doesNotContain("緑茶>飲料", "T5>飲料", "M2>弦楽器", "T3>紅茶", "S2>和菓子");
    assertThat(column("CALL hyper.decisions({profile: 'shop'}) YIELD hyponym RETURN hyponym"))
        .containsExactlyInAnyOrder("緑茶", "緑茶", "#M2", "*紅茶", "大福");
    assertThat(column("CALL hyper.decisions() YIELD hyponym RETURN hyponym")).isEmpty();
    assertThat(
            column(
                "CALL hyper.extract.stream({profile: 'shop'}) YIELD hyponym, hypernym RETURN hyponym + '>' + hypernym"))
        .contains("宇治緑茶>食品")
        .doesNotContain("緑茶>飲料", "琵琶>弦楽器", "アッサム紅茶>紅茶", "大福>和菓子");
    assertThat(Shop.usersData()).containsExactlyInAnyOrderElementsOf(data);

    decisions.forEach(decision -> curate(decision.replaceFirst("\\w+", "undo")));
    assertThat(pairs()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void everyRowAboutAProductCarriesItsId() {
    extract();

    Map.of(
            "extract.stream($0) YIELD hyponymId AS id", "S1",
            "closure.stream($0) YIELD hyponymId AS id", "S1",
            "propagate($0) YIELD termId AS id", "S1",
            "taxonomy($0) YIELD id", "S1",
            "hypernyms('羊羹', $0) YIELD hyponymId AS id", "S1",
            "explain('羊羹', '和菓子', $0) YIELD hyponymId AS id", "S1",
            "score([['#m2', '弦楽器']], $0) YIELD hyponymId AS id", "M2",
            "suggest('羊羹', $0) YIELD termId AS id", "S1",
            "review($0) YIELD hyponymId AS id", "F1",
            "reject('大福', 'セール', $0) YIELD hyponymId AS id", "S2")
        .forEach(
            (call, id) ->
                assertThat(column("CALL hyper." + call + " RETURN id", Map.of("profile", "shop")))
                    .as(call)
                    .contains(id));
    assertThat(column("CALL hyper.decisions({profile: 'shop'}) YIELD hyponymId RETURN hyponymId"))
        .containsExactly("S2");
  }

  /** 甘味 sweets. */
  @Test
  void aDecisionKeepsTheEdgesOfNodesThatWereRenamed() {
    extract();
    run("MATCH (t:Tag {name: '和菓子'}), (p:Product {sku: 'S1'}) SET t.name = '甘味', p.title = '練り羊羹'");
    List<Object> before = pairs();

    curate("reject('大福', '甘味')");
    curate("reject('菓子', '食品')");
    assertThat(pairs()).contains("S1>甘味", "甘味>菓子").doesNotContain("S2>甘味");
    curate("undo('大福', '甘味')");
    curate("undo('菓子', '食品')");

    assertThat(pairs()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aDecisionOnARenamedClassKeepsItsMembers() {
    extract();
    run("MATCH (t:Tag {name: '和菓子'}) SET t.name = '甘味'");

    curate("reject('甘味', '菓子')");

    assertThat(pairs()).contains("S1>甘味", "S2>甘味").doesNotContain("甘味>菓子");
  }

  @Test
  void curatorsAreToldOfAnAmbiguousNameOrAMissingClass() {
    extract();

    assertThatThrownBy(() -> curate("reject('琵琶', '果物')"))
        .hasMessageContaining("2 nodes are named '琵琶'")
        .hasMessageContaining("'#F1'");
    assertThatThrownBy(() -> curate("accept('羊羹', '甘味')")).hasMessageContaining("createClasses");
  }

  @Test
  void curatorsBrowseTheUsersNodes() {
    extract();

    assertThat(
            column(
                "CALL hyper.explain('#F1', '果物', {profile: 'shop'}) YIELD part, text WHERE part = 'sentence' RETURN text"))
        .containsExactly("琵琶は、初夏に実る果物である。");
    assertThat(
            column(
                "CALL hyper.hyponyms('緑茶', {profile: 'shop'}) YIELD path UNWIND nodes(path) AS n RETURN n.sku"))
        .contains("T1", "T2");
    assertThat(column("CALL hyper.taxonomy({profile: 'shop'}) YIELD key RETURN key"))
        .contains("#M2", "#F1", "羊羹");
    assertThat(value("RETURN hyper.isA('羊羹', '菓子', {profile: 'shop'})")).isEqualTo(true);
    assertThat(column("CALL hyper.review({profile: 'shop'}) YIELD hyponym RETURN hyponym"))
        .contains("#F1")
        .doesNotContain("琵琶");
  }
}
