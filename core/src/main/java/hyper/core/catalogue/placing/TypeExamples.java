package hyper.core.catalogue.placing;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Counts, for each type, the examples in each category and the rejections of each. A type's row
 * holds a node, its examples and its rejections, and so on for each further node.
 */
final class TypeExamples {
  static final int STRIDE = 3;
  static final int EXAMPLES = 1;
  static final int REJECTIONS = 2;

  private final Map<Long, Map<Integer, float[]>> counts = new HashMap<>();

  /** The key of a type's row in the stored model. */
  static String key(long meaning) {
    return "t" + Long.toUnsignedString(meaning, Character.MAX_RADIX);
  }

  void add(long meaning, int node, boolean belongs, double weight) {
    float[] count =
        counts
            .computeIfAbsent(meaning, any -> new TreeMap<>())
            .computeIfAbsent(node, any -> new float[] {node, 0, 0});
    count[belongs ? EXAMPLES : REJECTIONS] += (float) weight;
  }

  /** The rows by their keys. */
  Map<String, float[]> rows() {
    Map<String, float[]> rows = new HashMap<>();
    counts.forEach(
        (meaning, byNode) -> {
          float[] row = new float[STRIDE * byNode.size()];
          int at = 0;
          for (float[] count : byNode.values()) {
            System.arraycopy(count, 0, row, at, STRIDE);
            at += STRIDE;
          }
          rows.put(key(meaning), row);
        });
    return rows;
  }
}
