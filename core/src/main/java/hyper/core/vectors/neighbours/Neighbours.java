package hyper.core.vectors.neighbours;

import hyper.core.HyperException;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nearest other vectors to each vector of a set, by cosine, nearest first.
 *
 * <p>A small set is searched exactly. In a large one, a sample is searched exactly first, to learn
 * how many cells of an {@link InvertedFile} hold nearly all true neighbours. So vectors with little
 * structure cost time, not recall. The result is the same at any concurrency.
 *
 * @param ids for each vector, its neighbours' places in the set
 * @param similarities for each vector, its cosine with each of those
 */
public record Neighbours(int[][] ids, float[][] similarities) {
  private static final int EXACT_UP_TO = 10_000;

  /** Far enough above the promised 0.95 to cover the sample's error. */
  private static final double SAMPLE_RECALL = 0.97;

  private static final int SAMPLE = 512;
  private static final int SAMPLE_CHUNK = 32;

  /**
   * Finds up to {@code k} neighbours of each vector. The vectors are left as they are. One without
   * a direction (all zero, or not finite) has no neighbours and is no other's neighbour.
   */
  public static Neighbours of(float[][] vectors, int k, long seed, Workers workers) {
    requireOneLength(vectors);
    Neighbours found = new Neighbours(new int[vectors.length][0], new float[vectors.length][0]);
    int[] places =
        IntStream.range(0, vectors.length).filter(i -> hasDirection(vectors[i])).toArray();
    int wanted = Math.min(k, places.length - 1);
    if (wanted <= 0) {
      return found;
    }
    float[][] units = new float[places.length][];
    workers.forEach(units.length, i -> units[i] = Kernels.normalize(vectors[places[i]].clone()));
    InvertedFile index = new InvertedFile(units, seed, workers);
    int probes = units.length <= EXACT_UP_TO ? index.cellCount() : probes(index, wanted, workers);
    Best[] lists = index.join(wanted, probes, workers);
    workers.forEach(lists.length, i -> found.set(places[i], lists[i], places));
    return found;
  }

  private void set(int place, Best best, int[] places) {
    ids[place] = best.ids();
    similarities[place] = best.scores();
    for (int i = 0; i < ids[place].length; i++) {
      ids[place][i] = places[ids[place][i]];
      // Rounding can carry the cosine of equal vectors past 1.
      similarities[place][i] = Math.max(-1, Math.min(1, similarities[place][i]));
    }
  }

  /** The fewest probes with which a sample from all over the index finds enough true neighbours. */
  private static int probes(InvertedFile index, int k, Workers workers) {
    int[] order = index.idsByCell();
    int[] depths =
        workers
            .map(
                SAMPLE / SAMPLE_CHUNK,
                chunk -> {
                  int[] sample = new int[SAMPLE_CHUNK];
                  Arrays.setAll(
                      sample,
                      i ->
                          order[(int) ((long) order.length * (chunk * SAMPLE_CHUNK + i) / SAMPLE)]);
                  return depths(index, sample, k);
                })
            .stream()
            .flatMapToInt(Arrays::stream)
            .sorted()
            .toArray();
    return depths[(int) (SAMPLE_RECALL * depths.length)];
  }

  /** For each true neighbour of each query, the number of probes that finds the pair. */
  private static int[] depths(InvertedFile index, int[] queries, int k) {
    Best[] truth = index.searchAll(queries, k);
    IntStream.Builder depths = IntStream.builder();
    for (int i = 0; i < queries.length; i++) {
      for (int neighbour : truth[i].ids()) {
        depths.add(
            Math.min(index.depth(queries[i], neighbour), index.depth(neighbour, queries[i])));
      }
    }
    return depths.build().toArray();
  }

  private static boolean hasDirection(float[] vector) {
    boolean zero = true;
    for (float value : vector) {
      if (!Float.isFinite(value)) {
        return false;
      }
      zero &= value == 0;
    }
    return !zero;
  }

  private static void requireOneLength(float[][] vectors) {
    for (float[] vector : vectors) {
      if (vector.length != vectors[0].length) {
        throw new HyperException(
            "Vectors of "
                + vectors[0].length
                + " and of "
                + vector.length
                + " dimensions cannot be compared: load a language's vectors from one model.");
      }
    }
  }
}
