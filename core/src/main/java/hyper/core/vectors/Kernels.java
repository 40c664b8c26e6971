package hyper.core.vectors;

/**
 * Dense arithmetic. It runs on the Vector API when the JVM has {@code jdk.incubator.vector}, unless
 * the system property {@code hyper.simd} is false. Within one JVM, equal arguments give equal bits.
 */
public final class Kernels {
  /** The number of negative samples in a step of {@link #contrast}: they all fit in registers. */
  public static final int NEGATIVES = 5;

  /** The rows of {@link #contrast} are a multiple of this long, the widest register's length. */
  public static final int ROW_MULTIPLE = 16;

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

  /**
   * One gradient step of negative sampling: draws a row of {@code inputs} and the first target
   * together, and pushes it and the other {@link #NEGATIVES} targets apart.
   *
   * @param input where the row starts in {@code inputs}
   * @param targets where the targets' rows start in {@code outputs}
   * @param length of a row, a multiple of {@link #ROW_MULTIPLE}
   * @param boost how many times the rate the input row moves at
   */
  public static void contrast(
      float[] inputs,
      int input,
      float[] outputs,
      int[] targets,
      int length,
      float rate,
      float boost) {
    CHOSEN.contrast(inputs, input, outputs, targets, length, rate, boost);
  }
}
