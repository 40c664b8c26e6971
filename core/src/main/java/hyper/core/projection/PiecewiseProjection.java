package hyper.core.projection;

import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * K linear maps from hyponyms to hypernyms. A pair is judged by the map of the cluster that its
 * offset is nearest to. {@link ProjectionFit} learns one. Thread-safe.
 */
public final class PiecewiseProjection {
  private static final String SHAPE = ".shape";
  private static final String CENTROIDS = ".centroids";
  private static final String MAPS = ".maps";
  private static final String OFFSETS = ".offsets";

  private final Centroids centroids;
  private final List<Piece> pieces;

  PiecewiseProjection(Centroids centroids, List<Piece> pieces) {
    this.centroids = centroids;
    this.pieces = pieces;
  }

  /** Whether a model holds a projection under this name. */
  public static boolean isIn(Model model, String name) {
    return model.parameter(name + SHAPE).length > 0;
  }

  /** The projection that a model holds under this name. */
  public static PiecewiseProjection of(Model model, String name) {
    int clusters = (int) model.parameter(name + SHAPE)[0];
    int dimensions = (int) model.parameter(name + SHAPE)[1];
    float[][] maps = Matrices.rows(model.parameter(name + MAPS), clusters);
    float[][] offsets = Matrices.rows(model.parameter(name + OFFSETS), clusters);
    return new PiecewiseProjection(
        new Centroids(Matrices.rows(model.parameter(name + CENTROIDS), clusters)),
        IntStream.range(0, clusters)
            .mapToObj(k -> new Piece(Matrices.rows(maps[k], dimensions), offsets[k]))
            .toList());
  }

  /** What {@link #of} needs in a model. */
  public Map<String, float[]> toParameters(String name) {
    float[][] maps =
        pieces.stream().map(piece -> Matrices.flatten(piece.transposed())).toArray(float[][]::new);
    float[][] offsets = pieces.stream().map(Piece::offset).toArray(float[][]::new);
    return Map.of(
        name + SHAPE, new float[] {pieces.size(), offsets[0].length},
        name + CENTROIDS, Matrices.flatten(centroids.rows()),
        name + MAPS, Matrices.flatten(maps),
        name + OFFSETS, Matrices.flatten(offsets));
  }

  /** d(x, y) = ‖Mₚ·v(x) + bₚ − v(y)‖. For many pairs of one hyponym, use {@link #project}. */
  public double distance(VectorPair pair) {
    return project(pair.hyponym()).distance(pair.hypernym());
  }

  public Image project(float[] hyponym) {
    return new Image(hyponym);
  }

  Centroids centroids() {
    return centroids;
  }

  /** One hyponym under each map, computed when a hypernym first needs it. Not thread-safe. */
  public final class Image {
    private final float[] hyponym;
    private final float[][] images = new float[pieces.size()][];

    private Image(float[] hyponym) {
      this.hyponym = hyponym;
    }

    public double distance(float[] hypernym) {
      return distance(centroids.nearest(new VectorPair(hyponym, hypernym)), hypernym);
    }

    double distance(int cluster, float[] hypernym) {
      if (images[cluster] == null) {
        images[cluster] = pieces.get(cluster).apply(hyponym);
      }
      float[] residual = Matrices.minus(images[cluster], hypernym);
      return Math.sqrt(Kernels.dot(residual, residual));
    }
  }
}
