package hyper.core.taxonomy;

import hyper.core.graph.Links;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Dijkstra's algorithm from one term, on arrays since it runs for every term. Each path that was
 * the best so far to its last term gets a number. Of equal scores, the shorter path is the better.
 * Of paths that are alike up to their last edges, that with the preferred first edge is, so that
 * the numbers of the terms decide nothing.
 */
final class BestPaths {
  static final int NONE = -1;

  private static final int SPREAD = 0x9E3779B9;
  private static final int ROOM = 16;

  private final int start;
  private final Links refused;
  private final Links preferred;
  private final float minScore;

  /** The lower, the better: the score's bits, inverted, above the depth. */
  private long[] ranks = new long[ROOM];

  private int[] terms = new int[ROOM];
  private int[] previous = new int[ROOM];
  private int[] firsts = new int[ROOM];
  private int paths;

  /** A hash table by last term, of one more than the best path's number. */
  private int[] best = new int[2 * ROOM];

  private int[] heap = new int[ROOM];
  private int pending;
  private int[] settled = new int[ROOM];
  private int size;

  BestPaths(
      int start,
      IntFunction<Links> edges,
      Links refused,
      Links preferred,
      float minScore,
      int maxDepth) {
    this.preferred = preferred;
    this.start = start;
    this.refused = refused;
    this.minScore = minScore;
    extend(NONE, 1, 1, edges.apply(start));
    while (pending > 0) {
      int path = pop();
      if (best[slot(terms[path])] == path + 1) {
        settled[size++] = path;
        if (depth(path) < maxDepth) {
          extend(path, score(path), depth(path) + 1, edges.apply(terms[path]));
        }
      }
    }
  }

  /** How many terms were reached. */
  int size() {
    return size;
  }

  /** The number of the path to the term that is so far from the best. */
  int path(int place) {
    return settled[place];
  }

  /** More than any path's number. */
  int paths() {
    return paths;
  }

  int term(int path) {
    return terms[path];
  }

  float score(int path) {
    return Float.intBitsToFloat(Integer.MAX_VALUE - (int) (ranks[path] >>> Integer.SIZE));
  }

  int depth(int path) {
    return (int) ranks[path];
  }

  /** The path without its last edge, or {@link #NONE}. */
  int previous(int path) {
    return previous[path];
  }

  /** The direct hypernym with which the path starts. */
  int first(int path) {
    return firsts[path];
  }

  private void extend(int from, float soFar, int depth, Links next) {
    for (int i = 0; i < next.size(); i++) {
      int target = next.target(i);
      float score = Math.abs(soFar * next.value(i));
      if (score >= minScore && target != start && !refused.contains(target)) {
        long rank =
            (long) (Integer.MAX_VALUE - Float.floatToRawIntBits(score)) << Integer.SIZE | depth;
        int known = best[slot(target)] - 1;
        if (known == NONE
            || rank < ranks[known]
            || (rank == ranks[known] && winsTie(from, previous[known]))) {
          add(from, target, rank);
        }
      }
    }
  }

  private boolean winsTie(int path, int rival) {
    return ranks[path] == ranks[rival]
        && preferred.valueOf(firsts[path]) > preferred.valueOf(firsts[rival]);
  }

  private void add(int from, int target, long rank) {
    if (paths == terms.length) {
      grow();
    }
    int path = paths++;
    ranks[path] = rank;
    terms[path] = target;
    previous[path] = from;
    firsts[path] = from == NONE ? target : firsts[from];
    best[slot(target)] = path + 1;
    int at = pending++;
    for (; at > 0 && ranks[heap[(at - 1) / 2]] > rank; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = path;
  }

  private int pop() {
    int top = heap[0];
    int last = heap[--pending];
    int at = 0;
    for (int child = 1; child < pending; child = 2 * at + 1) {
      child += child + 1 < pending && ranks[heap[child + 1]] < ranks[heap[child]] ? 1 : 0;
      if (ranks[heap[child]] >= ranks[last]) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return top;
  }

  private int slot(int term) {
    int mask = best.length - 1;
    int slot = (term * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
    while (best[slot] != 0 && terms[best[slot] - 1] != term) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int room = 4 * paths;
    ranks = Arrays.copyOf(ranks, room);
    terms = Arrays.copyOf(terms, room);
    previous = Arrays.copyOf(previous, room);
    firsts = Arrays.copyOf(firsts, room);
    heap = Arrays.copyOf(heap, room);
    settled = Arrays.copyOf(settled, room);
    best = new int[2 * room];
    for (int path = 0; path < paths; path++) {
      best[slot(terms[path])] = path + 1;
    }
  }
}
