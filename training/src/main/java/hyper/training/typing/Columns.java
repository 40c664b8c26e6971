package hyper.training.typing;

import hyper.core.fusion.learning.Feature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Numbers the features for a fit. Each has one weight for all languages, and a correction for each
 * language, so that a language with few labels learns from the others.
 */
final class Columns {
  private static final String SHARED = "";

  /** A feature needs this many different listings: fewer would only learn them by heart. */
  private static final int MIN_LISTINGS = 5;

  private record Column(String language, Feature feature) {}

  private final Map<Column, Integer> numbers = new LinkedHashMap<>();
  private final List<Set<Integer>> listings = new ArrayList<>();

  /** The columns of one example's features. */
  int[] of(Example example, List<Feature> features) {
    int[] columns = new int[2 * features.size()];
    for (int i = 0; i < columns.length; i++) {
      Column column = new Column(i % 2 == 0 ? SHARED : example.language(), features.get(i / 2));
      columns[i] = numbers.computeIfAbsent(column, unseen -> numbers.size());
      if (columns[i] == listings.size()) {
        listings.add(new HashSet<>());
      }
      if (listings.get(columns[i]).size() < MIN_LISTINGS) {
        listings.get(columns[i]).add(example.index());
      }
    }
    return columns;
  }

  /** The standard deviation of each column's prior, which is 0 for a rare feature. */
  double[] deviations(double deviation) {
    return listings.stream()
        .mapToDouble(some -> some.size() < MIN_LISTINGS ? 0 : deviation)
        .toArray();
  }

  /** One language's weights, from those of the columns. */
  Map<Feature, Float> weights(String language, double[] fitted) {
    Map<Feature, Float> weights = new HashMap<>();
    numbers.forEach(
        (column, number) -> {
          if (column.language().equals(SHARED) || column.language().equals(language)) {
            weights.merge(column.feature(), (float) fitted[number], Float::sum);
          }
        });
    return weights;
  }
}
