package hyper.core.vectors.neighbours;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.vectors.KMeans;
import hyper.core.vectors.Kernels;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Unit vectors sorted into cells around k-means centroids. A query probes the cells whose centroids
 * are nearest to it; probing them all is an exact search. A cosine serves both its vectors, so a
 * pair is found if either probes the other's cell.
 */
final class InvertedFile {
  private static final int SAMPLE_PER_CELL = 64;
  private static final int ITERATIONS = 8;
  private static final int BATCH = 32;

  /** So many queries share each trip to memory for a cell. */
  private static final int CHUNK = 1024;

  private final float[][] units;
  private final int[] cellOf;
  private final List<Cell> cells;
  private final Cell centroids;
  private final int widest;

  InvertedFile(float[][] units, long seed, Workers workers) {
    this.units = units;
    int wanted = (int) Math.ceil(Math.sqrt(units.length));
    float[][] sample = KMeans.sample(units, SAMPLE_PER_CELL * wanted, new Lots(seed));
    float[][] means = KMeans.fit(sample, wanted, ITERATIONS, seed, workers).centroids();
    Arrays.stream(means).forEach(Kernels::normalize);
    centroids = Cell.of(IntStream.range(0, means.length).toArray(), means);
    cellOf = KMeans.assign(units, means, workers);
    IntArrayList[] members = emptyLists(means.length);
    for (int id = 0; id < units.length; id++) {
      members[cellOf[id]].add(id);
    }
    cells = workers.map(means.length, cell -> Cell.of(members[cell].toArray(), units));
    widest = Arrays.stream(members).mapToInt(IntArrayList::size).reduce(means.length, Math::max);
  }

  private static IntArrayList[] emptyLists(int count) {
    IntArrayList[] lists = new IntArrayList[count];
    Arrays.setAll(lists, i -> new IntArrayList());
    return lists;
  }

  int cellCount() {
    return cells.size();
  }

  /** All ids, cell by cell. Queries that are close in this order probe much the same cells. */
  int[] idsByCell() {
    return cells.stream().flatMapToInt(cell -> Arrays.stream(cell.ids())).toArray();
  }

  /** How many probes it takes for one vector to reach the cell of another. */
  int depth(int from, int to) {
    float[] cosines = Kernels.product(new float[][] {units[from]}, centroids.columns())[0];
    int depth = 0;
    for (float cosine : cosines) {
      depth += cosine >= cosines[cellOf[to]] ? 1 : 0;
    }
    return depth;
  }

  /** The true best {@code k} others of each of these vectors. */
  Best[] searchAll(int[] ids, int k) {
    Best[] lists = new Best[ids.length];
    Arrays.setAll(lists, query -> new Best(k, ids[query]));
    int[] all = IntStream.range(0, ids.length).toArray();
    float[][] queries = Cell.rows(ids, units);
    float[][] scratch = new float[BATCH][widest];
    for (Cell cell : cells) {
      cell.scan(all, queries, scratch, (query, scores) -> lists[query].offer(cell.ids(), scores));
    }
    return lists;
  }

  /** The best {@code k} others of every vector, when each makes this many probes. */
  Best[] join(int k, int probes, Workers workers) {
    Best[] lists = new Best[units.length];
    // Starting with its own cell fills a list with scores that few others reach.
    List<float[]> bounds = workers.map(cells.size(), cell -> start(cells.get(cell), k, lists));
    int[] order = idsByCell();
    workers.forEach(
        (order.length + CHUNK - 1) / CHUNK,
        chunk -> {
          int end = Math.min(order.length, (chunk + 1) * CHUNK);
          IntArrayList[] visitors = visitors(Arrays.copyOfRange(order, chunk * CHUNK, end), probes);
          float[][] scratch = new float[BATCH][widest];
          for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            float[] least = bounds.get(i);
            cell.scan(
                visitors[i].toArray(),
                units,
                scratch,
                (id, scores) -> offerBothWays(id, cell.ids(), scores, least, lists));
          }
        });
    return lists;
  }

  /** Makes the lists of a cell's members from each other, and returns their bounds. */
  private float[] start(Cell cell, int k, Best[] lists) {
    int[] ids = cell.ids();
    Arrays.stream(ids).forEach(id -> lists[id] = new Best(k, id));
    cell.scan(
        ids, units, new float[BATCH][ids.length], (id, scores) -> lists[id].offer(ids, scores));
    float[] bounds = new float[ids.length];
    for (int i = 0; i < ids.length; i++) {
      bounds[i] = lists[ids[i]].bound();
    }
    return bounds;
  }

  /** For each cell, those of these vectors that probe it from outside. */
  private IntArrayList[] visitors(int[] ids, int probes) {
    IntArrayList[] visitors = emptyLists(cells.size());
    centroids.scan(
        ids,
        units,
        new float[BATCH][cells.size()],
        (id, cosines) -> {
          Best nearest = new Best(probes, -1);
          nearest.offer(centroids.ids(), cosines);
          for (int cell : nearest.ids()) {
            if (cell != cellOf[id]) {
              visitors[cell].add(id);
            }
          }
        });
    return visitors;
  }

  /**
   * The bounds are copies, side by side. One that is out of date is too low, and costs an offer.
   */
  private static void offerBothWays(
      int id, int[] members, float[] scores, float[] bounds, Best[] lists) {
    lists[id].offer(members, scores);
    int i = Kernels.firstAtLeast(scores, 0, bounds);
    for (; i < members.length; i = Kernels.firstAtLeast(scores, i + 1, bounds)) {
      Best member = lists[members[i]];
      member.offer(id, scores[i]);
      bounds[i] = member.bound();
    }
  }
}
