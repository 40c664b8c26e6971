package hyper.readers.catalogue;

import hyper.readers.Place;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A product or a category, as a file gives it.
 *
 * @param id what tells it from the others of its source
 * @param cells the row for {@code hyper.load.products} or {@code hyper.load.tree}
 * @param name its title or its path
 */
public record CatalogueRow(Place place, String id, String name, List<Object> cells) {
  /** A category. One whose id is empty is known by its path. */
  static CatalogueRow category(Place place, String id, List<String> names) {
    String path = path(names);
    return new CatalogueRow(place, id.isEmpty() ? path : id, path, List.of(id, path));
  }

  /** The names as one text. A ">" in a name would begin a new level, so it becomes a look-alike. */
  static String path(List<String> names) {
    return names.stream()
        .map(name -> name.replace('>', '〉').replace('＞', '〉'))
        .collect(Collectors.joining(" > "));
  }
}
