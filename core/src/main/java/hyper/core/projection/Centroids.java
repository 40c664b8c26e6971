package hyper.core.projection;

import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The centroids cₖ of the clusters of offsets v(x) − v(y). */
final class Centroids {
  private final float[][] rows;
  private final float[] halfSquares;

  Centroids(float[][] rows) {
    this.rows = rows;
    halfSquares = new float[rows.length];
    for (int k = 0; k < rows.length; k++) {
      halfSquares[k] = Kernels.dot(rows[k], rows[k]) / 2;
    }
  }

  float[][] rows() {
    return rows;
  }

  /** The cluster p of Step 1: |o − c|² is least where o·c − |c|²/2 is greatest. */
  int nearest(VectorPair pair) {
    float[] dots = Kernels.times(rows, pair.offset());
    int nearest = 0;
    for (int k = 1; k < dots.length; k++) {
      if (dots[k] - halfSquares[k] > dots[nearest] - halfSquares[nearest]) {
        nearest = k;
      }
    }
    return nearest;
  }

  /** The pairs of each cluster, in their order. */
  List<List<VectorPair>> partition(List<VectorPair> pairs, Workers workers) {
    List<Integer> nearest = workers.map(pairs.size(), i -> nearest(pairs.get(i)));
    List<List<VectorPair>> clusters =
        Stream.<List<VectorPair>>generate(ArrayList::new).limit(rows.length).toList();
    for (int i = 0; i < pairs.size(); i++) {
      clusters.get(nearest.get(i)).add(pairs.get(i));
    }
    return clusters;
  }

  /** Step 3: each centroid moves by λ towards the mean of the pairs that it gained, if any. */
  Centroids drifted(List<VectorPair> added, double lambda, Workers workers) {
    List<List<VectorPair>> gained = partition(added, workers);
    float[][] moved = rows.clone();
    for (int k = 0; k < rows.length; k++) {
      float[][] offsets = gained.get(k).stream().map(VectorPair::offset).toArray(float[][]::new);
      if (offsets.length > 0) {
        moved[k] = rows[k].clone();
        Kernels.axpy((float) lambda, Matrices.minus(Matrices.mean(offsets), rows[k]), moved[k]);
      }
    }
    return new Centroids(moved);
  }
}
