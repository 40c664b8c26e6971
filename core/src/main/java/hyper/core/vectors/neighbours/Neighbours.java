package hyper.core.vectors.neighbours;

import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nearest other vectors to each vector of a set, by cosine, nearest first.
 *
 * @param ids for each vector, its neighbours' places in the set
 * @param similarities for each vector, its cosine with each of those
 */
public record Neighbours(int[][] ids, float[][] similarities) {
  /** Finds up to {@code k} neighbours of each vector. The vectors are left as they are. */
  public static Neighbours of(float[][] vectors, int k, long seed, Workers workers) {
    float[][] units = new float[vectors.length][];
    Arrays.setAll(units, i -> Kernels.normalize(vectors[i].clone()));
    float[][] columns = Kernels.transpose(units);
    int[] all = IntStream.range(0, units.length).toArray();
    Neighbours found = new Neighbours(new int[units.length][], new float[units.length][]);
    workers.forEach(
        units.length,
        i -> {
          Best best = new Best(k, i);
          best.offer(all, Kernels.product(new float[][] {units[i]}, columns)[0]);
          found.ids[i] = best.ids();
          found.similarities[i] = best.scores();
        });
    return found;
  }
}
