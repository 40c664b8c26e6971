package hyper.core.fusion.vectors;

/**
 * A pair as one vector: v(y), which tells classes from topics, and v(x) ⊙ v(y), which tells in what
 * respects the two are alike.
 */
public final class PairVector {
  private PairVector() {}

  /** The entries, each about as large as those of a unit vector. */
  public static float[] of(float[] hyponym, float[] hypernym) {
    int length = hypernym.length;
    float scale = (float) Math.sqrt(length);
    float[] pair = new float[2 * length];
    System.arraycopy(hypernym, 0, pair, 0, length);
    for (int i = 0; i < hyponym.length; i++) {
      pair[length + i] = scale * hyponym[i] * hypernym[i];
    }
    return pair;
  }
}
