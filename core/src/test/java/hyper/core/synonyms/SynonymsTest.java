package hyper.core.synonyms;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.text.Findings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** 川 and 河川 river; りんご, リンゴ and 林檎 apple; 果物 fruit; 映画 film. */
class SynonymsTest {
  /** A small graph, with what curators said of it. */
  private static final class Scene {
    private final ArrayGraph.Builder builder;
    private final Map<String, String> merged = new HashMap<>();
    private final Set<List<String>> parted = new HashSet<>();
    private boolean backbone = true;

    Scene(String lang) {
      builder = ArrayGraph.builder(Languages.of(lang));
    }

    Scene link(Relation relation, String from, String to) {
      builder.link(relation, builder.term(from), builder.term(to), 1);
      return this;
    }

    /** Tags each term, so that it would get an edge. */
    Scene tagged(String... terms) {
      Arrays.stream(terms).forEach(term -> link(Relation.CATEGORY, term, "tag"));
      return this;
    }

    Scene members(String term, int count) {
      IntStream.range(0, count).forEach(i -> link(Relation.CATEGORY, term + i, term));
      return this;
    }

    Scene evidence(String term, String hypernym, String pattern) {
      builder.evidence(builder.term(term), builder.term(hypernym), pattern, 1);
      return this;
    }

    Scene article(String title, String hypernym) {
      return evidence(title, hypernym, Findings.DEFINITION);
    }

    List<String> merges() {
      return describe((graph, one) -> graph.name(one.term()) + "→" + graph.name(one.survivor()));
    }

    List<String> describe(BiFunction<ArrayGraph, Synonym, String> text) {
      ArrayGraph graph = builder.build();
      Edges.Builder merges = Edges.keepingLargest();
      merged.forEach((term, into) -> merges.add(graph.find(term), graph.find(into), 1));
      Synonyms.Parted isParted = (a, b) -> parted.contains(List.of(graph.name(a), graph.name(b)));
      return Synonyms.find(graph, merges.build(), isParted, backbone).stream()
          .map(synonym -> text.apply(graph, synonym))
          .toList();
    }
  }

  private static Scene ja() {
    return new Scene("ja");
  }

  @Test
  void theMostUsedNameSurvivesAndTiesGoByKey() {
    assertThat(ja().members("河川", 3).members("川", 2).merges()).containsExactly("川→河川");
    assertThat(ja().members("河川", 2).members("川", 2).merges()).containsExactly("河川→川");
  }

  @Test
  void aTitleYieldsOnlyToAFarCommonerNameAndADecisionChangesNothing() {
    assertThat(ja().article("林檎", "果物").members("りんご", 4).merges()).containsExactly("りんご→林檎");
    assertThat(ja().link(Relation.ACCEPTED, "林檎", "果物").members("りんご", 4).merges())
        .containsExactly("林檎→りんご");
    assertThat(ja().article("林檎", "果物").members("りんご", 20).merges()).containsExactly("林檎→りんご");
  }

  @Test
  void saysWhereEachMergeComesFrom() {
    Scene scene = ja().members("川", 2).tagged("河川", "ビーチパラソル", "ビーチ・パラソル");
    assertThat(scene.describe((graph, one) -> one.origin() + ": " + one.reason()))
        .containsExactly(
            "EXTRACTED: ビーチ・パラソル and ビーチパラソル are spellings of one word.",
            "BACKBONE: In the backbone, both names mean 'river'.");
  }

  @Test
  void theBackbonesNearSynonymsStayApart() {
    assertThat(ja().tagged("車輪", "ホイール").merges()).isEmpty();
  }

  @Test
  void theBackboneCanBeLeftOut() {
    Scene scene = ja().tagged("川", "河川");
    scene.backbone = false;
    assertThat(scene.merges()).isEmpty();
  }

  @Test
  void aTitleThatOnlySharesANounsSpellingStaysApart() {
    assertThat(ja().article("林檎", "恋愛映画").members("りんご", 2).tagged("リンゴ").merges())
        .containsExactly("リンゴ→りんご");
  }

