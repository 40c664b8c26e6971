package hyper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.findings.Finding;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ByPairTest {
  private static Finding person(String name, String pattern, long passage) {
    Finding.Key key = new Finding.Key(Finding.Kind.EVIDENCE, name, "人物", pattern, passage);
    return new Finding(key, name, "人物", 0, 1, List.of());
  }

  @Test
  void theMembersOfOneHypernymSpreadEvenlyAndAPairStaysTogether() {
    for (int shares : new int[] {2, 31, 64}) {
      ByPair partitioner = new ByPair(shares);
      int[] loads = new int[partitioner.numPartitions()];
      for (int i = 0; i < 1_000 * shares; i++) {
        loads[partitioner.getPartition(person("甲" + i, "a", 0))]++;
      }
      assertThat(Arrays.stream(loads).max().orElseThrow()).isLessThan(1_200);
      assertThat(loads[partitioner.emptyPartition()]).isZero();
      assertThat(partitioner.getPartition(person("甲", "a", 1)))
          .isEqualTo(partitioner.getPartition(person("甲", "b", 3)));
    }
  }
}
