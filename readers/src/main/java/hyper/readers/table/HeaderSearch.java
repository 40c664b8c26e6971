package hyper.readers.table;

import hyper.core.HyperException;
import hyper.readers.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the title rows, the header and the columns of a table in a sample of its first rows.
 *
 * @param kinds what the table may be; the first that fits is taken
 */
record HeaderSearch(List<TableKind> kinds, TableOptions options) {
  static final int SAMPLE_ROWS = 50;
  static final int MAX_TITLE_ROWS = 12;

  private static final Pattern ENGLISH_WORDS = Pattern.compile("[A-Za-z][a-z][A-Za-z_ ]*\\d?");

  /** Words for "category", "name" or "code", as in 商品分類名 and 二级类目. */
  private static final Pattern HEADER_WORD =
      Pattern.compile(
          "[上下]位[語词詞]|.{0,4}(分類|分类|区分|種別|種類|种类|类别|類別|类目|類目|品类|品類|ジャンル|カテゴリー?|名称|名稱|名前|品名|编号|編號)"
              + "(名|名称|名稱|id|コード|\\d)?");

  /** Words such as 料理名, "name of the dish". As a class, 地名 is data; so only in the first cell. */
  private static final Pattern NAME_OF = Pattern.compile(".{1,5}(名|名字)");

  /**
   * The layout of a table that begins with these rows.
   *
   * @param mostTitles how many rows may be titles if there is no header
   * @param places where each row stands
   */
  Layout layout(List<List<String>> sample, int mostTitles, IntFunction<Place> places) {
    Optional<Layout> headed = headed(sample);
    if (headed.isPresent() && !options.numbersColumns()) {
      return headed.get();
    }
    TableKind kind =
        kinds.stream()
            .filter(k -> !k.equals(TableKind.TREE_PARENTS))
            .filter(k -> 2 * rowsWith(sample, k.required()) > rowsWith(sample, 1))
            .findFirst()
            .orElse(kinds.get(kinds.size() - 1));
    int cells = Math.min(2, Math.max(kind.required(), highestNumber()));
    int first =
        IntStream.range(0, Math.min(sample.size(), MAX_TITLE_ROWS))
            .filter(
                i -> i == mostTitles || (sample.get(i).size() >= cells && !isAboveTree(sample, i)))
            .findFirst()
            .orElse(0);
    if (first == sample.size()) {
      return Layout.headless(kind, first);
    }
    boolean isHeader = headed.isPresent() || looksLikeHeader(sample, first);
    if (options.numbersColumns()) {
      int top = headed.map(Layout::preamble).orElse(first);
      return Layout.numbered(kind, options.columns(), isHeader ? sample.get(top) : List.of(), top);
    }
    if (options.namesColumns()) {
      throw places.apply(first).fault(lacksChosenColumns(sample.get(first)));
    }
    if (isHeader) {
      throw places
          .apply(first)
          .fault(
              "%s looks like a header, but does not name the columns %s. Give its own names for them, in that order, with --columns. If it is data, put a header above it."
                  .formatted(Place.quote(String.join(",", sample.get(first))), described()));
    }
    return isOfTree() ? PathColumns.headless(sample, first, places) : Layout.headless(kind, first);
  }

  /** Whether a row is a comment, or a title above rows that begin with ids. */
  private boolean isAboveTree(List<List<String>> sample, int row) {
    List<String> cells = sample.get(row);
    List<String> last = sample.get(sample.size() - 1);
    return isOfTree()
        && (Tables.isComment(cells.get(0))
            || (cells.size() == 1 && last.size() > 1 && PathColumns.isCode(last.get(0))));
  }

  boolean isOfTree() {
    return kinds.contains(TableKind.TREE_PATHS);
  }

  /** The kind of a table that does not say which it is. */
  TableKind usualKind() {
    return isOfTree() ? TableKind.TREE_PATHS : kinds.get(0);
  }

  /** The layout of records whose fields have these names. */
  Layout ofFields(List<String> names, Place place) {
    if (options.numbersColumns()) {
      return Layout.numbered(usualKind(), options.columns(), names, 0);
    }
    return headed(List.of(names)).orElseThrow(() -> lacksFields(names, place));
  }

