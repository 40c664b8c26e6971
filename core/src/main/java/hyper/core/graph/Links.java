package hyper.core.graph;

import java.util.Arrays;

/** One term's links of one kind, each target once, in the order of the targets' numbers. */
public final class Links {
  public static final Links NONE = new Links(new int[0], new float[0], 0, 0);

  private final int[] targets;
  private final float[] values;
  private final int start;
  private final int end;

  Links(int[] targets, float[] values, int start, int end) {
    this.targets = targets;
    this.values = values;
    this.start = start;
    this.end = end;
  }

  public int size() {
    return end - start;
  }

  public int target(int index) {
    return targets[start + index];
  }

  public float value(int index) {
    return values[start + index];
  }

  public boolean contains(int target) {
    return Arrays.binarySearch(targets, start, end, target) >= 0;
  }

  /** The value of the link to this target, or 0 if there is none. */
  public float valueOf(int target) {
    int at = Arrays.binarySearch(targets, start, end, target);
    return at < 0 ? 0 : values[at];
  }

  /** The sum of the values. */
  public double total() {
    double total = 0;
    for (int i = start; i < end; i++) {
      total += values[i];
    }
    return total;
  }

  /** The largest value, or 0 if there is none. */
  public float max() {
    float max = 0;
    for (int i = start; i < end; i++) {
      max = Math.max(max, values[i]);
    }
    return max;
  }

  /**
   * The links of at least some value, and of those the {@code count} largest. Ties go by key, so
   * that every view of a graph keeps the same ones.
   */
  public Links strongest(int count, double least, EvidenceGraph graph) {
    int[] kept = new int[Math.min(count, size())];
    int size = 0;
    for (int i = start; i < end; i++) {
      int at = size;
      while (values[i] >= least && at > 0 && precedes(i, kept[at - 1], graph)) {
        at--;
      }
      if (values[i] >= least && at < kept.length) {
        size = Math.min(size + 1, kept.length);
        System.arraycopy(kept, at, kept, at + 1, size - 1 - at);
        kept[at] = i;
      }
    }
    if (size == size()) {
      return this;
    }
    Arrays.sort(kept, 0, size);
    int[] keptTargets = new int[size];
    float[] keptValues = new float[size];
    for (int i = 0; i < size; i++) {
      keptTargets[i] = targets[kept[i]];
      keptValues[i] = values[kept[i]];
    }
    return new Links(keptTargets, keptValues, 0, size);
  }

  private boolean precedes(int a, int b, EvidenceGraph graph) {
    return values[a] == values[b]
        ? graph.key(targets[a]).compareTo(graph.key(targets[b])) < 0
        : values[a] > values[b];
  }

  /** The same targets, with every value multiplied. */
  public Links times(double factor) {
    float[] scaled = new float[size()];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = (float) (value(i) * factor);
    }
    return new Links(Arrays.copyOfRange(targets, start, end), scaled, 0, scaled.length);
  }

  /** Adds up values by target. Every score makes several, so this is a hash table of its own. */
  public static final class Sum {
    private static final int FREE = 0;
    private static final int SPREAD = 0x9E3779B9;

    /** Each slot holds one more than its target. */
    private int[] slots;

    private double[] sums;
    private int[] seen;
    private int size;

    public Sum() {
      this(4);
    }

    /** A sum with room for so many targets before it grows. */
    public Sum(int expected) {
      seen = new int[2 * Integer.highestOneBit(Math.max(2, expected) - 1)];
      slots = new int[2 * seen.length];
      sums = new double[slots.length];
    }

    public Sum add(int target, double value) {
      int slot = claim(target);
      sums[slot] += value;
      return this;
    }

    /** Lifts the target's value to this one, if it is lower. */
    public Sum raise(int target, double value) {
      int slot = claim(target);
      sums[slot] = Math.max(value, sums[slot]);
      return this;
    }

    public Links build() {
      if (size == 0) {
        return NONE;
      }
      int[] targets = Arrays.copyOf(seen, size);
      Arrays.sort(targets);
      float[] values = new float[size];
      for (int i = 0; i < size; i++) {
        values[i] = (float) sums[find(targets[i])];
      }
      return new Links(targets, values, 0, size);
    }

    private int claim(int target) {
      int slot = find(target);
      if (slots[slot] == FREE) {
        if (size == seen.length) {
          grow();
          slot = find(target);
        }
        slots[slot] = target + 1;
        seen[size++] = target;
      }
      return slot;
    }

    private int find(int target) {
      int mask = slots.length - 1;
      int slot = (target * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
      while (slots[slot] != FREE && slots[slot] != target + 1) {
        slot = (slot + 1) & mask;
      }
      return slot;
    }

    private void grow() {
      Sum larger = new Sum(4 * size);
      for (int i = 0; i < size; i++) {
        larger.add(seen[i], sums[find(seen[i])]);
      }
      slots = larger.slots;
      sums = larger.sums;
      seen = larger.seen;
    }
  }
}
