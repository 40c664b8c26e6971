package hyper.core.projection;

import hyper.core.HyperException;
import hyper.core.vectors.Kernels;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The piece that minimises one cluster's objective J, plus a ridge on M, as a cluster may hold
 * fewer pairs than dimensions. The paper descends the gradient; the normal equations (XᵀX + ρI)Mᵀ =
 * XᵀY give the minimum at once. Centring X and Y takes b out of them, and so out of the ridge.
 *
 * @param inverse (XᵀX + ρI)⁻¹
 * @param centre the mean hyponym, or zeros without an offset
 * @param centreLeverage each pair's weight in that mean
 */
record LeastSquares(Piece piece, float[][] inverse, float[] centre, double centreLeverage) {
  /** Pairs are summed in floats a block at a time, and blocks in doubles. */
  private static final int BLOCK = 256;

  static LeastSquares of(List<VectorPair> pairs, ProjectionFit.Shape shape) {
    float[][] xs = pairs.stream().map(VectorPair::hyponym).toArray(float[][]::new);
    float[][] ys = pairs.stream().map(VectorPair::hypernym).toArray(float[][]::new);
    int dimensions = xs[0].length;
    float[] meanX = shape.offset() ? Matrices.mean(xs) : new float[dimensions];
    float[] meanY = shape.offset() ? Matrices.mean(ys) : new float[dimensions];

    DMatrixRMaj xx = CommonOps_DDRM.identity(dimensions);
    CommonOps_DDRM.scale(shape.ridge(), xx);
    DMatrixRMaj xy = new DMatrixRMaj(dimensions, dimensions);
    for (int from = 0; from < xs.length; from += BLOCK) {
      int to = Math.min(xs.length, from + BLOCK);
      float[][] x = Matrices.centred(Arrays.copyOfRange(xs, from, to), meanX);
      float[][] y = Matrices.centred(Arrays.copyOfRange(ys, from, to), meanY);
      float[][] transposed = Kernels.transpose(x);
      Matrices.add(Kernels.product(transposed, x), xx);
      Matrices.add(Kernels.product(transposed, y), xy);
    }
    if (!CommonOps_DDRM.invertSPD(xx, xx)) {
      throw new HyperException("The projection has no single solution. Raise 'ridge'.");
    }
    float[][] map = Matrices.rows(CommonOps_DDRM.mult(xx, xy, null));
    Piece piece = new Piece(map, Matrices.minus(meanY, Matrices.times(meanX, map)));
    return new LeastSquares(piece, Matrices.rows(xx), meanX, shape.offset() ? 1.0 / xs.length : 0);
  }

  /** How much a training pair pulls its own image: its entry on the hat matrix's diagonal. */
  double leverage(float[] hyponym) {
    float[] centred = Matrices.minus(hyponym, centre);
    return centreLeverage + Kernels.dot(centred, Matrices.times(centred, inverse));
  }
}
