package hyper.core.vectors.neighbours;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.vectors.KMeans;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Unit vectors sorted into cells around k-means centroids. A query probes the cells whose centroids
 * are nearest to it; probing them all is an exact search.
 */
final class InvertedFile {
  private static final int SAMPLE_PER_CELL = 64;
  private static final int ITERATIONS = 8;
  private static final int BATCH = 16;

  private final float[][] units;
  private final int[] cellOf;
  private final List<Cell> cells;
  private final Cell centroids;
  private final int widest;

  InvertedFile(float[][] units, SplittableRandom random, Workers workers) {
    this.units = units;
    int wanted = (int) Math.ceil(Math.sqrt(units.length));
    float[][] sample = KMeans.sample(units, SAMPLE_PER_CELL * wanted, random);
    float[][] means =
        KMeans.fit(sample, wanted, ITERATIONS, random.nextLong(), workers).centroids();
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

  int cellOf(int id) {
    return cellOf[id];
  }

  /** All ids, cell by cell. Queries that are close in this order probe much the same cells. */
  int[] idsByCell() {
    return cells.stream().flatMapToInt(cell -> Arrays.stream(cell.ids())).toArray();
  }

  /** The nearest cells to each of these vectors, nearest first. */
  Best[] nearestCells(int[] ids, int probes) {
    Best[] nearest = new Best[ids.length];
    Arrays.setAll(nearest, i -> new Best(probes, -1));
    int[] all = IntStream.range(0, ids.length).toArray();
    centroids.scan(all, Cell.rows(ids, units), nearest, new float[BATCH][cells.size()]);
    return nearest;
  }

  /** The best {@code k} others that each of these vectors finds in its nearest cells. */
  Best[] search(int[] ids, int k, int probes) {
    IntArrayList[] visitors = emptyLists(cells.size());
    Best[] nearest = nearestCells(ids, probes);
    for (int query = 0; query < ids.length; query++) {
      for (int cell : nearest[query].ids()) {
        visitors[cell].add(query);
      }
    }
    Best[] lists = new Best[ids.length];
    Arrays.setAll(lists, query -> new Best(k, ids[query]));
    float[][] queries = Cell.rows(ids, units);
    float[][] scores = new float[BATCH][widest];
    // Starting with the queries' own cells fills their lists with scores that few others reach.
    for (int i = 0; i < cells.size(); i++) {
      int cell = (cellOf[ids[0]] + i) % cells.size();
      cells.get(cell).scan(visitors[cell].toArray(), queries, lists, scores);
    }
    return lists;
  }
}
