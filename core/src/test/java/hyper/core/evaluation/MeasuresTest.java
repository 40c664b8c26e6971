package hyper.core.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
  private static final Language JAPANESE = Languages.of("ja");

  private static final List<Outcome> OUTCOMES =
      List.of(
          new Outcome(1, true),
          new Outcome(0.9, false),
          new Outcome(0.25, false),
          new Outcome(0.2, true));

  @ParameterizedTest
  @CsvSource({
    "楽器, true", // instrument
    "弦楽器, true", // string instrument
    "ｵﾙｶﾞﾝ, true", // organ, in half width
    "楽器店, false", // instrument shop
    "電子楽器, false", // the term itself
    "'弦、楽器', false",
    "東南アジア伝統民族音楽用楽器, false", // fourteen characters
    "を弾く楽器, false" // a fragment of a clause
  })
  void aSuggestionIsRightIfItIsAShortNounThatEndsWithAnAcceptedWord(String word, boolean right) {
    GoldTerm electronicInstrument = new GoldTerm("電子楽器", List.of("楽器", "オルガン"));
    assertThat(electronicInstrument.accepts(word, JAPANESE)).isEqualTo(right);
  }

  @Test
  void aTermIsHardUnlessItEndsWithAnAnswer() {
    // Horse meat and sashimi, as meat or food.
    assertThat(new GoldTerm("馬肉", List.of("食品", "肉")).isHard(JAPANESE)).isFalse();
    assertThat(new GoldTerm("刺身", List.of("食品", "肉")).isHard(JAPANESE)).isTrue();
  }

  @Test
  void f1IsTheHarmonicMeanOfPrecisionAndRecall() {
    Confusion counts = new Confusion(2, 0, 2).plus(true, true).plus(true, false).plus(false, true);
    assertThat(counts.plus(false, false)).isEqualTo(new Confusion(3, 1, 3));
    assertThat(List.of(counts.precision(), counts.recall(), counts.f1()))
        .containsExactly(0.75, 0.5, 0.6);
    assertThat(Confusion.NONE.f1()).isZero();
  }

  @Test
  void calibrationErrorWeighsEachBinsGap() {
    // (|0.95 - 0.5| + |0.225 - 0.5|) / 2
    assertThat(Calibration.of(OUTCOMES).error()).isCloseTo(0.3625, within(1e-9));
  }

  @Test
  void coverageCountsUnansweredRows() {
    assertThat(Coverage.curve(OUTCOMES, 8))
        .contains(new Coverage(0.2, 4, 0.5, 0.5), new Coverage(0.9, 2, 0.5, 0.25));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 1", "5, 5, 1", "6, 0, 0.03125", "2, 8, 0.109375", "1050, 950, 0.026824"})
  void theSignTestIsExactAndTwoTailed(int wins, int losses, double p) {
    assertThat(new SignTest(wins, losses).p()).isCloseTo(p, within(1e-6));
  }

  @Test
  void theSignTestIgnoresTies() {
    assertThat(SignTest.of(List.of(true, true, true, false), List.of(true, false, false, true)))
        .isEqualTo(new SignTest(2, 1));
  }

  @Test
  void foldsByHypernymTestEachPairOnceAndShareNoHypernym() {
    List<GoldPair> pairs =
        IntStream.range(0, 200)
            .mapToObj(i -> new GoldPair("x" + i, (i % 2 == 0 ? "y" : "Ｙ") + i % 17, true, ""))
            .toList();
    List<Split> rounds = Split.byHypernym(pairs, JAPANESE);
    assertThat(rounds).flatMap(Split::test).containsExactlyInAnyOrderElementsOf(pairs);
    for (Split round : rounds) {
      assertThat(round.test()).hasSizeBetween(30, 50);
      assertThat(round.training())
          .hasSize(200 - round.test().size())
          .map(pair -> JAPANESE.key(pair.hypernym()))
          .doesNotContainAnyElementsOf(
              round.test().stream().map(pair -> JAPANESE.key(pair.hypernym())).toList());
    }
    assertThatThrownBy(() -> Split.byFold(pairs)).hasMessageContaining("'fold' column");
  }

  @Test
  void onlyChainsOfTrueTrainingPairsGiveATestPairAway() {
    GoldPair beyondFalsePair = new GoldPair("a", "d", true, "2");
    List<GoldPair> pairs =
        List.of(
            new GoldPair("a", "b", true, "1"),
            new GoldPair("b", "a", true, "1"),
            new GoldPair("b", "c", true, "1"),
            new GoldPair("c", "d", false, "1"),
            new GoldPair("a", "c", true, "2"),
            beyondFalsePair);
    assertThat(Split.byFold(pairs).get(1).outsideClosure(JAPANESE))
        .containsExactly(beyondFalsePair);
  }
}
