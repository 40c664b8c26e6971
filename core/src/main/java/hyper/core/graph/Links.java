package hyper.core.graph;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One term's links of one kind, each target once, in the order of the targets' numbers. */
public final class Links {
  public static final Links NONE = new Links(new long[0]);

  /** Each is a target above its value's bits, so that a primitive sort orders them. */
  private final long[] links;

  private final int start;
  private final int end;

  Links(long[] links, int start, int end) {
    this.links = links;
    this.start = start;
    this.end = end;
  }

  private Links(long[] links) {
    this(links, 0, links.length);
  }

  static long pack(int target, float value) {
    return (long) target << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
  }

  static int targetIn(long link) {
    return (int) (link >> Integer.SIZE);
  }

  static float valueIn(long link) {
    return Float.intBitsToFloat((int) link);
  }

  void copyTo(long[] other, int at) {
    System.arraycopy(links, start, other, at, size());
  }

  public int size() {
    return end - start;
  }

  public int target(int index) {
    return targetIn(links[start + index]);
  }

  public float value(int index) {
    return valueIn(links[start + index]);
  }

  public IntStream targets() {
    return IntStream.range(0, size()).map(this::target);
  }

  public boolean contains(int target) {
    return indexOf(target) >= 0;
  }

  /** The value of the link to this target, or 0 if there is none. */
  public float valueOf(int target) {
    int index = indexOf(target);
    return index < 0 ? 0 : value(index);
  }

  private int indexOf(int target) {
    int found = Arrays.binarySearch(links, start, end, pack(target, 0));
    int at = found < 0 ? -found - 1 : found;
    return at < end && targetIn(links[at]) == target ? at - start : -1;
  }

  /** The sum of the values. */
  public double total() {
    double total = 0;
    for (int i = 0; i < size(); i++) {
      total += value(i);
    }
    return total;
  }

  /** The largest value, or 0 if there is none. */
  public float max() {
    float max = 0;
    for (int i = 0; i < size(); i++) {
      max = Math.max(max, value(i));
    }
    return max;
  }

  /**
   * The links of at least some value, and of those the {@code count} largest. Ties go by key, so
   * that every view of a graph keeps the same ones.
   */
  public Links strongest(int count, double least, EvidenceGraph graph) {
    int reaching = 0;
    while (reaching < size() && value(reaching) >= least) {
      reaching++;
    }
    return reaching == size() && size() <= count ? this : choose(count, least, graph);
  }

  /** It does not rely on the order of the links. */
  private Links choose(int count, double least, EvidenceGraph graph) {
    long[] kept = new long[Math.min(count, size())];
    int size = 0;
    for (int i = start; i < end; i++) {
      long link = links[i];
      if (valueIn(link) >= least) {
        int at = size;
        while (at > 0 && precedes(link, kept[at - 1], graph)) {
          at--;
        }
        if (at < kept.length) {
          size = Math.min(size + 1, kept.length);
          System.arraycopy(kept, at, kept, at + 1, size - 1 - at);
          kept[at] = link;
        }
      }
    }
    return sorted(size == kept.length ? kept : Arrays.copyOf(kept, size));
  }

  private static boolean precedes(long a, long b, EvidenceGraph graph) {
    return valueIn(a) == valueIn(b)
        ? graph.key(targetIn(a)).compareTo(graph.key(targetIn(b))) < 0
        : valueIn(a) > valueIn(b);
  }

  private static Links sorted(long[] links) {
    Arrays.sort(links);
    return links.length == 0 ? NONE : new Links(links);
  }

  /** The same targets, with every value multiplied. */
  public Links times(double factor) {
    long[] scaled = new long[size()];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = pack(target(i), (float) (value(i) * factor));
    }
    return new Links(scaled);
  }

  /**
   * Adds up values by target. Every score makes several, and whether a target is new is chance, so
   * this is a hash table of its own that does not branch on it.
   */
  public static final class Sum {
    private static final int SPREAD = 0x9E3779B9;

    /** Each target's place, counted from 1. A free slot holds 0. */
    private int[] slots;

    /** Place 0 holds the target that is being sought, so a search ends at a free slot too. */
    private int[] targets;

    private double[] sums;
    private int size;

    public Sum() {
      this(4);
    }

    /** A sum with room for so many targets before it grows. */
    public Sum(int expected) {
      targets = new int[expected + 2];
      sums = new double[targets.length];
      slots = new int[4 * Integer.highestOneBit(targets.length)];
    }

    public Sum add(int target, double value) {
      int place = claim(target);
      sums[place] += value;
      return this;
    }

    /** Lifts the target's value to this one, if it is lower. */
    public Sum raise(int target, double value) {
      int place = claim(target);
      sums[place] = Math.max(value, sums[place]);
      return this;
    }

    public int size() {
      return size;
    }

    /** The targets are in the order in which they came. */
    public int target(int index) {
      return targets[index + 1];
    }

    public float value(int index) {
      return (float) sums[index + 1];
    }

    /** As {@link Links#total}. */
    public double total() {
      double total = 0;
      for (int i = 0; i < size; i++) {
        total += value(i);
      }
      return total;
    }

    public Links build() {
      return sorted(packed());
    }

    /** As {@link Links#strongest}, without ordering those that it drops. */
    public Links strongest(int count, double least, EvidenceGraph graph) {
      return new Links(packed()).choose(count, least, graph);
    }

    private long[] packed() {
      long[] links = new long[size];
      for (int i = 0; i < size; i++) {
        links[i] = pack(target(i), value(i));
      }
      return links;
    }

    private int claim(int target) {
      if (size + 1 == targets.length) {
        grow();
      }
      int slot = find(target);
      int isNew = (slots[slot] - 1) >>> (Integer.SIZE - 1);
      size += isNew;
      int place = slots[slot] | (size & -isNew);
      slots[slot] = place;
      targets[place] = target;
      return place;
    }

    private int find(int target) {
      int mask = slots.length - 1;
      int slot = (target * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
      targets[0] = target;
      while (targets[slots[slot]] != target) {
        slot = (slot + 1) & mask;
      }
      return slot;
    }

    private void grow() {
      targets = Arrays.copyOf(targets, 4 * targets.length);
      sums = Arrays.copyOf(sums, targets.length);
      slots = new int[4 * slots.length];
      for (int place = 1; place <= size; place++) {
        slots[find(targets[place])] = place;
      }
    }
  }
}
