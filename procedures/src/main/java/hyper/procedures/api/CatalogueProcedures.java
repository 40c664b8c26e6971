package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.InputRow;
import hyper.procedures.query.CatalogueCounts;
import hyper.procedures.query.ProductQuery;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that say what a shop's products are and where they belong. */
public final class CatalogueProcedures extends Procedures {

  @Procedure(name = "hyper.products", mode = Mode.READ)
  @Description("Every product with its best type and category, also those below minScore.")
  @Usage(config = AllowedKeys.PRODUCTS, example = "CALL hyper.products()")
  public Stream<ProductQuery.ProductRow> products(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return ask(config, AllowedKeys.PRODUCTS, ProductQuery::products);
  }

  @Procedure(name = "hyper.classify", mode = Mode.READ)
  @Description("The best type and category of each of some titles. It writes nothing.")
  @Usage(
      config = AllowedKeys.PRODUCTS,
      example = "CALL hyper.classify(['電気ケトル 0.8L ブラック'], {lang: 'ja'})")
  public Stream<ProductQuery.ProductRow> classify(
      @Name("titles") List<Object> titles,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.PRODUCTS,
        (store, settings) -> {
          List<String> checked =
              InputRow.of(required(titles, "titles"), Property.TITLE).stream()
                  .map(row -> row.term(Property.TITLE))
                  .toList();
          return new ProductQuery(
                  languageOfTitles(store, settings), settings, workers(store, settings))
              .classify(checked).stream();
        });
  }

  @Procedure(name = "hyper.proposals", mode = Mode.READ)
  @Description("Types with many products and no category of their own, each with its best parent.")
  @Usage(config = AllowedKeys.PROPOSALS, example = "CALL hyper.proposals({minProducts: 10})")
  public Stream<ProductQuery.MissingCategoryRow> proposals(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return ask(config, AllowedKeys.PROPOSALS, ProductQuery::proposals);
  }

  @Procedure(name = "hyper.tags", mode = Mode.READ)
  @Description("The products' tags, each told as a type, a brand, an attribute or a promotion.")
  @Usage(config = AllowedKeys.JOB, example = "CALL hyper.tags()")
  public Stream<ProductQuery.TagRow> tags(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return ask(config, AllowedKeys.JOB, ProductQuery::tags);
  }

  @Procedure(name = "hyper.catalogue", mode = Mode.READ)
  @Description("How many products have a type and a category, and how many each class has.")
  @Usage(config = AllowedKeys.JOB, example = "CALL hyper.catalogue()")
  public Stream<CatalogueCounts.CountsRow> catalogue(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.JOB,
        (store, settings) ->
            withListings(store, settings).stream()
                .map(
                    index ->
                        new CatalogueCounts(index, workers(store, settings).concurrency()).row()));
  }

  private <T> Stream<T> ask(
      Map<String, Object> config, AllowedKeys keys, Function<ProductQuery, Stream<T>> question) {
    return stream(
        config,
        keys,
        (store, settings) -> {
          List<TermIndex> found = withListings(store, settings);
          if (found.isEmpty()) {
            throw new HyperException(
                "The graph has no products: load them with `hyper load products` or CALL"
                    + " hyper.load.products. For your own nodes, give 'profile'.");
          }
          return found.stream()
              .map(
                  index ->
                      question.apply(new ProductQuery(index, settings, workers(store, settings))))
              .reduce(Stream.empty(), Stream::concat);
        });
  }

  private static TermIndex languageOfTitles(Store store, Settings settings) {
    List<TermIndex> found =
        codes(store, settings).size() == 1
            ? languages(store, settings)
            : withListings(store, settings);
    return found.size() == 1 ? found.get(0) : TermIndex.of(store, CallKeys.requiredLang(settings));
  }

  private static List<TermIndex> withListings(Store store, Settings settings) {
    return languages(store, settings).stream()
        .filter(index -> !new Listings(index).isEmpty())
        .toList();
  }
}
