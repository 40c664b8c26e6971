package hyper.core.catalogue.placing;

import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.Reading;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A shop for tests. A category's id is its path. */
final class Shop {
  final Language language;
  final CategoryTree tree;
  private final List<Listing> listings = new ArrayList<>();
  private final List<Example> examples = new ArrayList<>();

  /** A reader and a placer that have learnt from a shop. */
  record Trained(ListingReader reader, ProductPlacer placer) {
    Optional<CategoryGuess> guess(String title, String... rejected) {
      Listing listing = Listing.of(title);
      return placer.place(listing, reader.read(listing), Set.of(rejected));
    }

    String best(String title, String... rejected) {
      return guess(title, rejected).map(CategoryGuess::categoryId).orElse("");
    }

    /** The category that would be written; empty if none. */
    String written(String title) {
      return guess(title)
          .flatMap(guess -> guess.deepestReaching(0.8))
          .map(CategoryGuess::categoryId)
          .orElse("");
    }
  }

  Shop(String language, String... paths) {
    this.language = Languages.of(language);
    tree = tree(paths);
  }

  static CategoryTree tree(String... paths) {
    Map<String, Category> categories = new LinkedHashMap<>();
    for (String path : paths) {
      String parent = null;
      for (String name : path.split(" > ", -1)) {
        String id = parent == null ? name : parent + " > " + name;
        categories.put(id, new Category(id, name, parent));
        parent = id;
      }
    }
    return CategoryTree.of(List.copyOf(categories.values()));
  }

  Shop sells(String... titles) {
    for (String title : titles) {
      listings.add(Listing.of(title));
    }
    return this;
  }

  Shop shelves(String path, String... titles) {
    for (String title : titles) {
      examples.add(new Example(listings.size(), path, true));
      sells(title);
    }
    return this;
  }

  Shop rejects(String path, String title) {
    examples.add(new Example(listings.size(), path, false));
    return sells(title);
  }

  Trained learn() {
    return learn(Workers.of(1));
  }

  Trained learn(Workers workers) {
    List<String> names = tree.categories().stream().map(Category::name).toList();
    ListingReader reader = ListingReader.learn(language, listings, names, Workers.of(2));
    List<Reading> readings = Workers.of(2).map(listings.size(), i -> reader.read(listings.get(i)));
    return new Trained(
        reader, ProductPlacer.learn(language, tree, reader, listings, readings, examples, workers));
  }
}
