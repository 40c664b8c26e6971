package hyper.core.vectors.neighbours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hyper.core.HyperException;
import hyper.core.vectors.Blobs;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class NeighboursTest {
  private static final Workers TWO = Workers.of(2);

  @Test
  void ranksByCosineAndLeavesTheVectorsAlone() {
    float[][] vectors = {{2, 0}, {30, 40}, {0, 1}, {-1, 0}};
    Neighbours found = Neighbours.of(vectors, Integer.MAX_VALUE, 1, TWO);
    assertThat(found.ids()[0]).containsExactly(1, 2, 3);
    assertThat(found.similarities()[0]).containsExactly(new float[] {0.6f, 0, -1}, within(1e-6f));
    assertThat(vectors[1]).containsExactly(30, 40);
  }

  @Test
  void aSmallSetIsSearchedExactly() {
    float[][] vectors = Blobs.of(700, 13, 1, 3);
    assertThat(recall(vectors, Neighbours.of(vectors, 5, 1, TWO), 1)).isEqualTo(1);
  }

  @Test
  void aLargeSetKeepsItsRecallWithOrWithoutClusters() {
    for (double spread : new double[] {0.3, 30}) {
      float[][] vectors = Blobs.of(12_000, 12, 50, spread);
      assertThat(recall(vectors, Neighbours.of(vectors, 10, 1, TWO), 61)).isGreaterThan(0.95);
    }
  }

  @Test
  void isTheSameAtAnyConcurrency() {
    float[][] vectors = Blobs.of(11_000, 8, 40, 0.3);
    Neighbours one = Neighbours.of(vectors, 4, 1, Workers.of(1));
    Neighbours many = Neighbours.of(vectors, 4, 1, Workers.of(5));
    assertThat(many.ids()).isDeepEqualTo(one.ids());
    assertThat(many.similarities()).isDeepEqualTo(one.similarities());
  }

  @Test
  void tiesGoToTheEarlierVector() {
    float[][] same = new float[40][];
    Arrays.fill(same, new float[] {0.1f, 0.7f, 0.3f});
    assertThat(Neighbours.of(same, 3, 1, TWO).ids()[1]).containsExactly(0, 2, 3);
  }

  @Test
  void vectorsWithoutDirectionAreLeftOut() {
    float[][] vectors = {{0, 0}, {1, 0}, {Float.NaN, 1}, {1, 1}};
    assertThat(Neighbours.of(vectors, 3, 1, TWO).ids())
        .isDeepEqualTo(new int[][] {{}, {3}, {}, {1}});
    assertThat(Neighbours.of(new float[0][], 3, 1, TWO).ids()).isEmpty();
    assertThat(Neighbours.of(new float[][] {{1}}, 3, 1, TWO).ids()[0]).isEmpty();
  }

  @Test
  void refusesMixedLengths() {
    assertThatThrownBy(() -> Neighbours.of(new float[][] {{1, 2}, {1, 2, 3}}, 1, 1, TWO))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("2 and of 3 dimensions");
  }

  @Test
  void stopsWhenTold() {
    Workers stopped =
        new Workers(
            1,
            () -> {
              throw new CancellationException();
            });
    assertThatThrownBy(() -> Neighbours.of(Blobs.of(100, 4, 1, 1), 3, 1, stopped))
        .isInstanceOf(CancellationException.class);
  }

  /** The share of true neighbours found, over every {@code step}th vector. */
  private static double recall(float[][] vectors, Neighbours found, int step) {
    float[][] units =
        Arrays.stream(vectors).map(v -> Kernels.normalize(v.clone())).toArray(float[][]::new);
    long hits = 0;
    long wanted = 0;
    for (int i = 0; i < units.length; i += step) {
      float[] cosines = Kernels.times(units, units[i]);
      cosines[i] = -2;
      float[] sorted = cosines.clone();
      Arrays.sort(sorted);
      float least = sorted[sorted.length - found.ids()[i].length];
      hits +=
          Arrays.stream(found.ids()[i]).distinct().filter(j -> cosines[j] >= least - 1e-6).count();
      wanted += found.ids()[i].length;
    }
    return (double) hits / wanted;
  }
}
