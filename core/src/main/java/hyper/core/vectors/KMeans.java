package hyper.core.vectors;

import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lloyd's k-means by Euclidean distance, started by k-means++. The same points and seed give the
 * same clusters at any concurrency.
 *
 * @param centroids the mean of each cluster; none is empty, so there may be fewer than were asked
 *     for
 * @param assignment each point's cluster
 */
public record KMeans(float[][] centroids, int[] assignment) {
  private static final int BLOCK = 64;

  /** Seeding reads its points once for each cluster, so it gets a sample of about this size. */
  private static final int SEEDING_POINTS = 4096;

  /** Clusters points into at most {@code k} clusters, stopping early once no point moves. */
  public static KMeans fit(float[][] points, int k, int iterations, long seed, Workers workers) {
    if (points.length == 0) {
      return new KMeans(new float[0][], new int[0]);
    }
    float[][] seeds = seeds(points, k, new Lots(seed), workers);
    KMeans clusters = means(points, assign(points, seeds, workers), seeds.length);
    for (int i = 1; i < iterations; i++) {
      int[] next = assign(points, clusters.centroids, workers);
      if (Arrays.equals(next, clusters.assignment)) {
        break;
      }
      clusters = means(points, next, clusters.centroids.length);
    }
    return clusters;
  }

  /** The index of the nearest centroid to each point. */
  public static int[] assign(float[][] points, float[][] centroids, Workers workers) {
    float[][] columns = Kernels.transpose(centroids);
    // |x - c|² is least where x·c - |c|²/2 is greatest.
    float[] halfSquares = new float[centroids.length];
    for (int c = 0; c < centroids.length; c++) {
      halfSquares[c] = Kernels.dot(centroids[c], centroids[c]) / 2;
    }
    int[] nearest = new int[points.length];
    workers.forEach(
        (points.length + BLOCK - 1) / BLOCK,
        block -> {
          int from = block * BLOCK;
          int to = Math.min(points.length, from + BLOCK);
          float[][] dots = Kernels.product(Arrays.copyOfRange(points, from, to), columns);
          for (int i = from; i < to; i++) {
            Kernels.axpy(-1, halfSquares, dots[i - from]);
            nearest[i] = greatest(dots[i - from]);
          }
        });
    return nearest;
  }

  private static int greatest(float[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (values[i] > values[best]) {
        best = i;
      }
    }
    return best;
  }

  private static KMeans means(float[][] points, int[] assignment, int k) {
    int[] sizes = new int[k];
    for (int cluster : assignment) {
      sizes[cluster]++;
    }
    int[] kept = IntStream.range(0, k).filter(cluster -> sizes[cluster] > 0).toArray();
    float[][] centroids = new float[kept.length][points[0].length];
    for (int i = 0; i < points.length; i++) {
      float share = 1f / sizes[assignment[i]];
      assignment[i] = Arrays.binarySearch(kept, assignment[i]);
      Kernels.axpy(share, points[i], centroids[assignment[i]]);
    }
    return new KMeans(centroids, assignment);
  }

  /** Each seed is drawn in proportion to its squared distance from the nearest earlier one. */
  private static float[][] seeds(float[][] all, int k, Lots lots, Workers workers) {
    float[][] points = sample(all, Math.max(SEEDING_POINTS, 4 * k), lots);
    int[] hashes = Stream.of(points).mapToInt(Arrays::hashCode).toArray();
    float[][] columns = Kernels.transpose(points);
    float[] squares = new float[points.length];
    for (int i = 0; i < points.length; i++) {
      squares[i] = Kernels.dot(points[i], points[i]);
    }
    double[] distances = new double[points.length];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    float[][] seeds = new float[Math.min(k, points.length)][];
    int next = 0;
    Lots round = lots;
    for (int s = 0; s < seeds.length; s++) {
      workers.check();
      seeds[s] = points[next];
      float[] dots = Kernels.product(new float[][] {seeds[s]}, columns)[0];
      float square = squares[next];
      round = round.next();
      // Of exponential waiting times at these rates, each is the shortest in proportion to its
      // rate.
      double shortest = Double.POSITIVE_INFINITY;
      for (int i = 0; i < points.length; i++) {
        distances[i] = Math.min(distances[i], Math.max(0, squares[i] + square - 2.0 * dots[i]));
        double wait = -Math.log(round.of(hashes[i])) / distances[i];
        if (wait < shortest) {
          shortest = wait;
          next = i;
        }
      }
    }
    return seeds;
  }

  /** Up to {@code size} of the points, each as likely as any other, in a random order. */
  public static float[][] sample(float[][] points, int size, Lots lots) {
    return lots.shuffled(Stream.of(points), Arrays::hashCode).stream()
        .limit(size)
        .toArray(float[][]::new);
  }
}
