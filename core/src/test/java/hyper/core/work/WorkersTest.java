package hyper.core.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void keepsResultsInOrder() {
    assertThat(Workers.of(4).map(5000, i -> i))
        .isEqualTo(IntStream.range(0, 5000).boxed().toList());
  }

  @Test
  void aCheckpointStopsTheLoopAndLeavesNoThread() {
    Workers workers =
        new Workers(
            4,
            () -> {
              throw new IllegalStateException("terminated");
            });
    assertThatThrownBy(() -> workers.forEach(1_000_000_000, i -> Thread.yield()))
        .hasMessage("terminated");
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("hyper-worker"));
  }
}
