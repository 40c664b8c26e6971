package hyper.procedures.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TilesTest {
  @Test
  void dealsEachChangeOnceAndNoNodeToTwoWriters() {
    Random random = new Random(1);
    int mostAtOnce = 0;
    for (int changes : new int[] {0, 1, 999, 5_000, 60_000}) {
      int writers = 2 + random.nextInt(4);
      long[] one = random.longs(changes, 500, 3_000).toArray();
      long[] other = random.longs(changes, 500, 3_000).toArray();
      Tiles tiles = new Tiles(changes, change -> one[change], change -> other[change], writers);
      List<Tiles.Batch> running = new ArrayList<>();
      List<Integer> dealt = new ArrayList<>();

      Optional<Tiles.Batch> next = tiles.take();
      while (next.isPresent() || !running.isEmpty()) {
        if (next.isPresent()) {
          Set<Long> busy = new HashSet<>();
          running.forEach(batch -> busy.addAll(nodes(batch, one, other)));
          assertThat(nodes(next.get(), one, other)).noneMatch(busy::contains);
          assertThat(next.get().changes().length).isBetween(1, 2 * Tiles.BATCH);
          IntStream.of(next.get().changes()).forEach(dealt::add);
          running.add(next.get());
          mostAtOnce = Math.max(mostAtOnce, running.size());
        } else {
          tiles.finish(running.remove(random.nextInt(running.size())));
        }
        next = running.size() < writers ? tiles.take() : Optional.empty();
      }

      assertThat(dealt.stream().sorted().toList())
          .isEqualTo(IntStream.range(0, changes).boxed().toList());
    }
    assertThat(mostAtOnce).isGreaterThan(1);
  }

  private static Set<Long> nodes(Tiles.Batch batch, long[] one, long[] other) {
    Set<Long> nodes = new HashSet<>();
    for (int change : batch.changes()) {
      nodes.add(one[change]);
      nodes.add(other[change]);
    }
    return nodes;
  }
}
