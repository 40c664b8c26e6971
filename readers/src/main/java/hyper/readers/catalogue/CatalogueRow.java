package hyper.readers.catalogue;

import hyper.core.catalogue.CategoryPath;
import hyper.readers.Place;
import java.util.List;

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

  static String path(List<String> names) {
    return CategoryPath.of(names).toString();
  }
}
