package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Glosses: 柴犬 Shiba, 犬 and イヌ dog, 猫 cat, 動物 animal, 生物 organism, 哺乳類 mammals, 分類群 taxon. */
@ExtendWith(Database.class)
class ExploreTest {
  private static List<Object> children(Object term, int offset, int limit) {
    return column(
        "CALL hyper.children($0, {offset: $1, limit: $2}) YIELD term RETURN term",
        term,
        offset,
        limit);
  }

  private static List<Object> search(String text) {
    return column("CALL hyper.search($0) YIELD term RETURN term", text);
  }

  private static void animals() {
    load("taxonomy", "柴犬 犬", "秋田犬 犬", "犬 動物", "猫 動物", "動物 生物", "桜 植物");
    load("terms", "イヌ");
    run(CurateTest.EXTRACT);
    run("CALL hyper.merge('イヌ', '犬')");
  }

  @Test
  void branchesComeInPagesWithTheirCounts() {
    animals();

    assertThat(children(null, 0, 10)).containsExactly("生物", "植物");
    assertThat(children("動物", 0, 10)).containsExactly("犬", "猫");
    assertThat(children("イヌ", 1, 10)).containsExactly("秋田犬");
    assertThat(run("CALL hyper.children('生物')").get(0))
        .containsAllEntriesOf(
            Map.of("size", 4L, "isClass", true, "origin", "seed", "classes", 1L, "members", 0L));

    run("CALL hyper.reject('桜', '植物')");
    assertThat(children(null, 0, 10)).containsExactly("生物");
  }

  @Test
  void theStoredOutlineOfALargeClassFollowsEveryChange() {
    load("taxonomy", "犬 動物", "猫 動物");
    load("evidence", numbered(1050, "d%04d 犬 definition 9"));
    load("categories", numbered(250, "d%04d 犬"));
    run(CurateTest.EXTRACT);
    assertThat(column("MATCH (b:HyperBranch) RETURN b.parent")).contains("", "犬");
    assertThat(children("犬", 1048, 10)).hasSize(2);

    for (String change :
        List.of(
            "accept('新種', '犬')",
            "accept('d0900', 'd0901')",
            "move('d0902', '犬', '猫')",
            "merge('d0903', 'd0904')",
            "reject('犬', '動物')",
            "reject('*', '犬')",
            "undo('d0903', 'd0904')",
            "load.taxonomy([['追加', '犬']], {lang: 'ja'})")) {
      run("CALL hyper." + change);
      String branches =
          "UNWIND [null, '犬', '動物'] AS c CALL hyper.children(c, {limit: 3}) YIELD term, classes, members RETURN [term, classes, members]";
      List<Object> byOutline = column(branches);
      run("MATCH (o:HyperOutline) REMOVE o:HyperOutline SET o:Aside");
      assertThat(byOutline).as(change).isEqualTo(column(branches));
      run("MATCH (o:Aside) REMOVE o:Aside SET o:HyperOutline");
    }
  }

  private static String[] numbered(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
  }

  @Test
  void searchFindsAnyPartOfAnyNameAndMistakesGetNearNames() {
    animals();
    load("linkLabels", "ニャンコ 猫");

    assertThat(search("犬")).containsExactly("犬", "柴犬", "秋田犬");
    assertThat(search("物")).containsExactly("生物", "動物", "植物");
    assertThat(search("ｲﾇ")).containsExactly("犬");
    assertThat(search("ャン")).containsExactly("猫");
    assertThat(search(" ")).isEmpty();
    assertThat(search("' OR 1=1 //")).isEmpty();
    assertThatThrownBy(() -> run("CALL hyper.term('秋多犬')"))
        .hasMessage("There is no term '秋多犬'. Did you mean '秋田犬'?");
  }

  @Test
  void aUsersNodesThatShareANameAreFoundEachWithItsRef() {
    Shop.open();
    Shop.configure(Map.of());
    Shop.mine();
    Shop.extract();

    assertThat(column("CALL hyper.search('琵', {profile: 'shop'}) YIELD ref RETURN ref"))
        .containsExactlyInAnyOrder("#M2", "#F1");
    assertThat(column("CALL hyper.children('弦楽器', {profile: 'shop'}) YIELD id RETURN id"))
        .contains("M2")
        .doesNotContain("F1");
    assertThat(
            column("CALL hyper.history('#F1', {profile: 'shop'}) YIELD hypernym RETURN hypernym"))
        .containsExactly("果物");
  }

  @Test
  void aTermHasItsRelationsEvidenceAndHistory() {
    run(
        "CALL hyper.load.evidence([['狆', '犬', 'definition', 9, ['狆は犬である。'], ['dogs.txt']]], {lang: 'ja'})");
    load("categories", "狆 猫");
    animals();
    run("CALL hyper.reject('狆', '猫', {by: 'curator'})");

    assertThat(
            value(
                "CALL hyper.term('狆') YIELD path, parents, tags, evidence"
                    + " RETURN [[t IN path | t.term], parents[0].origin, tags[0].state, evidence[0].sentences[0].document]"))
        .isEqualTo(List.of(List.of("生物", "動物", "犬"), "extracted", "rejected", "dogs.txt"));
    assertThat(value("CALL hyper.term('イヌ') YIELD term, synonyms RETURN term + synonyms[0].term"))
        .isEqualTo("犬イヌ");
    assertThat(column("CALL hyper.history('狆') YIELD action, hypernym RETURN action + hypernym"))
        .startsWith("reject猫")
        .contains("created犬");
  }

  @Test
  void underFollowsOnlyTheEdgesThatPassOn() {
    load("taxonomy", "犬 哺乳類", "哺乳類 分類群", "柴犬 犬", "犬 家畜");
    load("categories", "首輪 犬");
    run("CALL hyper.extract({method: 'propagation'})");
    String under = "CALL hyper.taxonomy({under: $0}) YIELD term RETURN term";

    assertThat(column(under, "哺乳類")).containsExactlyInAnyOrder("哺乳類", "犬", "柴犬");
    assertThat(column(under, "分類群")).containsExactlyInAnyOrder("分類群", "哺乳類");
    assertThat(
            column(
                "CALL hyper.taxonomy({within: '哺乳類'}) YIELD term, inside WHERE NOT inside RETURN term"))
        .containsExactly("家畜");
  }

  @Test
  void aDrawingSaysWhatItLeavesOut() {
    animals();
    String note = "CALL hyper.hyponyms('生物', {limit: $0}) YIELD note RETURN note";

    assertThat(column(note, 2).get(0)).asString().startsWith("Left out: 3 more edges");
    assertThat(column(note, 20)).hasSize(5).containsOnlyNulls();
  }

  @Test
  void reasonsAreSentencesInEachLanguage() {
    load("categories", "キャベツ 果物", "林檎 果物");
    run("CALL hyper.extract()");
    String reasons =
        "CALL hyper.explain('キャベツ', '果物', {locale: $0}) YIELD part, text WHERE part = 'reason' RETURN text";

    assertThat(column(reasons, "en")).startsWith("キャベツ is tagged 果物.");
    assertThat(column(reasons, "ja")).startsWith("「キャベツ」には「果物」というタグが付いています。");
    assertThat(column(reasons, "zh")).startsWith("“キャベツ”带有“果物”这个标签。");
    assertThat(Stream.of("en", "ja", "zh").map(ExploreTest::phraseKeys).distinct()).hasSize(1);
  }

  private static Set<String> phraseKeys(String locale) {
    return ResourceBundle.getBundle("hyper.procedures.phrases", Locale.forLanguageTag(locale))
        .keySet();
  }
}
