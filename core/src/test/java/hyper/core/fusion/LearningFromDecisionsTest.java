package hyper.core.fusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * How far decisions reach. Each class has members that score high, doubtful and low, under weights
 * that know nothing but four made-up patterns, so that refitting changes no result here.
 */
class LearningFromDecisionsTest {
  private static final int CLASSES = 100;
  private static final int MEMBERS = 6;

  /** The last class, on whose pairs no test decides. */
  private static final int UNSEEN = CLASSES - 1;

  private enum Level {
    HIGH(2.5f),
    BARELY_WRITTEN(1.45f),
    DOUBTFUL(0),
    LOW(-3);

    private final float logOdds;

    Level(float logOdds) {
      this.logOdds = logOdds;
    }

    double score() {
      return LogisticRegression.probability(logOdds);
    }
  }

  private final ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("zh"));
  private final Fusion fusion = new Fusion(language -> weights());
  private ArrayGraph graph;
  private Method.Fit fit;

  LearningFromDecisionsTest() {
    for (int group = 0; group < CLASSES; group++) {
      for (Level level : Level.values()) {
        for (int i = 0; i < MEMBERS; i++) {
          int member = builder.term(member(group, level, i));
          builder.link(Relation.CATEGORY, member, builder.term(name(group)), 1);
          builder.evidence(member, builder.term(name(group)), level.name(), 1);
        }
      }
    }
  }

  private static Weights weights() {
    Map<Feature, Float> patterns = new HashMap<>();
    for (Level level : Level.values()) {
      patterns.put(new Feature("pattern", level.name(), ""), level.logOdds);
    }
    Coefficients coefficients = Coefficients.of(patterns);
    return new Weights(coefficients, coefficients, coefficients);
  }

  /** The first eight classes end alike, in 菌 (fungus), and so does the last but one. */
  private static String name(int group) {
    String own = Character.toString('丐' + group);
    return group < 8 || group == UNSEEN - 1 ? own + "菌" : "甲" + own;
  }

  private static String member(int group, Level level, int number) {
    return "m" + group + "x" + level.ordinal() + "x" + number + "号";
  }

  private void decide(boolean accepted, int group, Level level, int number) {
    builder.link(
        accepted ? Relation.ACCEPTED : Relation.REJECTED,
        builder.term(member(group, level, number)),
        builder.term(name(group)),
        1);
  }

  /** Decides on the first members of one level, in each class of a range. */
  private void decide(boolean accepted, int from, int to, Level level, int members) {
    IntStream.range(from, to)
        .forEach(
            group -> IntStream.range(0, members).forEach(i -> decide(accepted, group, level, i)));
  }

  private void train() {
    graph = builder.build();
    fit = fusion.fit(graph, Settings.DEFAULTS, Workers.of(1));
  }

  /** The last member of a level, on which no test decides. */
  private int undecided(int group, Level level) {
    return graph.intern(member(group, level, MEMBERS - 1));
  }

  private double change(int group, Level level) {
    return fit.scorer().score(undecided(group, level), graph.intern(name(group))) - level.score();
  }

  private void assertUnchanged(int from, int to, Level... levels) {
    for (int group = from; group < to; group++) {
      for (Level level : levels) {
        assertThat(change(group, level)).as("%s of class %d", level, group).isZero();
      }
    }
  }

  @Test
  void aFewAnswersMoveOnlyTheDoubtfulPairsOfTheirOwnClasses() {
    decide(false, 10, 20, Level.DOUBTFUL, 2);
    decide(true, 20, 23, Level.DOUBTFUL, 2);
    train();
    assertThat(change(10, Level.DOUBTFUL)).isLessThan(-0.1);
    assertThat(change(20, Level.DOUBTFUL)).isGreaterThan(0.1);
    assertUnchanged(10, 20, Level.HIGH, Level.BARELY_WRITTEN, Level.LOW);
    assertUnchanged(20, 23, Level.LOW);
    assertUnchanged(23, CLASSES, Level.values());
  }

  @Test
  void answersOnSeveralLikeClassesReachAnotherOfThem() {
    decide(true, 0, 8, Level.DOUBTFUL, 1);
    decide(false, 10, 18, Level.DOUBTFUL, 1);
    train();
    assertThat(change(UNSEEN - 1, Level.DOUBTFUL)).isGreaterThan(0.1);
    assertUnchanged(UNSEEN, CLASSES, Level.values());
  }

  @Test
  void manyAnswersReachEveryDoubtfulPairAndCostNoEdge() {
    decide(false, 8, 90, Level.DOUBTFUL, 4);
    IntStream.range(8, 90).forEach(group -> decide(true, group, Level.DOUBTFUL, 4));
    train();
    assertThat(change(UNSEEN, Level.DOUBTFUL)).isLessThan(-0.1);
    assertUnchanged(0, CLASSES, Level.HIGH, Level.BARELY_WRITTEN, Level.LOW);
  }

  @Test
  void answersOfOneSortTeachNothing() {
    decide(true, 0, 90, Level.DOUBTFUL, 3);
    train();
    assertUnchanged(0, CLASSES, Level.values());
  }

  @Test
  void rejectingWrongEdgesAndAddingMissingOnesChangesNoOtherPair() {
    decide(false, 0, 90, Level.HIGH, 5);
    decide(true, 0, 90, Level.LOW, 5);
    train();
    assertUnchanged(0, CLASSES, Level.values());
  }

  @Test
  void aLabelledSampleCorrectsConfidentScoresToo() {
    decide(true, 0, 90, Level.HIGH, 5);
    decide(true, 0, 90, Level.BARELY_WRITTEN, 5);
    decide(false, 0, 90, Level.LOW, 5);
    decide(false, 90, 91, Level.HIGH, 5);
    train();
    assertThat(Level.HIGH.score() + change(90, Level.HIGH)).isLessThan(Scorer.EVEN);
    assertThat(Level.HIGH.score() + change(UNSEEN, Level.HIGH)).isGreaterThan(Fusion.MIN_SCORE);
  }

  @Test
  void aSmallLabelledSampleLeavesConfidentScoresAlone() {
    decide(true, 0, 90, Level.HIGH, 2);
    decide(false, 0, 90, Level.LOW, 2);
    decide(false, 90, 91, Level.HIGH, 5);
    train();
    assertUnchanged(0, CLASSES, Level.values());
  }

  @Test
  void answersOnTagsSayNothingOfGuessesFromText() {
    decide(true, 10, 11, Level.DOUBTFUL, 5);
    decide(false, 11, 12, Level.DOUBTFUL, 5);
    builder.evidence(builder.term("guess"), builder.term(name(10)), Level.DOUBTFUL.name(), 1);
    train();
    assertThat(change(10, Level.DOUBTFUL)).isPositive();
    assertThat(fit.scorer().score(graph.intern("guess"), graph.intern(name(10)))).isEqualTo(0.5);
  }

  @Test
  void randomDecisionsCostNoOtherEdgeAndTheirEffectIsReported() {
    Random random = new Random(7);
    for (int group = 0; group < 60; group++) {
      for (Level level : Level.values()) {
        decide(random.nextInt(3) == 0, group, level, random.nextInt(MEMBERS - 1));
      }
    }
    train();
    Scorer stored = fusion.scorer(graph, fit.model(), Settings.DEFAULTS);
    for (int group = 0; group < CLASSES; group++) {
      assertThat(change(group, Level.BARELY_WRITTEN)).isNotNegative();
      assertThat(change(group, Level.HIGH)).isNotNegative();
      assertThat(
              stored.changeByDecisions(undecided(group, Level.DOUBTFUL), graph.intern(name(group))))
          .isCloseTo(change(group, Level.DOUBTFUL), within(1e-9));
    }
    assertThat(change(0, Level.DOUBTFUL)).isNotZero();
  }

  @Test
  void aModelOfRelease010KeepsItsCorrection() {
    train();
    Map<String, float[]> parameters = new HashMap<>(fit.model().parameters());
    Feature ofClass = new Feature("hypernym", graph.key(graph.intern(name(10))), "");
    parameters.put("decisions.named", Coefficients.of(Map.of(ofClass, -2.5f)).toArray());
    parameters.put("decisions.dense", new float[0]);
    Scorer stored =
        fusion.scorer(graph, new Model(parameters, fit.model().statistics()), Settings.DEFAULTS);
    assertThat(stored.score(undecided(10, Level.HIGH), graph.intern(name(10)))).isEqualTo(0.5);
  }
}
