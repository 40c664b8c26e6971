package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits a linear support vector machine for each category against all others, by dual coordinate
 * descent on the squared hinge loss (Hsieh et al. 2008).
 *
 * <p>An example should score at least 1 for its category, and at most 0 for any other. A category
 * that shares no weight with it scores 0 already, so an example only ever touches a few.
 */
final class SvmTrainer {
  /** The regularisation, which is 1 / 2C in the paper. */
  private static final double SLACK = 0.08;

  /** A smaller error is not worth a change of weights. */
  private static final double TOLERANCE = 0.04;

  private static final double LEAST_WEIGHT = 0.01;
  private static final float[] EMPTY = {};

  private final FeatureNumbers features;
  private final int[] categories;

  /** From 0 to 1 for each feature, as in TF-IDF. A rare feature's weights move faster. */
  private final float[] rarities;

  private final float[][] rows;

  /** For each example, a row of its dual variables that are not 0. */
  private final float[][] duals;

  private final Sums scores;
  private final Sums oldDuals;
  private final Sums changes;
  private final FloatArrayList newDuals = new FloatArrayList();
  private final boolean[] inRow;
  private final Random random = new Random(1);

  /** A trainer for examples that have these features and belong in these nodes. */
  SvmTrainer(CategoryTree tree, List<int[]> examples, int[] categories, Workers workers) {
    this.categories = categories;
    features = new FeatureNumbers(examples, workers);
    rarities = new float[features.size()];
    double all = Math.log(examples.size() + 1.0) + 1;
    for (int number = 0; number < rarities.length; number++) {
      rarities[number] = (float) (1 - Math.log(features.count(number)) / all);
    }
    rows = new float[features.size()][];
    Arrays.fill(rows, EMPTY);
    duals = new float[examples.size()][];
    Arrays.fill(duals, EMPTY);
    scores = new Sums(tree.size());
    oldDuals = new Sums(tree.size());
    changes = new Sums(tree.size());
    inRow = new boolean[tree.size()];
  }

  /** The value of each of a listing's features, which makes long and short titles alike. */
  static float value(int[] features) {
    return (float) (1 / Math.sqrt(features.length + 10));
  }

  /** Goes on training, with so many passes over the first examples. */
  void train(int examples, int passes, Workers workers) {
    int[] order = IntStream.range(0, examples).toArray();
    for (int pass = 0; pass < passes; pass++) {
      for (int i = 0; i < examples; i++) {
        // Shuffles as it goes.
        int drawn = i + random.nextInt(examples - i);
        int example = order[drawn];
        order[drawn] = order[i];
        order[i] = example;
        workers.check();
        learn(example);
      }
    }
  }

  /** The weights so far, by feature, without those that are too small to matter. */
  IntObjectHashMap<float[]> weights() {
    IntObjectHashMap<float[]> weights = new IntObjectHashMap<>(rows.length);
    FloatArrayList kept = new FloatArrayList();
    for (int number = 0; number < rows.length; number++) {
      float[] row = rows[number];
      kept.elementsCount = 0;
      for (int at = 0; at < row.length; at += Weights.STRIDE) {
        if (Math.abs(row[at + 1]) >= LEAST_WEIGHT) {
          kept.add(row[at], row[at + 1]);
        }
      }
      if (!kept.isEmpty()) {
        weights.put(features.feature(number), kept.toArray());
      }
    }
    return weights;
  }

  private void learn(int example) {
    int[] numbers = features.of(example);
    float value = value(numbers);
    scores.clear();
    oldDuals.clear();
    oldDuals.add(duals[example], 1);
    scores.add(categories[example], 0);
    scores.add(duals[example], 0);
    double squaredNorm = 0;
    for (int number : numbers) {
      scores.add(rows[number], value);
      squaredNorm += rarities[number] * value * value;
    }
    findChanges(categories[example], squaredNorm);
    if (changes.size() > 0) {
      duals[example] = newDuals.toArray();
      for (int number : numbers) {
        update(number, value * rarities[number]);
      }
    }
  }

  private void findChanges(int right, double squaredNorm) {
    changes.clear();
    newDuals.elementsCount = 0;
    for (int i = 0; i < scores.size(); i++) {
      int node = scores.node(i);
      float dual = oldDuals.of(node);
      double error = (node == right ? 1 : 0) - scores.of(node) - SLACK * dual;
      if (Math.abs(error) > TOLERANCE) {
        float best = (float) (dual + error / (squaredNorm + SLACK));
        float allowed = node == right ? Math.max(0, best) : Math.min(0, best);
        if (allowed != dual) {
          changes.add(node, allowed - dual);
          dual = allowed;
        }
      }
      if (dual != 0) {
        newDuals.add(node, dual);
      }
    }
  }

  private void update(int number, float step) {
    float[] row = rows[number];
    int found = 0;
    for (int at = 0; at < row.length; at += Weights.STRIDE) {
      float change = changes.of((int) row[at]);
      if (change != 0) {
        row[at + 1] += step * change;
        inRow[(int) row[at]] = true;
        found++;
      }
    }
    int missing = changes.size() - found;
    int end = row.length;
    if (missing > 0 && end < Weights.STRIDE * Weights.MAX_NODES) {
      row =
          Arrays.copyOf(
              row, Math.min(end + Weights.STRIDE * missing, Weights.STRIDE * Weights.MAX_NODES));
      rows[number] = row;
    }
    for (int i = 0; i < changes.size(); i++) {
      int node = changes.node(i);
      if (!inRow[node]) {
        put(row, end < row.length ? end : smallest(row), node, step * changes.of(node));
        end += Weights.STRIDE;
      }
      inRow[node] = false;
    }
  }

  /** In a full row, a new weight can only take the place of a smaller one. */
  private static void put(float[] row, int at, int node, float weight) {
    if (Math.abs(weight) >= Math.abs(row[at + 1])) {
      row[at] = node;
      row[at + 1] = weight;
    }
  }

  private static int smallest(float[] row) {
    int smallest = 0;
    for (int at = Weights.STRIDE; at < row.length; at += Weights.STRIDE) {
      smallest = Math.abs(row[at + 1]) < Math.abs(row[smallest + 1]) ? at : smallest;
    }
    return smallest;
  }
}
