package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClosureTest {
  private static final Settings HALF = Settings.DEFAULTS.with(Closure.MIN_SCORE, 0.5);

  private static IsA edge(int hyponym, int hypernym, double score) {
    return new IsA(hyponym, hypernym, (float) score, 1, IsA.Kind.SUBCLASS, true);
  }

  private static List<IsA> close(int size, List<IsA> direct) {
    return Closure.of(
        IntStream.range(0, size).toArray(), direct, term -> Links.NONE, HALF, Workers.of(2));
  }

  @Test
  void aDiamondGivesItsTopOnceByTheBestPath() {
    IsA instance = new IsA(0, 2, 0.75f, 1, IsA.Kind.INSTANCE, true);
    assertThat(close(4, List.of(edge(0, 1, 1), instance, edge(1, 3, 0.5), edge(2, 3, 1))))
        .containsExactly(new IsA(0, 3, 0.75f, 2, IsA.Kind.INSTANCE, true));
  }

  @Test
  void noPathUsesAnIntransitiveEdge() {
    IsA blocked = new IsA(1, 2, 1, 1, IsA.Kind.INSTANCE, false);
    assertThat(close(4, List.of(edge(0, 1, 1), blocked, edge(2, 3, 1)))).isEmpty();
  }

  @Test
  void aRejectionEndsOnlyThatTermsPath() {
    Edges rejected = Edges.keepingLargest().add(0, 2, 1).build();
    List<IsA> chain = List.of(edge(0, 1, 1), edge(1, 2, 1), edge(2, 3, 1));
    assertThat(Closure.of(new int[] {0, 1, 2, 3}, chain, rejected::from, HALF, Workers.of(1)))
        .extracting(IsA::hyponym, IsA::hypernym)
        .containsExactly(tuple(1, 3));
  }

  @Test
  void aVeryDeepChainStopsAtMaxDepth() {
    List<IsA> chain = IntStream.range(0, 20_000).mapToObj(i -> edge(i, i + 1, 1)).toList();
    assertThat(close(20_001, chain).stream().mapToInt(IsA::depth).max())
        .hasValue(Closure.MAX_DEPTH.byDefault());
  }

  @Test
  void scoresAreTheBestProductsOnRandomGraphs() {
    Random random = new Random(9);
    for (int round = 0; round < 200; round++) {
      int size = 2 + random.nextInt(9);
      List<IsA> direct =
          CyclesTest.pairs(random, size, 2 * size).stream()
              .map(pair -> edge(pair.hyponym(), pair.hypernym(), pair.score()))
              .toList();
      float[][] expected = new float[size][size];
      for (int term = 0; term < size; term++) {
        float[] best = expected[term];
        best[term] = 1;
        for (int step = 0; step < size; step++) {
          direct.forEach(
              e ->
                  best[e.hypernym()] = Math.max(best[e.hypernym()], best[e.hyponym()] * e.score()));
        }
        for (int other = 0; other < size; other++) {
          best[other] = other == term || best[other] < 0.5 ? 0 : best[other];
        }
      }
      direct.forEach(e -> expected[e.hyponym()][e.hypernym()] = 0);
      float[][] actual = new float[size][size];
      close(size, direct).forEach(e -> actual[e.hyponym()][e.hypernym()] += e.score());
      assertThat(actual).isDeepEqualTo(expected);
    }
  }
}
