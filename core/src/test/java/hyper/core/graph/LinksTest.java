package hyper.core.graph;

import static org.assertj.core.api.Assertions.assertThat;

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

      assertThat(IntStream.range(0, links.size()).map(links::target))
          .containsExactlyElementsOf(expected.keySet());
      expected.forEach(
          (target, value) -> assertThat(links.valueOf(target)).isEqualTo(value.floatValue()));
    }
  }
}
