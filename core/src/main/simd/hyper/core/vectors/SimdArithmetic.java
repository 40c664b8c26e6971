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
      FloatVector.SPECIES_PREFERRED.length() > Tile.ROW_MULTIPLE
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
  public int firstAtLeast(float[] values, int from, float[] bounds) {
    int i = from;
    while (i <= bounds.length - LANES
        && !load(values, i).compare(VectorOperators.GE, load(bounds, i)).anyTrue()) {
      i += LANES;
    }
    for (; i < bounds.length; i++) {
      if (values[i] >= bounds[i]) {
        return i;
      }
    }
    return bounds.length;
  }

  @Override
  public void dots(Tile tile) {
    for (int o = 0; o < tile.outputRows.length; o += 2) {
      dotsOfTwo(tile, o);
    }
  }

  private static void dotsOfTwo(Tile tile, int o) {
    float[] inputs = tile.inputs;
    float[] outputs = tile.outputs;
    int row0 = tile.inputRows[0];
    int row1 = tile.inputRows[1];
    int row2 = tile.inputRows[2];
    int row3 = tile.inputRows[3];
    int leftRow = tile.outputRows[o];
    int rightRow = tile.outputRows[o + 1];
    FloatVector left0 = FloatVector.zero(SPECIES);
    FloatVector left1 = FloatVector.zero(SPECIES);
    FloatVector left2 = FloatVector.zero(SPECIES);
    FloatVector left3 = FloatVector.zero(SPECIES);
    FloatVector right0 = FloatVector.zero(SPECIES);
    FloatVector right1 = FloatVector.zero(SPECIES);
    FloatVector right2 = FloatVector.zero(SPECIES);
    FloatVector right3 = FloatVector.zero(SPECIES);
    for (int i = 0; i < tile.length; i += LANES) {
      FloatVector left = load(outputs, leftRow + i);
      FloatVector right = load(outputs, rightRow + i);
      FloatVector x0 = load(inputs, row0 + i);
      left0 = x0.fma(left, left0);
      right0 = x0.fma(right, right0);
      FloatVector x1 = load(inputs, row1 + i);
      left1 = x1.fma(left, left1);
      right1 = x1.fma(right, right1);
      FloatVector x2 = load(inputs, row2 + i);
      left2 = x2.fma(left, left2);
      right2 = x2.fma(right, right2);
      FloatVector x3 = load(inputs, row3 + i);
      left3 = x3.fma(left, left3);
      right3 = x3.fma(right, right3);
    }
    float[] cells = tile.cells;
    int at = Tile.INPUTS * o;
    cells[at] = left0.reduceLanes(VectorOperators.ADD);
    cells[at + 1] = left1.reduceLanes(VectorOperators.ADD);
    cells[at + 2] = left2.reduceLanes(VectorOperators.ADD);
    cells[at + 3] = left3.reduceLanes(VectorOperators.ADD);
    cells[at + 4] = right0.reduceLanes(VectorOperators.ADD);
    cells[at + 5] = right1.reduceLanes(VectorOperators.ADD);
    cells[at + 6] = right2.reduceLanes(VectorOperators.ADD);
    cells[at + 7] = right3.reduceLanes(VectorOperators.ADD);
  }

  @Override
  public void steps(Tile tile) {
    for (int c = 0; c < Tile.INPUTS * tile.outputRows.length; c += LANES) {
      FloatVector x = load(tile.cells, c).mul(-Sigmoid.SCALE);
      x = x.blend(-Sigmoid.LIMIT, x.lt(-Sigmoid.LIMIT));
      x = x.blend(Sigmoid.LIMIT, x.compare(VectorOperators.GT, Sigmoid.LIMIT));
      FloatVector power = x.fma(x.fma(all(0.5f), all(1)), all(1));
      power = power.mul(power);
      power = power.mul(power);
      power = power.mul(power);
      power = power.mul(power);
      power = power.mul(power);
      power = power.mul(power);
      load(tile.pulls, c).sub(load(tile.weights, c).div(power.add(1))).intoArray(tile.cells, c);
    }
  }

  @Override
  public void descend(Tile tile) {
    for (int i = 0; i < tile.length; i += LANES) {
      descendLanes(tile, i);
    }
  }

  /** One register's width of every row. */
  private static void descendLanes(Tile tile, int i) {
    float[] inputs = tile.inputs;
    float[] outputs = tile.outputs;
    float[] cells = tile.cells;
    int[] outputRows = tile.outputRows;
    FloatVector x0 = load(inputs, tile.inputRows[0] + i);
    FloatVector x1 = load(inputs, tile.inputRows[1] + i);
    FloatVector x2 = load(inputs, tile.inputRows[2] + i);
    FloatVector x3 = load(inputs, tile.inputRows[3] + i);
    FloatVector sum0 = FloatVector.zero(SPECIES);
    FloatVector sum1 = FloatVector.zero(SPECIES);
    FloatVector sum2 = FloatVector.zero(SPECIES);
    FloatVector sum3 = FloatVector.zero(SPECIES);
    for (int o = 0; o < outputRows.length; o++) {
      int at = outputRows[o] + i;
      FloatVector y = load(outputs, at);
      FloatVector step0 = all(cells[Tile.INPUTS * o]);
      FloatVector step1 = all(cells[Tile.INPUTS * o + 1]);
      FloatVector step2 = all(cells[Tile.INPUTS * o + 2]);
      FloatVector step3 = all(cells[Tile.INPUTS * o + 3]);
      sum0 = y.fma(step0, sum0);
      sum1 = y.fma(step1, sum1);
      sum2 = y.fma(step2, sum2);
      sum3 = y.fma(step3, sum3);
      x3.fma(step3, x2.fma(step2, x1.fma(step1, x0.fma(step0, y)))).intoArray(outputs, at);
    }
    int at = tile.inputRows[0] + i;
    sum0.fma(all(tile.boosts[0]), load(inputs, at)).intoArray(inputs, at);
    at = tile.inputRows[1] + i;
    sum1.fma(all(tile.boosts[1]), load(inputs, at)).intoArray(inputs, at);
    at = tile.inputRows[2] + i;
    sum2.fma(all(tile.boosts[2]), load(inputs, at)).intoArray(inputs, at);
    at = tile.inputRows[3] + i;
    sum3.fma(all(tile.boosts[3]), load(inputs, at)).intoArray(inputs, at);
  }

  private static FloatVector load(float[] array, int at) {
    return FloatVector.fromArray(SPECIES, array, at);
  }

  private static FloatVector all(float value) {
    return FloatVector.broadcast(SPECIES, value);
  }
}
