package hyper.loaders.tree;

import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How many products one language has: a row of hyper.catalogue.
 *
 * @param classes the types and the classes above them, the largest first
 */
public record ProductCounts(
    String lang, long products, long typed, long placed, List<OfClass> classes) {
  /**
   * The products of one class.
   *
   * @param direct those whose type it is
   * @param products those together with all below it
   */
  public record OfClass(String key, String name, long direct, long products) {
    private static OfClass of(Map<?, ?> row) {
      return new OfClass(
          String.valueOf(row.get("key")),
          String.valueOf(row.get("term")),
          row.get("direct") instanceof Long direct ? direct : 0,
          row.get("products") instanceof Long products ? products : 0);
    }
  }

  /**
   * One for each language that has products. Of the configuration, the language and the profile
   * count.
   */
  public static List<ProductCounts> read(Database database, Map<String, Object> config) {
    Map<String, Object> scope = new HashMap<>(config);
    scope.keySet().retainAll(Set.of("lang", "profile"));
    return database.query("CALL hyper.catalogue($config)", Map.of("config", scope)).rows().stream()
        .map(ProductCounts::of)
        .toList();
  }

  private static ProductCounts of(Table.Row row) {
    return new ProductCounts(
        row.text("lang"),
        row.integer("products"),
        row.integer("typed"),
        row.integer("placed"),
        row.list("classes").stream().map(each -> OfClass.of((Map<?, ?>) each)).toList());
  }

  /** The products in and below each class, by its key. */
  Map<String, Long> byKey() {
    return classes.stream().collect(Collectors.toMap(OfClass::key, OfClass::products));
  }

  /** A sentence for the user. */
  public String summary() {
    return String.format(
        Locale.ROOT,
        "%s: of %,d products, %,d have a type and %,d a category.",
        lang,
        products,
        typed,
        placed);
  }
}
