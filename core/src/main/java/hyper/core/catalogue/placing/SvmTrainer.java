package hyper.core.catalogue.placing;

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
 *
 * <p>Most features occur in just one example. Their weights are a multiple of its dual variables,
 * so they need no rows while training.
 */
final class SvmTrainer {
  /** The regularisation, which is 1 / 2C in the paper. */
  private static final float SLACK = 0.08f;

  /** A smaller error is not worth a change of weights. */
  private static final float TOLERANCE = 0.04f;

  private static final float LEAST_WEIGHT = 0.01f;
  private static final float[] EMPTY = {};

  private final FeatureNumbers features;
  private final Case[] cases;

  /** The nodes that have examples. */
  private final int[] nodes;

  /** From 0 to 1 for each feature, as in TF-IDF. A rare feature's weights move faster. */
  private final float[] rates;

  private final float[][] rows;

  // By node, and all 0 between two examples.
  private final float[] scores;
  private final float[] duals;
  private final float[] changes;

  /** The nodes whose dual variables have changed. */
  private final int[] changed;

  private final boolean[] inRow;
  private final float[] newDuals;
  private final Random random = new Random(1);

  /** An example. */
  private final class Case {
    final int node;
    final float value;

    /** The numbers of the features that other examples have too. */
    final int[] shared;

    /** The squared length of all features, and that of the rest alone. */
    final float length;

    final float ownLength;

    /** A row of the dual variables that are not 0. */
    float[] duals = EMPTY;

    Case(int[] numbers, int node) {
      this.node = node;
      value = value(numbers);
      int[] kept = new int[numbers.length];
      int size = 0;
      float all = 0;
      for (int number : numbers) {
        all += rates[number];
        if (features.count(number) > 1) {
          kept[size++] = number;
        }
      }
      shared = Arrays.copyOf(kept, size);
      length = all * value * value;
      ownLength = (numbers.length - size) * value * value;
    }
  }

  /** A trainer for examples that have these features and belong in these nodes. */
  SvmTrainer(CategoryTree tree, List<int[]> examples, int[] categories, Workers workers) {
    features = new FeatureNumbers(examples, workers);
    nodes = Arrays.stream(categories).distinct().sorted().toArray();
    rates = new float[features.size()];
    double all = Math.log(categories.length + 1.0) + 1;
    for (int number = 0; number < rates.length; number++) {
      rates[number] = (float) (1 - Math.log(features.count(number)) / all);
    }
    rows = new float[features.size()][];
    Arrays.fill(rows, EMPTY);
    cases = new Case[categories.length];
    Arrays.setAll(cases, example -> new Case(features.of(example), categories[example]));
    scores = new float[tree.size()];
    duals = new float[tree.size()];
    changes = new float[tree.size()];
    inRow = new boolean[tree.size()];
    changed = new int[nodes.length];
    newDuals = new float[Weights.STRIDE * nodes.length];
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
        learn(cases[example]);
      }
    }
  }

  /** The weights so far, which cost nothing but serve only listings that are among the examples. */
  Weights weightsSoFar() {
    return feature -> rows[features.number(feature)];
  }

  /** The weights by feature, without those that are too small to matter. */
  IntObjectHashMap<float[]> weights() {
    IntObjectHashMap<float[]> weights = new IntObjectHashMap<>(rows.length);
    for (int number = 0; number < rows.length; number++) {
      keep(number, scaled(rows[number], 1), weights);
    }
    for (int example = 0; example < cases.length; example++) {
      keepOwn(example, weights);
    }
    return weights;
  }

  private void keepOwn(int example, IntObjectHashMap<float[]> weights) {
    float[] row = scaled(cases[example].duals, cases[example].value);
    for (int number : features.of(example)) {
      if (features.count(number) == 1) {
        keep(number, row, weights);
      }
    }
  }

  private void keep(int number, float[] row, IntObjectHashMap<float[]> weights) {
    if (row.length > 0) {
      weights.put(features.feature(number), row);
    }
  }

  private float[] scaled(float[] row, float factor) {
    int size = 0;
    for (int at = 0; at < row.length; at += Weights.STRIDE) {
      if (Math.abs(factor * row[at + 1]) >= LEAST_WEIGHT) {
        newDuals[size++] = row[at];
        newDuals[size++] = factor * row[at + 1];
      }
    }
    return size == 0 ? EMPTY : Arrays.copyOf(newDuals, size);
  }

  private void learn(Case example) {
    for (int number : example.shared) {
      add(rows[number], scores);
    }
    add(example.duals, duals);
    int count = findChanges(example);
    if (count > 0) {
      for (int number : example.shared) {
        update(number, example.value * rates[number], count);
      }
      for (int i = 0; i < count; i++) {
        changes[changed[i]] = 0;
      }
    }
  }

  private static void add(float[] row, float[] sums) {
    for (int at = 0; at < row.length; at += Weights.STRIDE) {
      sums[(int) row[at]] += row[at + 1];
    }
  }

  /** Moves an example's dual variables, and tells how many have changed. */
  private int findChanges(Case example) {
    int count = 0;
    int size = 0;
    for (int node : nodes) {
      float dual = duals[node];
      float score = example.value * scores[node];
      scores[node] = 0;
      if (dual == 0 && score <= TOLERANCE && node != example.node) {
        continue;
      }
      duals[node] = 0;
      float error = (node == example.node ? 1 : 0) - score - (SLACK + example.ownLength) * dual;
      float best = dual + error / (example.length + SLACK);
      float allowed = node == example.node ? Math.max(0, best) : Math.min(0, best);
      if (Math.abs(error) > TOLERANCE && allowed != dual) {
        changes[node] = allowed - dual;
        changed[count++] = node;
        dual = allowed;
      }
      if (dual != 0) {
        newDuals[size++] = node;
        newDuals[size++] = dual;
      }
    }
    if (count > 0) {
      example.duals = Arrays.copyOf(newDuals, size);
    }
    return count;
  }

  private void update(int number, float step, int count) {
    float[] row = rows[number];
    int missing = count;
    for (int at = 0; at < row.length; at += Weights.STRIDE) {
      float change = changes[(int) row[at]];
      row[at + 1] += step * change;
      missing -= change == 0 ? 0 : 1;
    }
    if (missing > 0) {
      rows[number] = withMissing(row, step, count, missing);
    }
  }

  /** The row with weights for the changed nodes that it lacks. */
  private float[] withMissing(float[] old, float step, int count, int missing) {
    int end = old.length;
    int length = Math.min(end + Weights.STRIDE * missing, Weights.STRIDE * Weights.MAX_NODES);
    float[] row = length > end ? Arrays.copyOf(old, length) : old;
    for (int at = 0; at < end; at += Weights.STRIDE) {
      inRow[(int) row[at]] = changes[(int) row[at]] != 0;
    }
    for (int i = 0; i < count; i++) {
      int node = changed[i];
      if (!inRow[node]) {
        put(row, end < row.length ? end : smallest(row), node, step * changes[node]);
        end += Weights.STRIDE;
      }
      inRow[node] = false;
    }
    return row;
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
