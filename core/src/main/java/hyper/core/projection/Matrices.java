package hyper.core.projection;

import hyper.core.vectors.Kernels;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * Operations on matrices held as arrays of rows, and conversions to and from EJML and flat arrays.
 */
final class Matrices {
  private Matrices() {}

  static float[] flatten(float[][] rows) {
    int width = rows.length == 0 ? 0 : rows[0].length;
    float[] flat = new float[rows.length * width];
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(rows[i], 0, flat, i * width, width);
    }
    return flat;
  }

  static float[][] rows(float[] flat, int count) {
    float[][] rows = new float[count][];
    int width = flat.length / Math.max(1, count);
    Arrays.setAll(rows, i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width));
    return rows;
  }

  static float[][] rows(DMatrixRMaj matrix) {
    float[][] rows = new float[matrix.numRows][matrix.numCols];
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < matrix.numCols; j++) {
        rows[i][j] = (float) matrix.unsafe_get(i, j);
      }
    }
    return rows;
  }

  /** Adds rows to a matrix of their size, and returns it. */
  static DMatrixRMaj add(float[][] rows, DMatrixRMaj sum) {
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < sum.numCols; j++) {
        sum.data[i * sum.numCols + j] += rows[i][j];
      }
    }
    return sum;
  }

  /** The product of a row vector and a matrix. */
  static float[] times(float[] row, float[][] matrix) {
    return Kernels.product(new float[][] {row}, matrix)[0];
  }

  static float[] minus(float[] a, float[] b) {
    float[] difference = a.clone();
    Kernels.axpy(-1, b, difference);
    return difference;
  }

  static float[] mean(float[][] rows) {
    float[] mean = new float[rows[0].length];
    for (float[] row : rows) {
      Kernels.axpy(1f / rows.length, row, mean);
    }
    return mean;
  }

  static float[][] centred(float[][] rows, float[] centre) {
    return Arrays.stream(rows).map(row -> minus(row, centre)).toArray(float[][]::new);
  }
}
