package hyper.core.vectors.neighbours;

import hyper.core.vectors.Kernels;
import java.util.Arrays;

/** The highest scores offered so far, in order. Ties go to the lower id, whichever came first. */
final class Best {
  private final int[] ids;
  private final float[] scores;
  private final int self;
  private int size;

  /** Keeps up to {@code capacity} ids, never {@code self}. */
  Best(int capacity, int self) {
    this.ids = new int[capacity];
    this.scores = new float[capacity];
    this.self = self;
  }

  /** Offers each candidate with the score at its index. */
  void offer(int[] candidates, float[] offered) {
    int end = candidates.length;
    int i = Kernels.firstAtLeast(offered, 0, end, bound());
    for (; i < end; i = Kernels.firstAtLeast(offered, i + 1, end, bound())) {
      offer(candidates[i], offered[i]);
    }
  }

  private float bound() {
    return size < ids.length ? Float.NEGATIVE_INFINITY : scores[size - 1];
  }

  private void offer(int id, float score) {
    if (id == self || (size == ids.length && !beats(id, score, size - 1))) {
      return;
    }
    int at = size < ids.length ? size++ : size - 1;
    for (; at > 0 && beats(id, score, at - 1); at--) {
      ids[at] = ids[at - 1];
      scores[at] = scores[at - 1];
    }
    ids[at] = id;
    scores[at] = score;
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
