package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Several mappings of the same nodes. More glosses: 绿茶 green tea, 龙井茶 one such, 贈り物 gift. */
@ExtendWith(Database.class)
class OwnershipTest {

  @BeforeEach
  void openTheShop() {
    Shop.open();
  }

  private static void night(Map<String, Object> config) {
    run("CALL hyper.mine($0)", config);
    Map<String, Object> extraction = new HashMap<>(config);
    extraction.putIfAbsent("minScore", 0.5);
    run("CALL hyper.extract($0)", extraction);
  }

  @Test
  void twoLanguagesOnTheSameLabelsLiveSideBySide() {
    run("MATCH (p:Product) SET p.locale = 'ja-JP'");
    Shop.add("C1", "龙井茶", "龙井茶是一种绿茶。", "绿茶");
    run("MATCH (n:Product|Tag) WHERE n.sku = 'C1' OR n.name = '绿茶' SET n.locale = 'zh'");
    run("MATCH (t:Tag) WHERE t.locale IS NULL SET t.locale = 'ja'");
    for (String lang : List.of("ja", "zh")) {
      run(
          "CALL hyper.configure($0, $1)",
          lang,
          Shop.mapping(Map.of("lang", lang, "langProperty", "locale")));
    }
    night(Map.of("profile", "ja"));
    List<Object> japanese = Shop.edges();
    assertThat(Shop.pairs()).contains("T1>緑茶").doesNotContain("C1>绿茶");

    night(Map.of("profile", "zh"));
    assertThat(Shop.edges()).containsAll(japanese).hasSize(japanese.size() + 1);
    assertThat(Shop.pairs()).contains("C1>绿茶");
    assertThat(run("CALL hyper.mine({profile: 'ja'})").get(0)).containsEntry("mined", 0L);

    run("CALL hyper.remove('zh')");
    night(Map.of("profile", "ja"));
    assertThat(Shop.edges()).containsExactlyInAnyOrderElementsOf(japanese);
  }

  @Test
  void miningSkipsAnotherLanguageAndRefusesTheWrongOne() {
    assertThatThrownBy(() -> run("CALL hyper.mine($0)", Shop.mapping(Map.of("lang", "zh"))))
        .hasMessageContaining("this is Japanese, not Chinese. Use lang: 'ja'");

    Shop.add("C1", "龙井茶", "龙井茶是一种绿茶，产于浙江。", "绿茶");
    assertThat(run("CALL hyper.mine($0)", Shop.mapping(Map.of())).get(0))
        .containsEntry("mined", 8L)
        .containsEntry("otherLanguage", 1L);
  }

  @Test
  void anotherMappingsEdgesAreNoSeedsAndAreNotWrittenTwice() {
    run("CREATE (:Gift {sku: 'G1', title: '贈り物'})");
    night(Shop.mapping(Map.of()));
    Map<String, Object> wider = Shop.mapping(Map.of("termLabel", List.of("Product", "Gift")));

    night(wider);
    assertThat(Shop.pairs()).contains("T1>緑茶").doesNotHaveDuplicates();
    assertThat(column("CALL hyper.hypernyms('羊羹', $0) YIELD origin RETURN origin", wider))
        .isNotEmpty()
        .isSubsetOf("extracted", "backbone");

    run("CALL hyper.reject('羊羹', '和菓子', $0)", wider);
    assertThat(Shop.pairs()).doesNotContain("S1>和菓子");
  }

  /** These two names have the same hashCode. */
  @Test
  void labelsThatHashAlikeHaveEdgesOfTheirOwn() {
    run("MATCH (p:Product) WHERE p.sku STARTS WITH 'T' SET p:Aa");
    run("MATCH (p:Product) WHERE p.sku STARTS WITH 'S' SET p:BB");

    night(Shop.mapping(Map.of("termLabel", "Aa")));
    night(Shop.mapping(Map.of("termLabel", "BB")));

    assertThat(Shop.pairs()).contains("T1>緑茶", "S1>和菓子");
  }
}
