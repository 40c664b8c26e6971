package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CyclesTest {
  @Test
  void cutsARingOfAnyLengthAtItsWeakestEdge() {
    int size = 20_000;
    List<Pair> ring =
        IntStream.range(0, size)
            .mapToObj(i -> new Pair(i, (i + 1) % size, i == 77 ? 0.6f : 0.9f))
            .toList();
    assertThat(new Cycles(graph(size), List.of(), ring, Workers.of(1)).cut())
        .containsExactly(ring.get(77));
  }

  @Test
  void cutsExactlyTheEdgesThatWouldCloseACycle() {
    Random random = new Random(5);
    for (int round = 0; round < 300; round++) {
      int size = 2 + random.nextInt(10);
      List<Pair> given = pairs(random, size, random.nextInt(size));
      Cycles cycles = new Cycles(graph(size), given, pairs(random, size, 2 * size), Workers.of(1));
      List<Pair> standing = new ArrayList<>(given);
      standing.addAll(cycles.kept());
      for (Pair kept : cycles.kept()) {
        assertThat(reaches(standing, size, kept.hypernym(), kept.hyponym())).isFalse();
      }
      for (Pair cut : cycles.cut()) {
        List<Pair> stronger = new ArrayList<>(given);
        cycles.kept().stream().filter(kept -> kept.score() >= cut.score()).forEach(stronger::add);
        assertThat(reaches(stronger, size, cut.hypernym(), cut.hyponym())).isTrue();
      }
    }
  }

  /** Terms without links, whose keys are in the order of their numbers. */
  static ArrayGraph graph(int size) {
    ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("ja"));
    IntStream.range(0, size).forEach(i -> builder.term("t" + (100_000 + i)));
    return builder.build();
  }

  static List<Pair> pairs(Random random, int size, int count) {
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int from = random.nextInt(size);
      pairs.add(
          new Pair(
              from, (from + 1 + random.nextInt(size - 1)) % size, 0.5f + random.nextFloat() / 2));
    }
    return pairs;
  }

  private static boolean reaches(List<Pair> edges, int size, int from, int to) {
    boolean[] reached = new boolean[size];
    reached[from] = true;
    for (int step = 0; step < size; step++) {
      edges.forEach(edge -> reached[edge.hypernym()] |= reached[edge.hyponym()]);
    }
    return reached[to];
  }
}
