package hyper.core.graph;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinksTest {
  @Test
  void aSumOfAnySizeEqualsThatOfASortedMap() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      Links.Sum sum = new Links.Sum(random.nextInt(20));
      Map<Integer, Double> expected = new TreeMap<>();
      int targets = 1 + random.nextInt(round % 2 == 0 ? 50 : Integer.MAX_VALUE - 1);
      for (int i = 0; i < round; i++) {
        int target = random.nextInt(targets);
        double value = random.nextDouble();
        if (random.nextBoolean()) {
          sum.add(target, value);
          expected.merge(target, value, Double::sum);
        } else {
          sum.raise(target, value);
          expected.merge(target, value, Math::max);
        }
      }

      Links links = sum.build();

      assertThat(targets(links)).containsExactlyElementsOf(expected.keySet());
      expected.forEach(
          (target, value) -> assertThat(links.valueOf(target)).isEqualTo(value.floatValue()));
    }
  }

  @Test
  void theStrongestAreTheSameFromASumAsFromItsLinksAndTiesGoByKey() {
    Random random = new Random(1);
    ArrayGraph graph = ArrayGraph.builder(Languages.of("ja")).build();
    // Interned terms are not numbered in the order of their keys.
    IntStream.range(0, 30).forEach(term -> graph.intern("t" + (99 - term)));
    for (int round = 0; round < 300; round++) {
      Links.Sum sum = new Links.Sum();
      random.ints(random.nextInt(40), 0, 30).forEach(term -> sum.add(term, random.nextInt(-1, 3)));
      Links all = sum.build();
      int count = random.nextInt(12);
      int least = random.nextInt(-2, 3);

      List<Integer> expected =
          targets(all).stream()
              .filter(term -> all.valueOf(term) >= least)
              .sorted(
                  Comparator.<Integer>comparingDouble(term -> -all.valueOf(term))
                      .thenComparing(graph::key))
              .limit(count)
              .sorted()
              .toList();

      assertThat(targets(all.strongest(count, least, graph))).isEqualTo(expected);
      assertThat(targets(sum.strongest(count, least, graph))).isEqualTo(expected);
    }
  }

  private static List<Integer> targets(Links links) {
    return IntStream.range(0, links.size()).mapToObj(links::target).toList();
  }
}
