package hyper.core.vectors;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Vectors stay in registers only as local variables of one compiled
 * method, hence the numbered names.
 */
final class SimdArithmetic implements Arithmetic {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() > Kernels.ROW_MULTIPLE
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final VectorShuffle<Float> SWAP_1 = swap(1);
  private static final VectorShuffle<Float> SWAP_2 = swap(2);
  private static final VectorShuffle<Float> SWAP_4 = swap(4);
  private static final VectorShuffle<Float> SWAP_8 = swap(8);

  private static VectorShuffle<Float> swap(int distance) {
    return VectorShuffle.fromOp(SPECIES, lane -> (lane ^ distance) % LANES);
  }

  @Override
  public float dot(float[] a, float[] b) {
    FloatVector sums = FloatVector.zero(SPECIES);
    int i = 0;
    for (; i < SPECIES.loopBound(a.length); i += LANES) {
      sums = load(a, i).fma(load(b, i), sums);
    }
    // reduceLanes may add in another order once it is compiled, and a result must not depend on
    // when it was computed.
    sums = LANES > 8 ? sums.add(sums.rearrange(SWAP_8)) : sums;
    sums = LANES > 4 ? sums.add(sums.rearrange(SWAP_4)) : sums;
    sums = LANES > 2 ? sums.add(sums.rearrange(SWAP_2)) : sums;
    float sum = sums.add(sums.rearrange(SWAP_1)).lane(0);
    for (; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  @Override
  public void axpy(float alpha, float[] x, float[] y) {
    FloatVector scale = all(alpha);
    int i = 0;
    for (; i < SPECIES.loopBound(x.length); i += LANES) {
      load(x, i).fma(scale, load(y, i)).intoArray(y, i);
    }
    for (; i < x.length; i++) {
      y[i] = Math.fma(alpha, x[i], y[i]);
    }
  }

  @Override
  public void product(float[][] a, int rows, float[][] b, float[][] out) {
    int columns = b[0].length;
    if (columns < 2 * LANES || rows < 4) {
      new PlainArithmetic().product(a, rows, b, out);
      return;
    }
    // The last tile in each direction overlaps the one before it, which leaves no remainder.
    for (int j = 0; j < columns; j += 2 * LANES) {
      for (int i = 0; i < rows; i += 4) {
        tile(a, Math.min(i, rows - 4), b, Math.min(j, columns - 2 * LANES), out);
      }
    }
  }

  /** Four rows of the product, two registers wide. */
  private static void tile(float[][] a, int i, float[][] b, int j, float[][] out) {
    float[] a0 = a[i];
    float[] a1 = a[i + 1];
    float[] a2 = a[i + 2];
    float[] a3 = a[i + 3];
    FloatVector left0 = FloatVector.zero(SPECIES);
    FloatVector right0 = left0;
    FloatVector left1 = FloatVector.zero(SPECIES);
    FloatVector right1 = left1;
    FloatVector left2 = FloatVector.zero(SPECIES);
    FloatVector right2 = left2;
    FloatVector left3 = FloatVector.zero(SPECIES);
    FloatVector right3 = left3;
    for (int k = 0; k < b.length; k++) {
      FloatVector left = load(b[k], j);
      FloatVector right = load(b[k], j + LANES);
      FloatVector w0 = all(a0[k]);
      left0 = left.fma(w0, left0);
      right0 = right.fma(w0, right0);
      FloatVector w1 = all(a1[k]);
      left1 = left.fma(w1, left1);
      right1 = right.fma(w1, right1);
      FloatVector w2 = all(a2[k]);
      left2 = left.fma(w2, left2);
      right2 = right.fma(w2, right2);
      FloatVector w3 = all(a3[k]);
      left3 = left.fma(w3, left3);
      right3 = right.fma(w3, right3);
    }
    left0.intoArray(out[i], j);
    right0.intoArray(out[i], j + LANES);
    left1.intoArray(out[i + 1], j);
    right1.intoArray(out[i + 1], j + LANES);
    left2.intoArray(out[i + 2], j);
    right2.intoArray(out[i + 2], j + LANES);
    left3.intoArray(out[i + 3], j);
    right3.intoArray(out[i + 3], j + LANES);
  }

  @Override
  public int firstAtLeast(float[] values, int from, int to, float bound) {
    int i = from;
    while (i <= to - LANES && !load(values, i).compare(VectorOperators.GE, bound).anyTrue()) {
      i += LANES;
    }
    for (; i < to; i++) {
      if (values[i] >= bound) {
        return i;
      }
    }
    return to;
  }

  @Override
  public void contrast(
      float[] inputs,
      int input,
      float[] outputs,
      int[] targets,
      int length,
      float rate,
      float boost) {
    int t0 = targets[0];
    int t1 = targets[1];
    int t2 = targets[2];
    int t3 = targets[3];
    int t4 = targets[4];
    int t5 = targets[5];
    FloatVector dot0 = FloatVector.zero(SPECIES);
    FloatVector dot1 = FloatVector.zero(SPECIES);
    FloatVector dot2 = FloatVector.zero(SPECIES);
    FloatVector dot3 = FloatVector.zero(SPECIES);
    FloatVector dot4 = FloatVector.zero(SPECIES);
    FloatVector dot5 = FloatVector.zero(SPECIES);
    for (int i = 0; i < length; i += LANES) {
      FloatVector x = load(inputs, input + i);
      dot0 = x.fma(load(outputs, t0 + i), dot0);
      dot1 = x.fma(load(outputs, t1 + i), dot1);
      dot2 = x.fma(load(outputs, t2 + i), dot2);
      dot3 = x.fma(load(outputs, t3 + i), dot3);
      dot4 = x.fma(load(outputs, t4 + i), dot4);
      dot5 = x.fma(load(outputs, t5 + i), dot5);
    }
    FloatVector step0 = all(rate - rate * Sigmoid.of(dot0.reduceLanes(VectorOperators.ADD)));
    FloatVector step1 = all(-rate * Sigmoid.of(dot1.reduceLanes(VectorOperators.ADD)));
    FloatVector step2 = all(-rate * Sigmoid.of(dot2.reduceLanes(VectorOperators.ADD)));
    FloatVector step3 = all(-rate * Sigmoid.of(dot3.reduceLanes(VectorOperators.ADD)));
    FloatVector step4 = all(-rate * Sigmoid.of(dot4.reduceLanes(VectorOperators.ADD)));
    FloatVector step5 = all(-rate * Sigmoid.of(dot5.reduceLanes(VectorOperators.ADD)));
    for (int i = 0; i < length; i += LANES) {
      FloatVector x = load(inputs, input + i);
      FloatVector y0 = load(outputs, t0 + i);
      FloatVector y1 = load(outputs, t1 + i);
      FloatVector y2 = load(outputs, t2 + i);
      FloatVector y3 = load(outputs, t3 + i);
      FloatVector y4 = load(outputs, t4 + i);
      FloatVector y5 = load(outputs, t5 + i);
      x.fma(step0, y0).intoArray(outputs, t0 + i);
      x.fma(step1, y1).intoArray(outputs, t1 + i);
      x.fma(step2, y2).intoArray(outputs, t2 + i);
      x.fma(step3, y3).intoArray(outputs, t3 + i);
      x.fma(step4, y4).intoArray(outputs, t4 + i);
      x.fma(step5, y5).intoArray(outputs, t5 + i);
      FloatVector first = y2.fma(step2, y1.fma(step1, y0.mul(step0)));
      FloatVector second = y5.fma(step5, y4.fma(step4, y3.mul(step3)));
      first.add(second).fma(all(boost), x).intoArray(inputs, input + i);
    }
  }

  private static FloatVector load(float[] array, int at) {
    return FloatVector.fromArray(SPECIES, array, at);
  }

  private static FloatVector all(float value) {
    return FloatVector.broadcast(SPECIES, value);
  }
}
