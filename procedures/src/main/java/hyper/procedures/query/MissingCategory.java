package hyper.procedures.query;

import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.catalogue.placing.CategoryTree;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Where the products of one type go for want of a category of their own. */
final class MissingCategory {

  private final Map<String, Double> expected = new TreeMap<>();
  private long products;

  void add(Optional<CategoryGuess> best) {
    products++;
    for (CategoryGuess guess = best.orElse(null); guess != null; guess = guess.wider()) {
      expected.merge(guess.categoryId(), guess.score(), Double::sum);
    }
  }

  long products() {
    return products;
  }

  /** The share of the products that are expected in a category or below it. */
  double share(String id) {
    return expected.getOrDefault(id, 0.0) / products;
  }

  /** The deepest category that should hold half of the products, or else the likeliest. */
  Optional<String> parent(CategoryTree tree) {
    return expected.keySet().stream()
        .max(
            Comparator.comparingInt((String id) -> share(id) >= 0.5 ? tree.path(id).length() : 0)
                .thenComparingDouble(this::share));
  }
}
