package hyper.procedures.state;

import hyper.core.catalogue.placing.Category;
import hyper.core.catalogue.placing.CategoryTree;
import hyper.core.catalogue.placing.ProductPlacer;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.languages.Languages;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What was learnt from one language's listings. It is stored as one model, so that no call meets a
 * reader and a placer that do not belong together.
 *
 * @param tree the tree as it was then
 */
public record CatalogueModel(CategoryTree tree, ListingReader reader, ProductPlacer placer) {

  private static final String NAME = "catalogue";
  private static final String TREE = "tree";

  /** What the names of the reader's and the placer's numbers start with. */
  private static final String READER = "r.";

  private static final String PLACER = "p.";

  /** The tree as it is stored. */
  record Categories(List<Category> all) {}

  /** The stored model. If it is read whole any thread may use it, and otherwise only this one. */
  public static Optional<CatalogueModel> read(TermIndex index, boolean whole, Workers workers) {
    return new ModelStore(index.store(), index.lang())
        .read(NAME, List.of())
        .map(
            stored -> {
              Language language = Languages.of(index.lang());
              byte[] categories = Objects.requireNonNull(stored.table().find(TREE));
              CategoryTree tree =
                  CategoryTree.of(Records.decode(categories, Categories.class).all());
              Map<String, byte[]> table = whole ? stored.table().entries() : null;
              ListingReader reader = ListingReader.restore(language, part(READER, stored, table));
              ProductPlacer placer =
                  ProductPlacer.restore(
                      language, tree, reader, part(PLACER, stored, table), workers);
              return new CatalogueModel(tree, reader, placer);
            });
  }

  /** Stores a model that is fresh from learning. */
  public void write(TermIndex index) {
    Map<String, float[]> parameters = new HashMap<>();
    Map<String, byte[]> table = new HashMap<>();
    table.put(TREE, Records.encode(new Categories(tree.categories())));
    Map.of(READER, reader.model(), PLACER, placer.model())
        .forEach(
            (prefix, model) -> {
              model.parameters().forEach((name, numbers) -> parameters.put(prefix + name, numbers));
              ((Model.Table) model.statistics())
                  .byKey()
                  .forEach((key, numbers) -> table.put(prefix + key, Records.bytes(numbers)));
            });
    new ModelStore(index.store(), index.lang()).write(NAME, Settings.DEFAULTS, parameters, table);
  }

  private static Model part(
      String prefix, ModelStore.Contents stored, @Nullable Map<String, byte[]> table) {
    Map<String, float[]> parameters = under(prefix, stored.parameters(), numbers -> numbers);
    return new Model(
        parameters,
        table == null
            ? key ->
                Optional.ofNullable(stored.table().find(prefix + key))
                    .map(Records::numbers)
                    .orElse(null)
            : new Model.Table(under(prefix, table, Records::numbers)));
  }

  private static <T> Map<String, float[]> under(
      String prefix, Map<String, T> all, Function<T, float[]> numbers) {
    Map<String, float[]> part = new HashMap<>();
    all.forEach(
        (name, value) -> {
          if (name.startsWith(prefix)) {
            part.put(name.substring(prefix.length()), numbers.apply(value));
          }
        });
    return part;
  }
}
