package hyper.core.vectors.neighbours;

import hyper.core.vectors.Kernels;
import java.util.Arrays;

/** Some of the vectors, as the columns of a matrix, so that one product scores many queries. */
record Cell(int[] ids, float[][] columns) {
  static Cell of(int[] ids, float[][] vectors) {
    return new Cell(ids, Kernels.transpose(rows(ids, vectors)));
  }

  static float[][] rows(int[] ids, float[][] vectors) {
    float[][] rows = new float[ids.length][];
    Arrays.setAll(rows, i -> vectors[ids[i]]);
    return rows;
  }

  /** Receives one query's score for each member. The array is only lent. */
  interface Scores {
    void of(int query, float[] scores);
  }

  /**
   * Scores every member for each chosen query.
   *
   * @param scratch rows at least as long as this cell
   */
  void scan(int[] chosen, float[][] queries, float[][] scratch, Scores receiver) {
    float[][] batch = new float[scratch.length][];
    for (int from = 0; from < chosen.length; from += batch.length) {
      int rows = Math.min(batch.length, chosen.length - from);
      for (int i = 0; i < rows; i++) {
        batch[i] = queries[chosen[from + i]];
      }
      Kernels.product(batch, rows, columns, scratch);
      for (int i = 0; i < rows; i++) {
        receiver.of(chosen[from + i], scratch[i]);
      }
    }
  }
}
