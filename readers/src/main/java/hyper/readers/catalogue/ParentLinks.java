package hyper.readers.catalogue;

import hyper.core.HyperException;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Categories that each name their parents. It finds their paths, and refuses a cycle. */
final class ParentLinks {
  private static final int NAMED_IN_CYCLE = 8;

  /**
   * One category.
   *
   * @param id what the user calls it, or the empty string
   * @param parents the keys of categories that are added too
   */
  record Category(Place place, String id, String name, List<String> parents) {}

  private final Map<String, Category> byKey = new LinkedHashMap<>();
  private final Map<String, List<String>> paths = new HashMap<>();

  void add(String key, Category category) {
    byKey.put(key, category);
  }

  /** The categories in the order of the file. One with several parents stands under the first. */
  List<CatalogueRow> rows(Tally tally) {
    List<CatalogueRow> rows = new ArrayList<>();
    byKey.forEach(
        (key, category) -> {
          rows.add(CatalogueRow.category(category.place, category.id, pathOf(key)));
          category.parents.stream()
              .skip(1)
              .forEach(other -> tally.skip("further parents of a category", category.place));
        });
    return rows;
  }

  /** Climbs to the categories whose paths are known, and comes down again. */
  private List<String> pathOf(String start) {
    Deque<String> climbed = new ArrayDeque<>(List.of(start));
    while (!paths.containsKey(start)) {
      Category category = category(climbed.getLast());
      String unknown =
          category.parents.stream().filter(key -> !paths.containsKey(key)).findFirst().orElse(null);
      if (unknown == null) {
        paths.put(climbed.removeLast(), pathUnderFirstParent(category));
      } else if (climbed.contains(unknown)) {
        throw cycle(climbed.stream().dropWhile(key -> !key.equals(unknown)).toList());
      } else if (climbed.size() > Limits.TERM) {
        throw tooLong(category(start));
      } else {
        climbed.addLast(unknown);
      }
    }
    return paths.get(start);
  }

  private List<String> pathUnderFirstParent(Category category) {
    List<String> path = new ArrayList<>();
    category.parents.stream().limit(1).map(paths::get).forEach(path::addAll);
    path.add(category.name);
    if (CatalogueRow.path(path).length() > Limits.TERM) {
      throw tooLong(category);
    }
    return path;
  }

  private Category category(String key) {
    return Objects.requireNonNull(byKey.get(key));
  }

  private static HyperException tooLong(Category category) {
    return category.place.fault(
        "the path of %s is longer than %d characters. Give the tree fewer levels or shorter names."
            .formatted(Place.quote(category.name), Limits.TERM));
  }

  private HyperException cycle(List<String> keys) {
    Category first = category(keys.get(0));
    String members =
        keys.stream()
            .limit(NAMED_IN_CYCLE)
            .map(this::category)
            .map(
                each ->
                    "%s (%s %d)"
                        .formatted(Place.quote(each.name), each.place.unit(), each.place.number()))
            .collect(Collectors.joining(" under "));
    return first.place.fault(
        "the tree has a cycle: %s%s under %s. Give one of them another parent."
            .formatted(
                members, keys.size() > NAMED_IN_CYCLE ? " … " : "", Place.quote(first.name)));
  }
}
