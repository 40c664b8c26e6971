package hyper.core.catalogue.placing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sum for each node, of which few are not 0. It is cleared and used again, by one thread. */
final class Sums {
  private final float[] sums;
  private final boolean[] used;
  private final int[] nodes;
  private int size;

  Sums(int limit) {
    sums = new float[limit];
    used = new boolean[limit];
    nodes = new int[limit];
  }

  /** How many nodes have been added to. */
  int size() {
    return size;
  }

  /** One of those nodes, in the order in which they came. */
  int node(int index) {
    return nodes[index];
  }

  float of(int node) {
    return sums[node];
  }

  void add(int node, float amount) {
    if (!used[node]) {
      used[node] = true;
      nodes[size++] = node;
    }
    sums[node] += amount;
  }

  /** Adds a row of {@link Weights}. */
  void add(float @Nullable [] row, float factor) {
    for (int at = 0; row != null && at < row.length; at += Weights.STRIDE) {
      add((int) row[at], factor * row[at + 1]);
    }
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      sums[nodes[i]] = 0;
      used[nodes[i]] = false;
    }
    size = 0;
  }

  /** At most so many nodes below the limit whose sums are above 0, the largest sum first. */
  int[] largest(int count, int limit) {
    int[] best = new int[count + 1];
    int found = 0;
    for (int i = 0; i < size; i++) {
      int node = nodes[i];
      if (node < limit && sums[node] > 0) {
        int place = found;
        for (; place > 0 && sums[best[place - 1]] < sums[node]; place--) {
          best[place] = best[place - 1];
        }
        best[place] = node;
        found = Math.min(count, found + 1);
      }
    }
    return Arrays.copyOf(best, found);
  }
}
