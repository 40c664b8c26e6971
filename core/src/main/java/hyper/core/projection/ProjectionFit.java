package hyper.core.projection;

import hyper.core.settings.Key;
import hyper.core.vectors.KMeans;
import hyper.core.work.Workers;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piecewise projection fitted to pairs (Section 3.3), with the measures of how well it fits them.
 */
public final class ProjectionFit {
  public static final Key<Integer> CLUSTERS =
      Key.integer("clusters", 10, 1, 1000, "The number K of clusters, each with its own map.");
  public static final Key<Double> RIDGE =
      Key.number("ridge", 1, 0.0001, 1e6, "The penalty on the squares of a map's entries.");

  private static final int K_MEANS_ITERATIONS = 25;

  /** Few pairs get fewer clusters, so that a cluster has this many on average. */
  private static final int PAIRS_PER_CLUSTER = 10;

  /** The distance between opposite unit vectors. */
  private static final double FARTHEST = 2;

  private final Shape shape;
  private final List<VectorPair> pairs;
  private final List<LeastSquares> solutions;
  private final PiecewiseProjection projection;

  /**
   * The form of a projection.
   *
   * @param offset whether each map has an offset b
   */
  public record Shape(int clusters, double ridge, boolean offset) {
    /** The paper's ten clusters, with offsets. */
    public static final Shape DEFAULT = new Shape(CLUSTERS.byDefault(), RIDGE.byDefault(), true);
  }

  private ProjectionFit(Shape shape, Centroids centroids, List<VectorPair> pairs, Workers workers) {
    this.shape = shape;
    this.pairs = pairs;
    List<List<VectorPair>> clusters = centroids.partition(pairs, workers);
    // A cluster that has lost all its pairs has no map to offer.
    int[] kept =
        IntStream.range(0, clusters.size()).filter(k -> !clusters.get(k).isEmpty()).toArray();
    solutions = workers.map(kept.length, i -> LeastSquares.of(clusters.get(kept[i]), shape));
    projection =
        new PiecewiseProjection(
            new Centroids(
                IntStream.of(kept).mapToObj(k -> centroids.rows()[k]).toArray(float[][]::new)),
            solutions.stream().map(LeastSquares::piece).toList());
  }

  /** Clusters one or more pairs and fits each cluster. Concurrency changes nothing. */
  public static ProjectionFit of(List<VectorPair> pairs, Shape shape, long seed, Workers workers) {
    float[][] offsets = pairs.stream().map(VectorPair::offset).toArray(float[][]::new);
    int clusters = Math.max(1, Math.min(shape.clusters, pairs.size() / PAIRS_PER_CLUSTER));
    KMeans means = KMeans.fit(offsets, clusters, K_MEANS_ITERATIONS, seed, workers);
    return new ProjectionFit(shape, new Centroids(means.centroids()), pairs, workers);
  }

  /**
   * Steps 3 and 4: the centroids drift towards more pairs, and all are assigned and fitted anew.
   */
  ProjectionFit extended(List<VectorPair> added, double lambda, Workers workers) {
    Centroids drifted = projection.centroids().drifted(added, lambda, workers);
    return new ProjectionFit(
        shape, drifted, Stream.concat(pairs.stream(), added.stream()).toList(), workers);
  }

  public PiecewiseProjection projection() {
    return projection;
  }

  /**
   * The distance that one of the fitted pairs would have if its cluster's map were fitted without
   * it. For least squares that is exactly its distance over one minus its leverage, so distances
   * can be compared with those of unseen pairs at no cost in data.
   */
  public double heldOutDistance(VectorPair pair) {
    int cluster = projection.centroids().nearest(pair);
    double distance = projection.project(pair.hyponym()).distance(cluster, pair.hypernym());
    double free = 1 - solutions.get(cluster).leverage(pair.hyponym());
    return distance < FARTHEST * free ? distance / free : FARTHEST;
  }

  /** The objective J over all clusters: the mean squared distance of the fitted pairs. */
  double loss(Workers workers) {
    return workers.map(pairs.size(), i -> projection.distance(pairs.get(i))).stream()
        .mapToDouble(distance -> distance * distance)
        .average()
        .orElse(0);
  }
}
