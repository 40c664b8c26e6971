package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.ContentHash;
import hyper.core.catalogue.placing.PlacerTraining.Learnt;
import hyper.core.scoring.Model;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a placer learnt, as a {@link Model}. Its rows name categories by their numbers in the tree
 * of that time, so it also holds a hash of each id, by which the rows are fitted to today's tree.
 */
final class StoredPlacer {
  private static final String BALANCE = "balance";
  private static final String BIASES = "biases";
  private static final String SVM = "s";
  private static final String PROFILES = "p";
  private static final String CATEGORIES = "categories";

  /** A float holds a whole number of so many bits exactly. An id's hash takes two floats. */
  private static final int FLOAT_BITS = 24;

  private static final int REMOVED = -1;

  private final Model model;
  private final CategoryTree tree;

  /** Today's number for each node and branch of the stored tree. */
  private final int[] numbers;

  StoredPlacer(Model model, CategoryTree tree) {
    this.model = model;
    this.tree = tree;
    LongIntHashMap nodes = new LongIntHashMap();
    for (int node = 0; node < tree.size(); node++) {
      nodes.put(hash(tree.id(node)), node);
    }
    float[] hashes = model.parameter(CATEGORIES);
    int size = hashes.length / 2;
    numbers = new int[2 * size];
    for (int old = 0; old < size; old++) {
      long hash = (long) hashes[2 * old] << FLOAT_BITS | (long) hashes[2 * old + 1];
      int node = nodes.getOrDefault(hash, REMOVED);
      numbers[old] = node;
      numbers[size + old] = node == REMOVED ? REMOVED : tree.size() + node;
    }
  }

  static Model modelOf(Learnt learnt, CategoryTree tree) {
    float[] hashes = new float[2 * tree.size()];
    for (int node = 0; node < tree.size(); node++) {
      long hash = hash(tree.id(node));
      hashes[2 * node] = (float) (hash >>> FLOAT_BITS);
      hashes[2 * node + 1] = (float) (hash & ((1 << FLOAT_BITS) - 1));
    }
    Map<String, float[]> table = new HashMap<>();
    for (var row : learnt.types()) {
      table.put(typeKey(row.key), row.value);
    }
    for (var row : learnt.svm()) {
      table.put(key(SVM, row.key), row.value);
    }
    for (var row : learnt.profiles().weights()) {
      table.put(key(PROFILES, row.key), row.value);
    }
    Balance balance = learnt.balance();
    float[] weights = {
      balance.names(), balance.svm(), balance.profiles(), balance.nowhere(), balance.trust()
    };
    return new Model(
        Map.of(BALANCE, weights, CATEGORIES, hashes, BIASES, learnt.profiles().biases()),
        new Model.Table(table));
  }

  Knowledge knowledge() {
    Model.Statistics table = model.statistics();
    float[] balance = model.parameter(BALANCE);
    Sums biases = new Sums(2 * tree.size());
    biases.add(renumbered(model.parameter(BIASES), Weights.STRIDE), 1);
    return new Knowledge(
        meaning -> renumbered(table.of(typeKey(meaning)), TypeExamples.STRIDE),
        feature -> renumbered(table.of(key(SVM, feature)), Weights.STRIDE),
        feature -> renumbered(table.of(key(PROFILES, feature)), Weights.STRIDE),
        biases,
        new Balance(balance[0], balance[1], balance[2], balance[3], balance[4]));
  }

  private static String typeKey(long meaning) {
    return "t" + Long.toHexString(meaning);
  }

  private static String key(String prefix, int feature) {
    return prefix + Integer.toUnsignedString(feature, Character.MAX_RADIX);
  }

  private float @Nullable [] renumbered(float @Nullable [] stored, int stride) {
    if (stored == null) {
      return null;
    }
    float[] row = new float[stored.length];
    int size = 0;
    for (int at = 0; at < stored.length; at += stride) {
      int number = numbers[(int) stored[at]];
      if (number != REMOVED) {
        System.arraycopy(stored, at, row, size, stride);
        row[size] = number;
        size += stride;
      }
    }
    return size == row.length ? row : Arrays.copyOf(row, size);
  }

  private static long hash(String id) {
    return ContentHash.of(id) >>> (Long.SIZE - 2 * FLOAT_BITS);
  }
}
