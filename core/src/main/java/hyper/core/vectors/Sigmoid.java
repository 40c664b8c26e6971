package hyper.core.vectors;

/**
 * The logistic function in steps that registers can take side by side, to within 0.001: e to the x
 * is the 64th power of the first three terms of the series for e to the x/64.
 */
final class Sigmoid {
  static final float SCALE = 1f / 64;

  /** Beyond this, after scaling, the function is flat and the series is no good. */
  static final float LIMIT = 12 * SCALE;

  private static final int SQUARINGS = 6;

  private Sigmoid() {}

  static float of(float value) {
    float x = Math.max(-LIMIT, Math.min(LIMIT, -value * SCALE));
    float power = 1 + x * (1 + x / 2);
    for (int i = 0; i < SQUARINGS; i++) {
      power *= power;
    }
    return 1 / (1 + power);
  }
}
