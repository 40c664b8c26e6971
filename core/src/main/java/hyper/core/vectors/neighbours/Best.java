package hyper.core.vectors.neighbours;

import hyper.core.vectors.Kernels;
import java.util.Arrays;

/**
 * The highest scores offered so far, in order. Ties go to the lower id, whichever came first, so
 * threads may offer in any order. An id may be offered again, with the same score.
 */
final class Best {
  private final int[] ids;
  private final float[] scores;
  private final int self;
  private int size;
  private volatile float bound = Float.NEGATIVE_INFINITY;

  /** Keeps up to {@code capacity} ids, never {@code self}. */
  Best(int capacity, int self) {
    this.ids = new int[capacity];
    this.scores = new float[capacity];
    this.self = self;
  }

  /** Offers each candidate with the score at its index. */
  void offer(int[] candidates, float[] offered) {
    int end = candidates.length;
    int i = Kernels.firstAtLeast(offered, 0, end, bound);
    for (; i < end; i = Kernels.firstAtLeast(offered, i + 1, end, bound)) {
      offer(candidates[i], offered[i]);
    }
  }

  /** No lower score can get in. */
  float bound() {
    return bound;
  }

  synchronized void offer(int id, float score) {
    int at = size;
    while (at > 0 && beats(id, score, at - 1)) {
      at--;
    }
    if (id == self || at == ids.length || (at > 0 && ids[at - 1] == id)) {
      return;
    }
    size = Math.min(size + 1, ids.length);
    for (int i = size - 1; i > at; i--) {
      ids[i] = ids[i - 1];
      scores[i] = scores[i - 1];
    }
    ids[at] = id;
    scores[at] = score;
    if (size == ids.length) {
      bound = scores[size - 1];
    }
  }

  private boolean beats(int id, float score, int rank) {
    return score > scores[rank] || (score == scores[rank] && id < ids[rank]);
  }

  int[] ids() {
    return Arrays.copyOf(ids, size);
  }

  float[] scores() {
    return Arrays.copyOf(scores, size);
  }
}
