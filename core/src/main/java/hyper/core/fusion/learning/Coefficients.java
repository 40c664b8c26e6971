package hyper.core.fusion.learning;

import com.carrotsearch.hppc.LongFloatHashMap;
import java.util.Arrays;
import java.util.Map;

/** The weights of a logistic model, by feature. A feature without one adds nothing. */
public final class Coefficients {
  private static final int HALF = Feature.HASH_BITS / 2;

  private static final int TAG_SHIFT = Feature.HASH_BITS - Integer.SIZE;

  private final LongFloatHashMap weights;

  /**
   * The same weights for scoring, which looks up hundreds for a pair. A slot holds the top of a
   * hash above its weight, and is found by the bottom, so that a look-up reads one cache line.
   */
  private final long[] slots;

  private Coefficients(LongFloatHashMap weights) {
    this.weights = weights;
    slots = new long[4 * Integer.highestOneBit(weights.size() + 1)];
    for (long hash : hashes()) {
      slots[slot(hash)] =
          (long) tag(hash) << Integer.SIZE
              | Integer.toUnsignedLong(Float.floatToRawIntBits(weights.get(hash)));
    }
  }

  public static Coefficients of(Map<Feature, Float> weights) {
    LongFloatHashMap byHash = new LongFloatHashMap();
    weights.forEach((feature, weight) -> byHash.put(feature.hash(), weight));
    return new Coefficients(byHash);
  }

  /** The coefficients that {@link #toArray} gave. */
  public static Coefficients of(float[] stored) {
    LongFloatHashMap byHash = new LongFloatHashMap();
    for (int i = 0; i < stored.length; i += 3) {
      byHash.put((long) stored[i] << HALF | (long) stored[i + 1], stored[i + 2]);
    }
    return new Coefficients(byHash);
  }

  private long[] hashes() {
    long[] hashes = weights.keys().toArray();
    Arrays.sort(hashes);
    return hashes;
  }

  /** The slot of a hash, or else the empty one, whose weight is 0, at which the search ends. */
  private int slot(long hash) {
    int slot = (int) hash & (slots.length - 1);
    while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != tag(hash)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static int tag(long hash) {
    return (int) (hash >>> TAG_SHIFT);
  }

  /** Each feature's hash, in two halves, and its weight. */
  public float[] toArray() {
    long[] hashes = hashes();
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
      shares[signal.ordinal()] +=
          value * Float.intBitsToFloat((int) slots[slot(Feature.hash(name, first, second))]);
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
