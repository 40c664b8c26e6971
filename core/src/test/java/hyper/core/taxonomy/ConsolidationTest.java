package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.methods.Methods;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whole extractions with the default method, on graphs written as "hyponym hypernym" pairs. */
class ConsolidationTest {
  private ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("zh"));
  private Settings settings = Methods.withMinScore(Settings.DEFAULTS);
  private boolean otherClasses = true;
  private ArrayGraph graph;
  private Method.Fit fit;
  private TaxonomyUpdate update;
  private Proposals proposals;
  private Taxonomy taxonomy;

  @Test
  void aCommonNounIsRootedInThePartOfTheBackboneThatItUses() {
    builder.listed(builder.term("狗"));
    extract();

    assertThat(all()).contains("狗 哺乳动物", "狗 动物", "狗 生物").noneMatch(pair -> pair.contains("鸟"));
    assertThat(proposals("狗")).extracting(Proposal::basis).containsOnly(Proposal.Basis.BACKBONE);
    assertThat(score("狗 动物")).isGreaterThan(0.95);
    assertThat(Stream.of("狗 植物", "动物 狗").map(this::score)).allMatch(score -> score < 0.1);
    assertThat(fit.scorer().explain(graph.intern("狗"), graph.intern("动物")))
        .extracting(Scorer.Share::signal)
        .contains("backbone");
  }

  @Test
  void theKeyLeavesTheBackboneOut() {
    builder.listed(builder.term("狗"));
    settings = settings.with(Settings.of(Map.of("backbone", false), Methods.of(settings).keys()));
    extract();

    assertThat(all()).isEmpty();
  }

  @Test
  void withoutOtherClassesATermGetsItsNearestLoadedAncestor() {
    Stream.of("狗", "动物").forEach(name -> builder.listed(builder.term(name)));
    otherClasses = false;
    extract();

    assertThat(all()).containsExactly("狗 动物");
  }

  @Test
  void aTitleThatOnlySharesANameIsNotTheCommonNoun() {
    defined("鼻子 短篇小说");
    extract();

    assertThat(all()).doesNotContain("鼻子 器官", "鼻子 生物结构");
    assertThat(score("鼻子 短篇小说")).isGreaterThan(score("鼻子 器官"));
  }

  @Test
  void aSeedThatTheBackboneContradictsIsDisputedAndInNoPath() {
    linked(Relation.SEED, "鲸 鱼类", "动物 狗");
    extract();

    assertThat(proposals("鲸")).extracting(Proposal::basis).contains(Proposal.Basis.DISPUTED);
    assertThat(taxonomy.given()).isEmpty();
    assertThat(taxonomy.disputed()).hasSize(2);
    assertThat(all()).contains("鲸 哺乳动物", "狗 动物").doesNotContain("动物 哺乳动物");
  }

  @Test
  void anEdgeThatAPathImpliesIsClosureEvenIfStated() {
    defined("齐甲石 画家", "齐甲石 艺术家");
    extract();

    assertThat(names(taxonomy.extracted())).contains("齐甲石 画家").doesNotContain("齐甲石 艺术家");
    assertThat(names(taxonomy.closure())).contains("齐甲石 艺术家", "齐甲石 人物");
  }

  @Test
  void aLargeClassTakesNoParentFromText() {
    defined("学校 高等教育机构", "化合物 污染物");
    extract();

    assertThat(all()).doesNotContain("学校 高等教育机构", "化合物 污染物");
  }

  @Test
  void hypernymsOfAnotherKindThatAgreeBecomeAFurtherSense() {
    defined("苹果 水果", "苹果 科技公司", "苹果 跨国公司");
    linked(Relation.CATEGORY, "苹果 科技公司", "苹果 跨国公司");
    extract();

    assertThat(proposals.senseOf()).hasSize(1).containsValue(graph.intern("苹果"));
    String sense = graph.name(proposals.senseOf().keySet().iterator().next());
    assertThat(sense).matches("苹果 \\(.*(公司|企业)\\)");
    assertThat(all()).contains("苹果 水果", sense + " 组织").doesNotContain("苹果 组织", sense + " 水果");
  }

  @Test
  void aQualifiedTitleIsAFurtherSenseOfTheCommonNounThatItIsNot() {
    defined("孔雀 鸟类", "孔雀(电影) 电影");
    extract();

    assertThat(proposals.senseOf()).containsEntry(graph.intern("孔雀(电影)"), graph.intern("孔雀"));
  }

  @Test
  void aPhraseSeenOnceGetsNoEdgeFromItsHead() {
    builder.link(Relation.CO_HYPONYM, builder.term("附近的博物馆"), builder.term("其他"), 1);
    builder.listed(builder.term("甲城博物馆"));
    extract();

    assertThat(all()).contains("甲城博物馆 博物馆").noneMatch(pair -> pair.startsWith("附近的"));
  }

  @Test
  void aLinkedNameIsNoPassingPhrase() {
    builder.link(Relation.LINK_TARGET, builder.term("甲博"), builder.term("甲城博物馆"), 1);
    extract();

    assertThat(all()).contains("甲城博物馆 博物馆");
  }

  @Test
  void aPieceOfASentenceGetsNoEdgeButATitleWithTheSameStartDoes() {
    builder.evidence(builder.term("该博物馆"), builder.term("博物馆"), "等", 5);
    builder.evidence(builder.term("甲城博物馆"), builder.term("博物馆"), "等", 5);
    defined("这博物馆 博物馆");
    extract();

    assertThat(all()).contains("甲城博物馆 博物馆", "这博物馆 博物馆").noneMatch(pair -> pair.startsWith("该"));
  }

  @Test
  void aTitleWhoseBareNameHasNoOpeningIsNoFurtherSense() {
    defined("甲城爆炸事件(电影) 电影");
    builder.listed(builder.term("甲城爆炸事件"));
    extract();

    assertThat(proposals.senseOf()).isEmpty();
  }

  @Test
  void aWorkNamedLikeAnEventGetsNoSecondSense() {
    int title = builder.term("甲城杀人事件");
    builder.listed(title).evidence(title, builder.term("小说"), "等", 9);
    extract();

    assertThat(proposals.senseOf()).isEmpty();
  }

  @Test
  void aDoctorIsNoOccupationThoughDoctorIs() {
    defined("齐甲石 医生");
    extract();

    assertThat(all()).contains("医生 职业", "齐甲石 人物").doesNotContain("齐甲石 职业");
    assertThat(score("医生 职业")).isGreaterThan(0.95);
  }

  @Test
  void aLoneSurnameIsNoWholeName() {
    builder = ArrayGraph.builder(Languages.of("en"));
    List<String> names = List.of("Lindqvist", "lindgren", "Astrid Lindqvist", "bryologist");
    names.forEach(builder::term);
    extract();
    TermQuality terms =
        new TermQuality(graph, fit.scorer().placements().orElseThrow(), Eligibility.of(graph));

    assertThat(names)
        .filteredOn(name -> terms.isNoWholeName(graph.intern(name)))
        .containsExactly("Lindqvist", "lindgren");
  }

  @Test
  void aLongerWordAtTheEndOverrulesTheLastCharacter() {
    builder.listed(builder.term("齐甲环形山"));
    extract();

    assertThat(all()).anyMatch(pair -> pair.startsWith("齐甲环形山 ")).doesNotContain("齐甲环形山 山");
  }

  @Test
  void aPairThatHoldsInALesserSenseScoresHighAndGivesNoEdge() {
    builder = ArrayGraph.builder(Languages.of("en"));
    Stream.of("dermatology", "medicine").forEach(name -> builder.listed(builder.term(name)));
    extract();

    // The bare name stands for the drug, and not for the field.
    assertThat(score("dermatology medicine")).isGreaterThan(0.8);
    assertThat(all()).doesNotContain("dermatology medicine", "dermatology drug");
  }

  @Test
  void aNearSynonymLiesUnderTheUsualName() {
    builder.listed(builder.term("党"));
    extract();

    assertThat(names(taxonomy.extracted()))
        .filteredOn(pair -> pair.startsWith("党 "))
        .containsExactly("党 政党");
  }

  @Test
  void aStoredModelGivesATermTheProposalsOfTheFullRun() {
    defined("齐甲石 水墨画家", "徐乙鸿 水墨画家", "水墨画家 画家", "甲单 玉米", "鼻子 小说");
    extract();
    Scorer stored = Methods.of(settings).scorer(graph, fit.model(), settings);

    for (int term : proposals.byTerm().keySet()) {
      Proposals alone =
          extraction(stored)
              .of(IntStream.of(term), any -> false, update.senses(), proposals.profiles());
      assertThat(alone.proposals(term)).isEqualTo(proposals.proposals(term));
    }
  }

  private void defined(String... pairs) {
    for (String pair : pairs) {
      int term = builder.term(pair.split(" ")[0]);
      builder.listed(term).evidence(term, builder.term(pair.split(" ")[1]), "definition", 1);
    }
  }

  private void linked(Relation relation, String... pairs) {
    for (String pair : pairs) {
      builder.link(relation, builder.term(pair.split(" ")[0]), builder.term(pair.split(" ")[1]), 1);
    }
  }

  private void extract() {
    graph = builder.build();
    fit = Methods.of(settings).fit(graph, settings, Workers.of(2));
    update = new TaxonomyUpdate(graph, new Kinds(graph), settings, Workers.of(2));
    proposals = extraction(fit.scorer()).ofTrainedGraph(update);
    taxonomy = update.run(proposals.scope(), proposals, edges -> {});
  }

  private Extraction extraction(Scorer scorer) {
    Eligibility eligibility = new Eligibility(Eligibility.of(graph).subjects(), otherClasses);
    return new Extraction(graph, scorer, settings, Workers.of(2), eligibility, EarlierScores.NONE);
  }

  private List<Proposal> proposals(String name) {
    return proposals.proposals(graph.intern(name));
  }

  private double score(String pair) {
    return fit.scorer().score(graph.intern(pair.split(" ")[0]), graph.intern(pair.split(" ")[1]));
  }

  private List<String> all() {
    return names(
        Stream.concat(taxonomy.extracted().stream(), taxonomy.closure().stream()).toList());
  }

  private List<String> names(List<IsA> edges) {
    return edges.stream()
        .map(edge -> graph.name(edge.hyponym()) + " " + graph.name(edge.hypernym()))
        .toList();
  }
}
