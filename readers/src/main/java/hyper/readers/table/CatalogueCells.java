package hyper.readers.table;

import hyper.core.catalogue.Tags;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the cells of a catalogue that hold a product's tags, or the path of a category. */
final class CatalogueCells {

  /**
   * In WooCommerce's and Magento's exports, a comma stands between two paths unless it is escaped.
   */
  private static final Pattern PLAIN_COMMA = Pattern.compile("(?<!\\\\),");

  private final TableOptions options;
  private final CellSplitter splitter;
  private final Pattern betweenLevels;
  private final Tally tally;

  CatalogueCells(TableOptions options, Tally tally) {
    this.options = options;
    this.splitter = new CellSplitter(options);
    this.betweenLevels =
        CellSplitter.separator(
            options.pathSeparator(), "(?<!</?[A-Za-z]{1,8})-?[>＞›»]|\\\\|\\s→\\s");
    this.tally = tally;
  }

  /** Where a cell has a separator that is certain, other punctuation belongs to its tags. */
  List<String> tags(String cell) {
    List<String> values = splitter.values(CellType.CLASSES, cell);
    return values.equals(List.of(cell)) && options.listSeparator().isEmpty()
        ? Tags.split(cell)
        : values;
  }

  /** The names on the record's path, from the top down; none if its cells are blank. */
  List<String> path(Cells cells) {
    List<String> levels = cells.levels();
    List<String> names = new ArrayList<>();
    for (String cell : levels) {
      if (names.isEmpty() && !cell.isEmpty() && levels.get(0).isEmpty()) {
        throw cells
            .place()
            .fault(
                "the top level above %s is blank. Fill in every level, also where cells are merged."
                    .formatted(Place.quote(cell)));
      }
      boolean mayBeSeveral = levels.size() == 1 && cells.layout().kind().equals(TableKind.PRODUCTS);
      names.addAll(mayBeSeveral ? deepestPath(cell, cells) : levelsIn(cell));
    }
    return names;
  }

  private List<String> levelsIn(String path) {
    return path.contains(Cells.ITEM_END)
        ? splitter.values(CellType.CLASSES, path).stream()
            .flatMap(item -> levelsIn(item).stream())
            .toList()
        : CellSplitter.cut(path, betweenLevels);
  }

  /** A product has one category. Of several, the deepest says most. */
  private List<String> deepestPath(String cell, Cells cells) {
    boolean commas = cells.layout().header().stream().anyMatch(CatalogueCells::marksCommaLists);
    List<String> values =
        commas
            ? CellSplitter.cut(cell, PLAIN_COMMA).stream()
                .map(path -> path.replace("\\,", ","))
                .toList()
            : splitter.values(CellType.CLASSES, cell);
    if (values.size() == 1 || options.pathSeparator().matches("[|｜]")) {
      return levelsIn(values.size() == 1 ? values.get(0) : cell);
    }
    List<String> deepest =
        values.stream()
            .map(this::levelsIn)
            .reduce(List.of(), (a, b) -> b.size() > a.size() ? b : a);
    if (deepest.size() == 1 && !commas) {
      if (cell.contains(Cells.ITEM_END) || cell.startsWith("[")) {
        return values;
      }
      if (options.listSeparator().isEmpty()) {
        throw cells
            .place()
            .fault(
                "%s may be one path or several categories. Add --path-separator '|' if it is a path, --list-separator '|' if they are several, or --list-separator none if it is one name."
                    .formatted(Place.quote(cell)));
      }
    }
    if (!deepest.isEmpty()) {
      tally.read("products with several categories, of which the deepest is kept");
    }
    return deepest;
  }

  private static boolean marksCommaLists(String header) {
    return header.equals("Visibility in catalog") || header.equals("attribute_set_code");
  }
}
