package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.List;

/**
 * Learns how each category's products are worded, from where the shop's listings probably belong:
 * naive Bayes, for each category and for each {@linkplain CategoryTree#branchOf branch}.
 *
 * <p>One listing is taken off every count. So a listing's own guess does not come back to it as
 * evidence, and a title that was learnt from scores as a new one does.
 */
final class ProfileTrainer {
  /** How much a category gains by the logarithm of its size. */
  private static final double POPULARITY = 0.25;

  /** Up to about this size, it gains nothing. */
  private static final double SMALL = 3;

  /** The most that a category is taken to differ from the shop. */
  private static final double MAX_TRUST = 0.7;

  /** The size at which it reaches half of that. */
  private static final double HALF_TRUSTED = 10;

  private static final int MIN_LISTINGS = 3;
  private static final float[] EMPTY = {};

  private final CategoryTree tree;
  private final FeatureNumbers features;
  private final Workers workers;

  /** For each feature, the listings that have it. */
  private final int[][] holders;

  /**
   * The profiles.
   *
   * @param weights to be averaged over those of a listing's features that have a row
   * @param biases a row that is added to that average
   */
  record Profiles(IntObjectHashMap<float[]> weights, float[] biases) {}

  ProfileTrainer(CategoryTree tree, List<int[]> listings, Workers workers) {
    this.tree = tree;
    this.workers = workers;
    features = new FeatureNumbers(listings, workers);
    holders = new int[features.size()][];
    int[] filled = new int[holders.length];
    for (int number = 0; number < holders.length; number++) {
      holders[number] = new int[features.count(number)];
    }
    for (int listing = 0; listing < listings.size(); listing++) {
      for (int number : features.of(listing)) {
        holders[number][filled[number]++] = listing;
      }
    }
  }

  /**
   * The profiles, given for each listing a row of its likely categories and their probabilities.
   */
  Profiles train(List<float[]> places) {
    List<float[]> shares = workers.map(places.size(), i -> withBranches(places.get(i)));
    Sums sizes = new Sums(2 * tree.size());
    Sums lengths = new Sums(2 * tree.size());
    double length = 0;
    for (int listing = 0; listing < shares.size(); listing++) {
      sizes.add(shares.get(listing), 1);
      lengths.add(shares.get(listing), features.of(listing).length);
      length += features.of(listing).length;
    }
    double allLengths = length;
    ThreadLocal<Sums> counts = ThreadLocal.withInitial(() -> new Sums(2 * tree.size()));
    List<float[]> rows =
        workers.map(
            holders.length,
            number -> row(holders[number], shares, sizes, lengths, allLengths, counts.get()));
    IntObjectHashMap<float[]> weights = new IntObjectHashMap<>();
    for (int number = 0; number < holders.length; number++) {
      if (rows.get(number).length > 0) {
        weights.put(features.feature(number), rows.get(number));
      }
    }
    FloatArrayList biases = new FloatArrayList();
    for (int i = 0; i < sizes.size(); i++) {
      int node = sizes.node(i);
      double popularity = node < tree.size() ? POPULARITY * Math.log1p(sizes.of(node) / SMALL) : 0;
      biases.add(node, (float) (Math.log(1 - trust(sizes.of(node))) + popularity));
    }
    return new Profiles(weights, biases.toArray());
  }

  private float[] row(
      int[] listings,
      List<float[]> shares,
      Sums sizes,
      Sums lengths,
      double allLengths,
      Sums counts) {
    if (listings.length < MIN_LISTINGS) {
      return EMPTY;
    }
    counts.clear();
    for (int listing : listings) {
      counts.add(shares.get(listing), 1);
    }
    FloatArrayList row = new FloatArrayList();
    for (int node : counts.largest(Weights.MAX_NODES, Integer.MAX_VALUE)) {
      double others = counts.of(node) - 1;
      if (others > 0) {
        double lift = others / lengths.of(node) / (listings.length / allLengths);
        double trust = trust(sizes.of(node));
        row.add(node, (float) Math.log1p(lift * trust / (1 - trust)));
      }
    }
    return row.toArray();
  }

  /** How far a category of this size is taken to have its own wording, and not the whole shop's. */
  private static double trust(double listings) {
    return MAX_TRUST * listings / (listings + HALF_TRUSTED);
  }

  private float[] withBranches(float[] places) {
    float[] row = Arrays.copyOf(places, 2 * places.length);
    for (int at = 0; at < places.length; at += Weights.STRIDE) {
      row[places.length + at] = tree.branchOf((int) places[at]);
      row[places.length + at + 1] =
          tree.branchOf((int) places[at]) == (int) places[at] ? 0 : places[at + 1];
    }
    return row;
  }
}
