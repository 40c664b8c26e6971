package hyper.core.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.work.Workers;
import org.junit.jupiter.api.Test;

class KMeansTest {
  @Test
  void recoversSeparateClusters() {
    KMeans clusters = KMeans.fit(Blobs.of(600, 10, 6, 0.01), 6, 20, 1, Workers.of(2));
    assertThat(clusters.centroids().length).isEqualTo(6);
    for (int i = 0; i < 600; i++) {
      assertThat(clusters.assignment()[i]).isEqualTo(clusters.assignment()[i % 6]);
    }
  }

  @Test
  void isTheSameAtAnyConcurrency() {
    float[][] points = Blobs.of(5000, 7, 3, 1);
    KMeans one = KMeans.fit(points, 9, 5, 1, Workers.of(1));
    KMeans many = KMeans.fit(points, 9, 5, 1, Workers.of(5));
    assertThat(many.centroids()).isDeepEqualTo(one.centroids());
    assertThat(many.assignment()).isEqualTo(one.assignment());
  }

  @Test
  void givesNoMoreClustersThanDistinctPoints() {
    float[][] points = {{1, 0}, {1, 0}, {0, 2}, {1, 0}, {1, 0}};
    assertThat(KMeans.fit(points, 4, 5, 1, Workers.of(1)).centroids().length).isEqualTo(2);
    assertThat(KMeans.fit(new float[0][], 4, 5, 1, Workers.of(1)).assignment()).isEmpty();
  }
}
