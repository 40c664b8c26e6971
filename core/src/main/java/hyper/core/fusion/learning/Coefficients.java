package hyper.core.fusion.learning;

import com.carrotsearch.hppc.LongFloatHashMap;
import java.util.Arrays;
import java.util.Map;

/** The weights of a logistic model, by feature. A feature without one adds nothing. */
public final class Coefficients {
  private static final int HALF = Feature.HASH_BITS / 2;

  private final LongFloatHashMap weights = new LongFloatHashMap();

  private Coefficients() {}

  public static Coefficients of(Map<Feature, Float> weights) {
    Coefficients coefficients = new Coefficients();
    weights.forEach((feature, weight) -> coefficients.weights.put(feature.hash(), weight));
    return coefficients;
  }

  /** The coefficients that {@link #toArray} gave. */
  public static Coefficients of(float[] stored) {
    Coefficients coefficients = new Coefficients();
    for (int i = 0; i < stored.length; i += 3) {
      coefficients.weights.put((long) stored[i] << HALF | (long) stored[i + 1], stored[i + 2]);
    }
    return coefficients;
  }

  /** Each feature's hash, in two halves, and its weight. */
  public float[] toArray() {
    long[] hashes = weights.keys().toArray();
    Arrays.sort(hashes);
    float[] stored = new float[3 * hashes.length];
    for (int i = 0; i < hashes.length; i++) {
      stored[3 * i] = (float) (hashes[i] >>> HALF);
      stored[3 * i + 1] = (float) (hashes[i] & ((1 << HALF) - 1));
      stored[3 * i + 2] = weights.get(hashes[i]);
    }
    return stored;
  }

  public boolean isEmpty() {
    return weights.isEmpty();
  }

  /** A fresh sum under these weights. */
  public Odds odds() {
    return new Odds();
  }

  /** The log-odds of one pair, added up by signal as its features arrive. */
  public final class Odds implements Features {
    private static final int SIGNALS = Signal.values().length;

    private final double[] shares = new double[SIGNALS];

    private Odds() {}

    @Override
    public void add(Signal signal, String name, String first, String second, double value) {
      shares[signal.ordinal()] += value * weights.get(Feature.hash(name, first, second));
    }

    public double share(Signal signal) {
      return shares[signal.ordinal()];
    }

    public double total() {
      double total = 0;
      for (double share : shares) {
        total += share;
      }
      return total;
    }
  }
}
