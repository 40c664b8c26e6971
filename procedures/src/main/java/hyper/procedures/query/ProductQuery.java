package hyper.procedures.query;

import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.catalogue.placing.CategoryTree;
import hyper.core.catalogue.typing.Role;
import hyper.core.catalogue.typing.TypeGuess;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.Catalogue;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.Verdict;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.taxonomy.MemoryEstimate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a language's products are and where they belong, as the stored model has it. */
public record ProductQuery(TermIndex index, Settings settings, Workers workers) {

  public static final Key<Integer> MIN_PRODUCTS =
      Key.integer(
          "minProducts",
          5,
          1,
          Integer.MAX_VALUE,
          "The fewest products of a type that is proposed.");

  /**
   * One product, with its best guesses however weak they are.
   *
   * @param category a path
   * @param sureCategoryId and {@code sureCategory} give the deepest category on that path that
   *     reaches minScore
   */
  public record ProductRow(
      @Nullable String id,
      String title,
      @Nullable String type,
      @Nullable Double typeScore,
      @Nullable String categoryId,
      @Nullable String category,
      @Nullable Double categoryScore,
      @Nullable String sureCategoryId,
      @Nullable String sureCategory,
      String lang) {}

  /**
   * A type that has no category of its own.
   *
   * @param category the path of its best parent, if the tree has any
   * @param score the share of its products that are expected in that parent
   */
  public record MissingCategoryRow(
      String type,
      long products,
      @Nullable String categoryId,
      @Nullable String category,
      @Nullable Double score,
      String lang) {}

  /** What a tag says of the products that have it. */
  public record TagRow(String tag, String role, long products, String lang) {}

  public ProductQuery {
    settings = Catalogue.limits(index, settings);
  }

  public Stream<ProductRow> products() {
    List<StoredListing> all = readAll();
    if (all.isEmpty()) {
      return Stream.empty();
    }
    Catalogue catalogue = catalogueFor(all);
    return catalogue.judge(all).map(verdict -> row(catalogue, verdict));
  }

  public List<ProductRow> classify(List<String> titles) {
    Catalogue catalogue = catalogueFor(titles.size());
    return catalogue
        .judge(titles.stream().map(StoredListing::of).toList())
        .map(verdict -> row(catalogue, verdict))
        .toList();
  }

  /** The types with most products first. */
  public Stream<MissingCategoryRow> proposals() {
    List<StoredListing> all = readAll();
    Catalogue catalogue = catalogueFor(all);
    Map<String, MissingCategory> byType = new TreeMap<>();
    catalogue
        .judge(all)
        .forEach(
            verdict ->
                verdict
                    .type()
                    .filter(type -> type.score() >= settings.get(Closure.MIN_SCORE))
                    .ifPresent(
                        type ->
                            byType
                                .computeIfAbsent(type.name(), absent -> new MissingCategory())
                                .add(verdict.category())));
    CategoryTree tree = catalogue.tree().tree();
    return byType.entrySet().stream()
        .filter(type -> type.getValue().products() >= settings.get(MIN_PRODUCTS))
        .filter(type -> !catalogue.model().placer().hasCategoryFor(type.getKey()))
        .map(
            type -> {
              Optional<String> parent = type.getValue().parent(tree);
              return new MissingCategoryRow(
                  type.getKey(),
                  type.getValue().products(),
                  parent.orElse(null),
                  parent.map(tree::path).orElse(null),
                  parent.map(id -> rounded(type.getValue().share(id))).orElse(null),
                  index.lang());
            })
        .sorted(Comparator.comparingLong(MissingCategoryRow::products).reversed());
  }

  /** The tags with most products first. */
  public Stream<TagRow> tags() {
    List<StoredListing> all = readAll();
    Catalogue catalogue = catalogueFor(all);
    return all.stream()
        .flatMap(listing -> listing.listing().tags().stream())
        .collect(Collectors.groupingBy(tag -> tag, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(
            tag ->
                new TagRow(
                    tag.getKey(),
                    label(catalogue.roleOf(tag.getKey())),
                    tag.getValue(),
                    index.lang()))
        .sorted(Comparator.comparingLong(TagRow::products).reversed());
  }

  /**
   * The model for so many listings. Before the first extraction, it is learnt from all there are.
   */
  Catalogue catalogueFor(int listings) {
    return Catalogue.stored(index, listings, workers).orElseGet(() -> catalogueFor(readAll()));
  }

  private Catalogue catalogueFor(List<StoredListing> all) {
    return ConsistentRead.of(index.store(), () -> Catalogue.forAll(index, all, workers));
  }

  static String label(Role role) {
    return role.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private List<StoredListing> readAll() {
    index.store().reserve(MemoryEstimate.ofListings(index));
    return ConsistentRead.of(
            index.store(), () -> new Listings(index).readAll(workers.concurrency()))
        .stream()
        .filter(StoredListing::present)
        .toList();
  }

  private ProductRow row(Catalogue catalogue, Verdict verdict) {
    CategoryTree tree = catalogue.tree().tree();
    Optional<String> best = verdict.category().map(CategoryGuess::categoryId);
    Optional<String> sure =
        verdict
            .category()
            .flatMap(guess -> guess.deepestReaching(settings.get(Closure.MIN_SCORE)))
            .map(CategoryGuess::categoryId);
    return new ProductRow(
        verdict.listing().end().idOrNull(),
        verdict.listing().end().name(),
        verdict.type().map(TypeGuess::name).orElse(null),
        verdict.type().map(type -> rounded(type.score())).orElse(null),
        best.orElse(null),
        best.map(tree::path).orElse(null),
        verdict.category().map(guess -> rounded(guess.score())).orElse(null),
        sure.orElse(null),
        sure.map(tree::path).orElse(null),
        index.lang());
  }

  /** As an edge would store it. */
  private static double rounded(double score) {
    return EdgeProperties.score((float) score);
  }
}
