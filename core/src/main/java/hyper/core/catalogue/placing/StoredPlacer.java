package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.ContentHash;
import hyper.core.catalogue.placing.Beliefs.Balance;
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
  private static final String CATEGORIES = "categories";

  /** A float holds a whole number of so many bits exactly. An id's hash takes two floats. */
  private static final int FLOAT_BITS = 24;

  private static final int REMOVED = -1;

  private final Model model;

  /** Today's number for each choice of the stored tree. */
  private final int[] choices;

  StoredPlacer(Model model, CategoryTree tree) {
    this.model = model;
    LongIntHashMap nodes = new LongIntHashMap();
    for (int node = 0; node < tree.size(); node++) {
      nodes.put(hash(tree.id(node)), node);
    }
    float[] hashes = model.parameter(CATEGORIES);
    int size = hashes.length / 2;
    choices = new int[2 * size];
    for (int old = 0; old < size; old++) {
      long hash = (long) hashes[2 * old] << FLOAT_BITS | (long) hashes[2 * old + 1];
      int node = nodes.getOrDefault(hash, REMOVED);
      choices[old] = node;
      choices[size + old] = node == REMOVED ? REMOVED : tree.stay(node);
    }
  }

  static Model modelOf(Learnt learnt, CategoryTree tree) {
    float[] hashes = new float[2 * tree.size()];
    for (int node = 0; node < tree.size(); node++) {
      long hash = hash(tree.id(node));
      hashes[2 * node] = (float) (hash >>> FLOAT_BITS);
      hashes[2 * node + 1] = (float) (hash & ((1 << FLOAT_BITS) - 1));
    }
    Map<String, float[]> table = new HashMap<>(learnt.types());
    for (var row : learnt.weights()) {
      table.put(WordingModel.key(row.key), row.value);
    }
    float[] balance = {(float) learnt.balance().support(), (float) learnt.balance().wording()};
    return new Model(Map.of(BALANCE, balance, CATEGORIES, hashes), new Model.Table(table));
  }

  Balance balance() {
    float[] balance = model.parameter(BALANCE);
    return new Balance(balance[0], balance[1]);
  }

  float @Nullable [] typeRow(String key) {
    return row(key, TypeExamples.STRIDE);
  }

  float @Nullable [] featureRow(int feature) {
    return row(WordingModel.key(feature), 2);
  }

  private float @Nullable [] row(String key, int stride) {
    float[] stored = model.statistics().of(key);
    if (stored == null) {
      return null;
    }
    float[] row = new float[stored.length];
    int size = 0;
    for (int at = 0; at < stored.length; at += stride) {
      int choice = choices[(int) stored[at]];
      if (choice != REMOVED) {
        System.arraycopy(stored, at, row, size, stride);
        row[size] = choice;
        size += stride;
      }
    }
    return size == row.length ? row : Arrays.copyOf(row, size);
  }

  private static long hash(String id) {
    return ContentHash.of(id) >>> (Long.SIZE - 2 * FLOAT_BITS);
  }
}