  /** The layout under the first row that names the columns, if one does. */
  Optional<Layout> headed(List<List<String>> sample) {
    List<String> chosen = options.namesColumns() ? options.columns() : List.of();
    for (int row = 0; row < Math.min(sample.size(), MAX_TITLE_ROWS); row++) {
      for (TableKind kind : kinds) {
        Optional<Layout> layout =
            Layout.headed(kind, chosen, sample.get(row), row)
                .filter(found -> !chosen.isEmpty() || followsTitlesOnly(found, sample));
        if (layout.isPresent()) {
          return layout;
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a row needs no more than one cell. */
  boolean isOfOneColumn() {
    return kinds.get(0).required() == 1 && highestNumber() <= 1;
  }

  static long rowsWith(List<List<String>> sample, int cells) {
    return sample.stream().filter(row -> row.size() >= cells).count();
  }

  private int highestNumber() {
    return options.columns().stream()
        .filter(number -> options.numbersColumns() && !number.isEmpty())
        .mapToInt(Integer::parseInt)
        .max()
        .orElse(0);
  }

  /** Words such as 名称 and 分类 are also terms, so under other rows they are no header. */
  private static boolean followsTitlesOnly(Layout layout, List<List<String>> sample) {
    Column first = layout.kind().columns().get(0);
    int at = layout.positions()[0];
    return (at >= 0 && Column.fold(layout.header().get(at)).equals(first.name()))
        || sample.subList(0, layout.preamble()).stream()
            .allMatch(row -> row.size() < layout.width());
  }

  /** Loading an unknown header as a row would make a wrong edge, and may hide swapped columns. */
  private boolean looksLikeHeader(List<List<String>> sample, int first) {
    List<String> cells = sample.get(first);
    if (cells.size() < 2) {
      return false;
    }
    List<List<String>> below = sample.subList(first + 1, sample.size());
    // A word that comes again further down is data.
    List<String> names =
        cells.stream()
            .filter(
                cell -> below.stream().noneMatch(row -> !row.equals(cells) && row.contains(cell)))
            .map(Column::fold)
            .toList();
    boolean namesAColumn =
        names.stream().anyMatch(name -> HEADER_WORD.matcher(name).matches())
            || (names.size() == cells.size() && NAME_OF.matcher(names.get(0)).matches())
            || kinds.stream()
                .flatMap(kind -> kind.columns().stream().filter(Column::required))
                .anyMatch(column -> names.contains(column.name()));
    boolean standsAboveIds =
        kinds.get(0).has(CellType.ID)
            && names.size() == cells.size()
            && cells.stream().noneMatch(cell -> cell.matches(".*\\d.*"))
            && rowsWith(below, 2) > 1
            && below.stream().allMatch(row -> row.isEmpty() || row.get(0).matches("\\d+"));
    return namesAColumn
        || standsAboveIds
        || (areEnglishWords(cells)
            && rowsWith(below, 2) > 0
            && below.stream().noneMatch(HeaderSearch::areEnglishWords));
  }

  private static boolean areEnglishWords(List<String> cells) {
    return cells.size() > 1
        && cells.stream()
            .limit(2)
            .allMatch(c -> c.length() < 40 && ENGLISH_WORDS.matcher(c).matches());
  }

  private HyperException lacksFields(List<String> names, Place place) {
    return place.fault(
        options.namesColumns()
            ? lacksChosenColumns(names)
            : "the fields %s do not name the columns %s. Give their own names for them, in that order, with --columns."
                .formatted(Place.quote(String.join(",", names)), described()));
  }

  private String lacksChosenColumns(List<String> header) {
    return "the header %s does not have the columns %s. Give --columns the file's own names or the numbers of its columns, in the order %s."
        .formatted(
            Place.quote(String.join(",", header)),
            Place.quote(String.join(",", options.columns())),
            described());
  }

  private String described() {
    if (isOfTree()) {
      return TableKind.TREE_PATHS.describe()
          + " (a table of parents needs the header id, name, parent)";
    }
    return kinds.stream().map(TableKind::describe).collect(Collectors.joining(" or "));
  }
}