  @Test
  void articlesWithDifferentClassesStayApart() {
    assertThat(ja().article("アオゾラノート", "楽曲").article("アオゾラ・ノート", "小説").merges()).isEmpty();
    assertThat(ja().article("アオゾラノート", "楽曲").article("アオゾラ・ノート", "楽曲").merges()).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"SEED", "ACCEPTED", "REJECTED"})
  void relatedTermsStayApart(Relation relation) {
    assertThat(ja().link(relation, "川", "河川").merges()).isEmpty();
    assertThat(ja().link(relation, "河川", "川").merges()).isEmpty();
  }

  @Test
  void partedTermsDoNotMeetThroughAThirdName() {
    Scene scene = ja().members("りんご", 3).tagged("リンゴ", "林檎");
    scene.parted.add(List.of("リンゴ", "林檎"));
    assertThat(scene.merges()).containsExactly("リンゴ→りんご");
  }

  @Test
  void aCuratorsSynonymIsLeftAloneAndItsSurvivorStays() {
    Scene scene = ja().members("りんご", 30).tagged("リンゴ", "林檎");
    scene.merged.put("リンゴ", "林檎");
    assertThat(scene.merges()).containsExactly("りんご→林檎");
  }

  @Test
  void aNamePartedFromACuratorsSynonymDoesNotJoinItsSurvivor() {
    Scene scene = ja().tagged("りんご", "リンゴ", "林檎");
    scene.merged.put("リンゴ", "林檎");
    scene.parted.add(List.of("りんご", "リンゴ"));
    assertThat(scene.merges()).isEmpty();
  }

  @Test
  void shortSpellingsNeedASharedClass() {
    assertThat(ja().tagged("ぽろん", "ポロン", "バリス", "ヴァリス").merges()).isEmpty();
    assertThat(ja().evidence("ぽろん", "菓子", "など").evidence("ポロン", "菓子", "など").merges()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "ja, からくさ, 唐草, 1", // a reading
    "ja, 京大, 京都大学, 1", // an abbreviation
    "ja, シューマン, ロベルト・シューマン, 1", // a surname
    "ja, 鳥取, 鳥取県, 1", // a place without its rank
    "zh, 北师大, 北京师范大学, 1",
    "en, NVFC, North Valley Fencing Club, 1",
    "en, NVC, North Valley College, 0", // too few initials
    "ja, 地熱, 地熱発電, 0", // a wider word
    "ja, 工程, 行程, 0", // homophones
    "ja, 灯台守, 灯台, 0", // a person at the thing
    "ja, 青空の歌, 山田一郎, 0", // a work that leads to its author
    "zh, 老虎, 老牌虎将, 0" // a common noun as a nickname
  })
  void aLabelIsMergedOnlyIfItsFormConfirmsIt(String lang, String label, String target, int merges) {
    Scene scene = new Scene(lang).tagged(label, target).link(Relation.LINK_TARGET, label, target);
    assertThat(scene.merges()).hasSize(merges);
  }

  @Test
  void anAmbiguousLabelIsNotMerged() {
    assertThat(
            ja().tagged("京大", "京都大学", "京城大学")
                .link(Relation.LINK_TARGET, "京大", "京都大学")
                .link(Relation.LINK_TARGET, "京大", "京城大学")
                .merges())
        .isEmpty();
    assertThat(ja().tagged("鳥取", "鳥取県", "鳥取市").link(Relation.LINK_TARGET, "鳥取", "鳥取県").merges())
        .isEmpty();
    assertThat(
            ja().tagged("シューマン", "ロベルト・シューマン", "クララ・シューマン")
                .link(Relation.LINK_TARGET, "シューマン", "ロベルト・シューマン")
                .merges())
        .isEmpty();
  }

  @Test
  void aLabelWithNoClassOrMemberIsNotWorthAMerge() {
    assertThat(ja().tagged("京都大学").link(Relation.LINK_TARGET, "京大", "京都大学").merges()).isEmpty();
  }
}
