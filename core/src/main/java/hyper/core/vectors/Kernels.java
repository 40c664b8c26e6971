package hyper.core.vectors;

/**
 * Dense arithmetic. It runs on the Vector API when the JVM has {@code jdk.incubator.vector}, unless
 * the system property {@code hyper.simd} is false. Within one JVM, equal arguments give equal bits.
 */
public final class Kernels {
  private static final Arithmetic CHOSEN =
      Boolean.parseBoolean(System.getProperty("hyper.simd", "true")) && Processor.hasSimd()
          ? simd()
          : new PlainArithmetic();

  private Kernels() {}

  /** Loaded by name, since this class is compiled without the module. */
  static Arithmetic simd() {
    try {
      return Class.forName(Kernels.class.getPackageName() + ".SimdArithmetic")
          .asSubclass(Arithmetic.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The build left out the Vector API kernels.", e);
    }
  }

  /** The dot product of two vectors of one length. For many of them, use {@link #product}. */
  public static float dot(float[] a, float[] b) {
    return CHOSEN.dot(a, b);
  }

  /** Adds {@code alpha * x} to {@code y}. */
  public static void axpy(float alpha, float[] x, float[] y) {
    CHOSEN.axpy(alpha, x, y);
  }

  /** Scales a vector to unit length in place and returns it. A zero vector stays as it is. */
  public static float[] normalize(float[] vector) {
    // In doubles, where the square of no float overflows or vanishes.
    double squares = 0;
    for (double value : vector) {
      squares += value * value;
    }
    double scale = squares > 0 ? 1 / Math.sqrt(squares) : 1;
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (vector[i] * scale);
    }
    return vector;
  }

  /** The product of a matrix, given as its rows, and a vector. */
  public static float[] times(float[][] matrix, float[] vector) {
    float[] result = new float[matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      result[i] = dot(matrix[i], vector);
    }
    return result;
  }

  /** The matrix product {@code a b}. */
  public static float[][] product(float[][] a, float[][] b) {
    float[][] out = new float[a.length][b.length == 0 ? 0 : b[0].length];
    product(a, a.length, b, out);
    return out;
  }

  /**
   * Writes the product of the first {@code rows} rows of {@code a} and the matrix {@code b} over
   * the starts of the rows of {@code out}. A row's result does not depend on the rows beside it.
   * This is the fastest kernel, above all when {@code b} has a few hundred columns.
   */
  public static void product(float[][] a, int rows, float[][] b, float[][] out) {
    if (b.length > 0) {
      CHOSEN.product(a, rows, b, out);
    }
  }

  /** A matrix's columns as rows. */
  public static float[][] transpose(float[][] matrix) {
    float[][] columns = new float[matrix.length == 0 ? 0 : matrix[0].length][matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      for (int j = 0; j < columns.length; j++) {
        columns[j][i] = matrix[i][j];
      }
    }
    return columns;
  }

  /** The first index in a range whose value reaches the bound, or else {@code to}. */
  public static int firstAtLeast(float[] values, int from, int to, float bound) {
    return CHOSEN.firstAtLeast(values, from, to, bound);
  }

  /** The first index from here on whose value reaches its own bound, or else the bounds' length. */
  public static int firstAtLeast(float[] values, int from, float[] bounds) {
    return CHOSEN.firstAtLeast(values, from, bounds);
  }

  /**
   * One gradient step of logistic regression on a tile. A cell's step is its pull, less its weight
   * times the sigmoid of its dot product. Its input, times the step, is added to its output, and
   * its output, times the step and the boost, to its input.
   */
  public static void step(Tile tile) {
    tile.fetch();
    CHOSEN.dots(tile);
    CHOSEN.steps(tile);
    CHOSEN.descend(tile);
  }
}
