package hyper.core.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hyper.core.evaluation.Confusion;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.text.Findings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectionTest {
  private static final int DIMENSIONS = 20;
  private static final Workers WORKERS = Workers.of(2);
  private static final Settings BRIEF = Settings.DEFAULTS.with(IterativeTraining.ITERATIONS, 3);
  private static final Settings INITIAL = BRIEF.with(Variant.KEY, "initial");

  private final Projection method = new Projection();

  @ParameterizedTest
  @EnumSource(Variant.class)
  void everyVariantTellsClassesFromTopics(Variant variant) {
    ArrayGraph graph = Planted.seeded(DIMENSIONS).builder.build();
    assertTellsClasses(graph, BRIEF.with(Variant.KEY, variant.value()));
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 3072})
  void shortAndLongVectorsWork(int dimensions) {
    ArrayGraph graph = Planted.seeded(dimensions).builder.build();
    Settings settings = INITIAL.with(VectorSpace.MAX_DIMENSIONS, 64);
    assertTellsClasses(graph, settings);
    assertThat(VectorSpace.learn(graph, settings, WORKERS).dimensions())
        .isEqualTo(Math.min(64, dimensions));
  }

  @Test
  void seedsItselfFromDefinitionsButNotFromSingleMatches() {
    Planted defined =
        new Planted(DIMENSIONS, (graph, x, y) -> graph.evidence(x, y, Findings.DEFINITION, 1));
    assertTellsClasses(defined.builder.build(), BRIEF);

    ArrayGraph.Builder hearsay =
        new Planted(DIMENSIONS, (g, x, y) -> g.evidence(x, g.term("c0"), "such-as", 0.5f)).builder;
    assertThatThrownBy(() -> method.train(hearsay.build(), BRIEF, WORKERS))
        .hasMessageContainingAll("20 is-a pairs", "has 0", "hyper load taxonomy");
  }

  @Test
  void acceptedPairsAreSeedsAndRejectedPairsSetEpsilon() {
    Planted planted =
        new Planted(DIMENSIONS, (graph, x, y) -> graph.link(Relation.ACCEPTED, x, y, 1));
    for (int m = 0; m < Planted.MEMBERS; m++) {
      planted.link(Relation.REJECTED, "x0_" + m, "t0_" + m);
    }
    ArrayGraph graph = planted.builder.build();
    assertThat(new IterativeTraining(graph, INITIAL, WORKERS).latest().f1()).isGreaterThan(0.95);
    assertThat(judge(graph, INITIAL).f1()).isGreaterThan(0.95);
  }

  @Test
  void eachIterationMovesUpToMPairsIntoTheTrainingSet() {
    List<Iteration> rows = new ArrayList<>();
    ArrayGraph graph = Planted.seeded(DIMENSIONS).builder.build();
    method.train(graph, BRIEF.with(Selection.SIZE, 10), WORKERS, rows::add);
    assertThat(rows).map(Iteration::trainingPairs).containsExactly(180, 190, 200, 210);
    // A fifth of the 540, 530 and 520 tags that are not yet known.
    assertThat(rows).map(Iteration::sampled).containsExactly(0, 108, 106, 104);
  }

  @Test
  void aPairAtAGivenEpsilonScoresOneHalf() {
    ArrayGraph graph = Planted.seeded(DIMENSIONS).builder.build();
    Model model = method.train(graph, INITIAL, WORKERS);
    TermVectors vectors = new TermVectors(graph, VectorSpace.of(model));
    double distance =
        PiecewiseProjection.of(model, Projection.NAME)
            .project(vectors.of(graph.find("x1_20")).values())
            .distance(vectors.of(graph.find("c2")).values());
    assertThat(score(graph, INITIAL.with(Threshold.EPSILON, distance), "x1_20", "c2"))
        .isCloseTo(0.5, within(1e-4));
  }

  @Test
  void theModelAloneKnowsTheClosureOfItsTrainingPairs() {
    ArrayGraph trained =
        Planted.seeded(DIMENSIONS).link(Relation.SEED, "c1", "t5_5").builder.build();
    Settings settings = INITIAL.with(Threshold.EPSILON, 1e-6);
    Model model = method.train(trained, settings, WORKERS);

    ArrayGraph bare = ArrayGraph.builder(Languages.of("ja")).build();
    List.of("t5_5", "c1", "x1_0").forEach(bare::intern);
    Scorer scorer = method.scorer(bare, model, settings);
    assertThat(scorer.score(bare.find("x1_0"), bare.find("t5_5"))).isGreaterThan(0.8);
    assertThat(scorer.score(bare.find("t5_5"), bare.find("x1_0"))).isZero();
    assertThat(scorer.explain(bare.find("x1_0"), bare.find("c1")))
        .map(Scorer.Share::signal)
        .containsExactly("closure");
  }

  @Test
  void theTaxonomyVariantFollowsSeedsWithoutVectorsButNoRejectedOne() {
    // Cat, mammal, animal, goods; and taxon, a class of classes.
    ArrayGraph graph =
        Planted.seeded(DIMENSIONS)
            .link(Relation.SEED, "猫", "哺乳類")
            .link(Relation.SEED, "哺乳類", "動物")
            .link(Relation.SEED, "哺乳類", "分類群")
            .link(Relation.SEED, "動物", "商品")
            .link(Relation.REJECTED, "動物", "商品")
            .builder
            .build();
    assertThat(score(graph, BRIEF, "猫", "動物")).isCloseTo(0.81, within(1e-6));
    assertThat(score(graph, BRIEF, "哺乳類", "分類群")).isCloseTo(0.9, within(1e-6));
    assertThat(score(graph, BRIEF, "猫", "分類群")).isZero();
    assertThat(score(graph, BRIEF, "猫", "商品")).isZero();
    assertThat(score(graph, BRIEF.with(Variant.KEY, "full"), "猫", "動物")).isZero();
  }

  @Test
  void termsListedTogetherAreNoPairUnlessTheVetoIsOff() {
    ArrayGraph graph =
        Planted.seeded(DIMENSIONS).link(Relation.CO_HYPONYM, "x1_20", "c1").builder.build();
    Settings lenient = INITIAL.with(Threshold.EPSILON, 0.7);
    assertThat(score(graph, lenient, "x1_20", "c1")).isZero();
    assertThat(score(graph, lenient.with(ProjectionScorer.CO_HYPONYM_VETO, false), "x1_20", "c1"))
        .isGreaterThan(0.5);
  }

  @Test
  void aTermWithoutCategoriesIsJudgedOnWhatWasMinedTwiceOrDefined() {
    ArrayGraph.Builder builder = Planted.seeded(DIMENSIONS).builder;
    int term = builder.term("untagged");
    builder.evidence(term, builder.term("c1"), "such-as", 1);
    builder.evidence(term, builder.term("c2"), "such-as", 2);
    builder.evidence(term, builder.term("c3"), Findings.DEFINITION, 1);
    ArrayGraph graph = builder.build();
    assertThat(ProjectionScorer.hypernyms(graph, graph.find("untagged")).mapToObj(graph::name))
        .containsExactly("c2", "c3");
  }

  @Test
  void oneSeedGivesOneModelAtAnyConcurrency() {
    ArrayGraph graph = Planted.seeded(DIMENSIONS).builder.build();
    Settings settings = BRIEF.with(VectorSpace.MAX_DIMENSIONS, 16);
    Model alone = method.train(graph, settings, Workers.of(1));
    assertThat(method.train(graph, settings, Workers.of(7)))
        .usingRecursiveComparison()
        .isEqualTo(alone);
    Map<String, float[]> other =
        method.train(graph, settings.with(Method.RANDOM_SEED, 2), WORKERS).parameters();
    assertThat(other.get("projection.maps")).isNotEqualTo(alone.parameter("projection.maps"));
  }

  @Test
  void missingOrMixedVectorsGetAnErrorThatSaysWhatToLoad() {
    ArrayGraph empty = ArrayGraph.builder(Languages.of("ja")).build();
    assertThatThrownBy(() -> method.train(empty, BRIEF, WORKERS))
        .hasMessageContainingAll("no 'ja' term", "hyper embed", "hyper load vectors");

    ArrayGraph.Builder builder = Planted.seeded(DIMENSIONS).builder;
    ArrayGraph mixed = builder.vector(builder.term("c1"), new float[] {1, 2, 3}).build();
    assertThatThrownBy(() -> method.train(mixed, BRIEF, WORKERS))
        .hasMessageContainingAll("'c0' has 20 dimensions", "'c1' has 3", "hyper load vectors");

    Model model = method.train(Planted.seeded(DIMENSIONS).builder.build(), INITIAL, WORKERS);
    assertThatThrownBy(() -> method.scorer(mixed, model, INITIAL).candidates(mixed.find("x1_1")))
        .hasMessageContainingAll("'c1' has 3 dimensions", "trained on 20");
  }

  private double score(ArrayGraph graph, Settings settings, String hyponym, String hypernym) {
    return method
        .scorer(graph, method.train(graph, settings, WORKERS), settings)
        .score(graph.find(hyponym), graph.find(hypernym));
  }

  private void assertTellsClasses(ArrayGraph graph, Settings settings) {
    Confusion counts = judge(graph, settings);
    assertThat(counts.precision()).isGreaterThan(0.98);
    assertThat(counts.recall()).isGreaterThan(0.75);
  }

  /** The answers for the tags of the terms that are no seeds. */
  private Confusion judge(ArrayGraph graph, Settings settings) {
    Scorer scorer = method.scorer(graph, method.train(graph, settings, WORKERS), settings);
    Confusion counts = Confusion.NONE;
    for (int c = 0; c < Planted.CLASSES; c++) {
      for (int m = Planted.SEEDED; m < Planted.MEMBERS; m++) {
        int term = graph.find("x" + c + "_" + m);
        for (Candidate tag : scorer.candidates(term)) {
          assertThat(tag.score()).isBetween(0d, 1d).isEqualTo(scorer.score(term, tag.hypernym()));
          counts = counts.plus(tag.score() >= 0.5, graph.name(tag.hypernym()).startsWith("c"));
        }
      }
    }
    return counts;
  }
}
