package hyper.core.vectors;

import java.util.Arrays;

/**
 * The kernels in plain Java. The JIT compiler vectorises a short loop that uses one index for all
 * its arrays and carries no sum, so the matrix product is written as such loops.
 */
final class PlainArithmetic implements Arithmetic {
  @Override
  public float dot(float[] a, float[] b) {
    return dot(a, 0, b, 0, a.length);
  }

  private static float dot(float[] a, int atA, float[] b, int atB, int length) {
    float s0 = 0;
    float s1 = 0;
    float s2 = 0;
    float s3 = 0;
    int i = 0;
    for (; i < length - 3; i += 4) {
      s0 += a[atA + i] * b[atB + i];
      s1 += a[atA + i + 1] * b[atB + i + 1];
      s2 += a[atA + i + 2] * b[atB + i + 2];
      s3 += a[atA + i + 3] * b[atB + i + 3];
    }
    for (; i < length; i++) {
      s0 += a[atA + i] * b[atB + i];
    }
    return (s0 + s1) + (s2 + s3);
  }

  @Override
  public void axpy(float alpha, float[] x, float[] y) {
    for (int i = 0; i < x.length; i++) {
      y[i] = fma(alpha, x[i], y[i]);
    }
  }

  @Override
  public void product(float[][] a, int rows, float[][] b, float[][] out) {
    for (int i = 0; i < rows; i++) {
      Arrays.fill(out[i], 0, b[0].length, 0);
      int k = 0;
      for (; k < b.length - 3; k += 4) {
        addFourRows(a[i], b, k, out[i]);
      }
      for (; k < b.length; k++) {
        axpy(a[i][k], b[k], out[i]);
      }
    }
  }

  private static void addFourRows(float[] weights, float[][] b, int k, float[] sum) {
    float w0 = weights[k];
    float w1 = weights[k + 1];
    float w2 = weights[k + 2];
    float w3 = weights[k + 3];
    float[] b0 = b[k];
    float[] b1 = b[k + 1];
    float[] b2 = b[k + 2];
    float[] b3 = b[k + 3];
    for (int j = 0; j < b0.length; j++) {
      sum[j] = fma(w3, b3[j], fma(w2, b2[j], fma(w1, b1[j], fma(w0, b0[j], sum[j]))));
    }
  }

  @Override
  public int firstAtLeast(float[] values, int from, int to, float bound) {
    for (int i = from; i < to; i++) {
      if (values[i] >= bound) {
        return i;
      }
    }
    return to;
  }

  @Override
  public int firstAtLeast(float[] values, int from, float[] bounds) {
    for (int i = from; i < bounds.length; i++) {
      if (values[i] >= bounds[i]) {
        return i;
      }
    }
    return bounds.length;
  }

  @Override
  public void dots(Tile tile) {
    for (int o = 0; o < tile.outputRows.length; o++) {
      for (int i = 0; i < Tile.INPUTS; i++) {
        tile.cells[Tile.INPUTS * o + i] =
            dot(tile.inputs, tile.inputRows[i], tile.outputs, tile.outputRows[o], tile.length);
      }
    }
  }

  @Override
  public void steps(Tile tile) {
    for (int c = 0; c < Tile.INPUTS * tile.outputRows.length; c++) {
      tile.cells[c] = tile.pulls[c] - tile.weights[c] * Sigmoid.of(tile.cells[c]);
    }
  }

  @Override
  public void descend(Tile tile) {
    // Copies, since the compiler vectorises no loop over rows that start at different indexes.
    float[][] inputs = new float[Tile.INPUTS][];
    Arrays.setAll(inputs, i -> row(tile.inputs, tile.inputRows[i], tile.length));
    float[][] sums = new float[Tile.INPUTS][tile.length];
    for (int o = 0; o < tile.outputRows.length; o++) {
      float[] output = row(tile.outputs, tile.outputRows[o], tile.length);
      float[] steps = row(tile.cells, Tile.INPUTS * o, Tile.INPUTS);
      for (int i = 0; i < Tile.INPUTS; i++) {
        axpy(steps[i], output, sums[i]);
      }
      addFourRows(steps, inputs, 0, output);
      System.arraycopy(output, 0, tile.outputs, tile.outputRows[o], tile.length);
    }
    for (int i = 0; i < Tile.INPUTS; i++) {
      float[] input = row(tile.inputs, tile.inputRows[i], tile.length);
      axpy(tile.boosts[i], sums[i], input);
      System.arraycopy(input, 0, tile.inputs, tile.inputRows[i], tile.length);
    }
  }

  private static float[] row(float[] matrix, int start, int length) {
    return Arrays.copyOfRange(matrix, start, start + length);
  }

  private static float fma(float a, float b, float c) {
    return Processor.HAS_FMA ? Math.fma(a, b, c) : a * b + c;
  }
}
