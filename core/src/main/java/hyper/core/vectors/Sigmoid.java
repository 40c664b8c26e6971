package hyper.core.vectors;

/** The logistic function from a table, precise enough for a gradient step. */
final class Sigmoid {
  private static final int SIZE = 1024;
  private static final float STEPS_PER_UNIT = 64;
  private static final float[] TABLE = new float[SIZE];

  static {
    for (int i = 0; i < SIZE; i++) {
      TABLE[i] = (float) (1 / (1 + Math.exp((SIZE / 2f - i - 0.5) / STEPS_PER_UNIT)));
    }
  }

  private Sigmoid() {}

  static float of(float x) {
    return TABLE[Math.max(0, Math.min(SIZE - 1, (int) (x * STEPS_PER_UNIT + SIZE / 2f)))];
  }
}
