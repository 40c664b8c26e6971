package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fits a {@link WordingModel} by stochastic gradient descent. */
final class WordingTrainer {
  private static final int MAX_ROW = 48;
  private static final float[] NO_WEIGHTS = {};

  private final CategoryTree tree;
  private final IntIntHashMap numbers = new IntIntHashMap();
  private final float[] rates;
  private final float[][] rows;
  private final float[] scores;
  private final float[] gradient;
  private final IntArrayList moved = new IntArrayList();
  private final int[] seenIn;
  private int stamp;

  /**
   * A listing to learn from.
   *
   * @param weights how much each step down to the node counts, and last the choice to stay there
   * @param given whether it is an example, and no guess
   */
  record Lesson(int[] features, int node, float[] weights, boolean given) {}

  /** A trainer for the features of these lessons. */
  WordingTrainer(CategoryTree tree, List<Lesson> lessons, Workers workers) {
    this.tree = tree;
    IntIntHashMap counts = new IntIntHashMap();
    IntArrayList kept = new IntArrayList();
    for (Lesson lesson : lessons) {
      workers.check();
      for (int feature : lesson.features()) {
        int count = counts.addTo(feature, 1);
        if (count >= (lesson.given() ? 1 : 3) && !numbers.containsKey(feature)) {
          numbers.put(feature, kept.size());
          kept.add(feature);
        }
      }
    }
    rates = new float[kept.size()];
    double most = Math.log(lessons.size() + 1.0) + 1;
    for (int number = 0; number < rates.length; number++) {
      double rarity = (Math.log((lessons.size() + 1.0) / counts.get(kept.get(number))) + 1) / most;
      rates[number] = (float) Math.pow(rarity, 1);
    }
    rows = new float[kept.size()][];
    Arrays.fill(rows, NO_WEIGHTS);
    scores = new float[2 * tree.size()];
    gradient = new float[scores.length];
    seenIn = new int[scores.length];
  }

  void train(List<Lesson> lessons, int epochs, double rate, Workers workers) {
    List<int[]> numbered = workers.map(lessons.size(), i -> numbered(lessons.get(i).features()));
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < lessons.size(); i++) {
      order.add(i);
    }
    Random random = new Random(1);
    double steps = (double) epochs * lessons.size();
    int step = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      for (int i : order) {
        workers.check();
        Lesson lesson = lessons.get(i);
        int[] all = numbered.get(i);
        double drop = lesson.given() ? 0.3 : 0.5;
        int[] some = new int[all.length];
        int count = 0;
        for (int number : all) {
          if (random.nextFloat() >= drop) {
            some[count++] = number;
          }
        }
        learn(
            lesson,
            some,
            count,
            (float) (WordingModel.value(lesson.features().length) / (1 - drop)),
            (float) (rate * (1 - drop) * (1 - step++ / steps)));
      }
    }
  }

  /** The weights so far, by feature, without those that are too small to matter. */
  IntObjectHashMap<float[]> weights() {
    IntObjectHashMap<float[]> weights = new IntObjectHashMap<>(rows.length);
    double least = 0.05;
    for (var cursor : numbers) {
      float[] row = rows[cursor.value];
      float[] kept = new float[row.length];
      int size = 0;
      for (int at = 0; at < row.length; at += 2) {
        if (Math.abs(row[at + 1]) >= least) {
          kept[size++] = row[at];
          kept[size++] = row[at + 1];
        }
      }
      if (size > 0) {
        weights.put(cursor.key, Arrays.copyOf(kept, size));
      }
    }
    return weights;
  }

  private int[] numbered(int[] features) {
    int[] known = new int[features.length];
    int count = 0;
    for (int feature : features) {
      int number = numbers.getOrDefault(feature, -1);
      if (number >= 0) {
        known[count++] = number;
      }
    }
    return Arrays.copyOf(known, count);
  }

  private void learn(Lesson lesson, int[] features, int count, float value, float rate) {
    Arrays.fill(scores, 0);
    for (int i = 0; i < count; i++) {
      float[] row = rows[features[i]];
      for (int at = 0; at < row.length; at += 2) {
        scores[(int) row[at]] += value * row[at + 1];
      }
    }
    int[] path = tree.pathTo(lesson.node());
    for (int level = 0; level <= path.length; level++) {
      int node = level == 0 ? tree.root() : path[level - 1];
      int right = level < path.length ? path[level] : tree.stay(node);
      addGradient(node, right, lesson.weights()[level]);
    }
    if (moved.isEmpty()) {
      return;
    }
    for (int i = 0; i < count; i++) {
      update(features[i], rate * value * rates[features[i]]);
    }
    for (int i = 0; i < moved.size(); i++) {
      gradient[moved.get(i)] = 0;
    }
    moved.elementsCount = 0;
  }

  private void addGradient(int node, int right, float weight) {
    int[] choices = tree.choicesAt(node);
    if (choices.length < 2 || weight == 0) {
      return;
    }
    double total = Beliefs.logSum(choices, scores, 1);
    double least = 0.03;
    double floor = total + Math.log(least);
    for (int choice : choices) {
      if (choice == right || scores[choice] > floor) {
        double error = (choice == right ? 1 : 0) - Math.exp(scores[choice] - total);
        if (Math.abs(error) >= least) {
          gradient[choice] = (float) (weight * error);
          moved.add(choice);
        }
      }
    }
  }

  private void update(int feature, float step) {
    float[] row = rows[feature];
    stamp++;
    for (int at = 0; at < row.length; at += 2) {
      int choice = (int) row[at];
      row[at + 1] += step * gradient[choice];
      seenIn[choice] = stamp;
    }
    for (int i = 0; i < moved.size(); i++) {
      int choice = moved.get(i);
      if (seenIn[choice] != stamp && Math.abs(gradient[choice]) >= 0.1) {
        row = with(row, choice, step * gradient[choice]);
      }
    }
    rows[feature] = row;
  }

  /** The row with one more weight. In a full row, it can only take the place of a smaller one. */
  private static float[] with(float[] row, int choice, float weight) {
    float[] result = row;
    int place = row.length;
    if (row.length < 2 * MAX_ROW) {
      result = Arrays.copyOf(row, row.length + 2);
    } else {
      place = 0;
      for (int at = 2; at < row.length; at += 2) {
        place = Math.abs(row[at + 1]) < Math.abs(row[place + 1]) ? at : place;
      }
      if (Math.abs(row[place + 1]) >= Math.abs(weight)) {
        return row;
      }
    }
    result[place] = choice;
    result[place + 1] = weight;
    return result;
  }
}
