package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.catalogue.placing.Glossary.Entry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the examples of one type lie, and which categories curators rejected for it. They are kept
 * as a row that holds a node, its examples and its rejections, and so on for each further node.
 */
final class TypeExamples {
  /** The categories' names count as less than one example, so one correction outweighs them. */
  private static final double NAMES = 0.6;

  static final int STRIDE = 3;

  private static final int EXAMPLES = 1;
  private static final int REJECTIONS = 2;

  /** How many times weaker a rejection makes the category for all products of the type. */
  private static final double REJECTION = 20;

  private static final TypeExamples NONE = new TypeExamples(new float[0]);

  private final float[] row;
  private final double total;

  /** The rows by the types' {@linkplain Entry#meaning meanings}. */
  @FunctionalInterface
  interface Rows {
    float @Nullable [] of(long meaning);
  }

  /** Counts an example or a rejection in a table of rows. */
  static void count(
      LongObjectHashMap<float[]> rows, Entry type, int node, boolean belongs, double weight) {
    float[] row = rows.getOrDefault(type.meaning(), NONE.row);
    int at = 0;
    while (at < row.length && row[at] != node) {
      at += STRIDE;
    }
    if (at == row.length) {
      row = Arrays.copyOf(row, at + STRIDE);
      row[at] = node;
      rows.put(type.meaning(), row);
    }
    row[at + (belongs ? EXAMPLES : REJECTIONS)] += (float) weight;
  }

  private TypeExamples(float[] row) {
    this.row = row;
    double sum = 0;
    for (int at = 0; at < row.length; at += STRIDE) {
      sum += row[at + EXAMPLES];
    }
    total = sum + NAMES;
  }

  static TypeExamples of(Entry type, Rows rows) {
    float[] row = rows.of(type.meaning());
    return row == null ? NONE : new TypeExamples(row);
  }

  /** How many categories have examples or rejections. */
  int size() {
    return row.length / STRIDE;
  }

  int node(int index) {
    return (int) row[STRIDE * index];
  }

  /** One of those categories' share of the examples. */
  double share(int index) {
    return row[STRIDE * index + EXAMPLES] / total;
  }

  /** The share that is left to the categories' names. */
  double trustInNames() {
    return NAMES / total;
  }

  /** The share of a category's support that is left after it, or one above it, was rejected. */
  double leftAfterRejections(int node, CategoryTree tree) {
    double left = 1;
    for (int at = 0; at < row.length; at += STRIDE) {
      if (row[at + REJECTIONS] > 0 && tree.isWithin(node, (int) row[at])) {
        left /= 1 + REJECTION * row[at + REJECTIONS];
      }
    }
    return left;
  }
}
