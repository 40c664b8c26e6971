package hyper.core.vectors.skipgram;

import hyper.core.vectors.Kernels;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the words around a word say of it: the mean of those that have a vector already. */
final class Contexts {
  private static final int WINDOW = 6;

  /** A word that occurs more often is placed well by its own trained vector. */
  private static final int OCCURRENCES = 64;

  private Contexts() {}

  /** Each word's mean context, less the mean of all, which only tells the subject of the text. */
  static Map<String, float[]> of(Tokens tokens, WordVectors known) {
    List<Entry> entries = tokens.entries();
    Map<String, float[]> byKey = known.byKey();
    float[][] vectors = entries.stream().map(e -> byKey.get(e.key())).toArray(float[][]::new);
    float[][] sums = new float[entries.size()][known.dimensions()];
    int[] seen = new int[entries.size()];
    for (int block = 0; block < tokens.blocks(); block++) {
      int[] ids = tokens.block(block);
      for (int at = 0; at < ids.length; at++) {
        if (ids[at] != Tokens.BREAK && seen[ids[at]] < OCCURRENCES) {
          seen[ids[at]]++;
          addSide(ids, at, -1, vectors, sums[ids[at]]);
          addSide(ids, at, 1, vectors, sums[ids[at]]);
        }
      }
    }
    float[] mean = new float[known.dimensions()];
    for (float[] sum : sums) {
      Kernels.axpy(1f / sums.length, Kernels.normalize(sum), mean);
    }
    Map<String, float[]> contexts = new HashMap<>();
    for (int id = 0; id < sums.length; id++) {
      if (Kernels.dot(sums[id], sums[id]) > 0) {
        Kernels.axpy(-1, mean, sums[id]);
        contexts.put(entries.get(id).key(), sums[id]);
      }
    }
    return contexts;
  }

  private static void addSide(int[] ids, int centre, int step, float[][] vectors, float[] sum) {
    for (int distance = 1; distance <= WINDOW; distance++) {
      int at = centre + step * distance;
      if (at < 0 || at >= ids.length || ids[at] == Tokens.BREAK) {
        return;
      }
      if (ids[at] != ids[centre] && vectors[ids[at]] != null) {
        Kernels.axpy((float) (WINDOW + 1 - distance) / WINDOW, vectors[ids[at]], sum);
      }
    }
  }
}
