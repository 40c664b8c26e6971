package hyper.readers.table;

import hyper.readers.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the columns that hold the levels of a path of categories. */
final class PathColumns {
  private static final String CATEGORY =
      "(?:product|商品)?(?:category|cat|genre|カテゴリー?|ジャンル|分類|分类|类目|類目|品类|品類|类别|類別|类|類)";
  private static final String NAME = "(?:name|名|名称|名稱)?";
  private static final String NUMBER = "([1-9一二三四五六七八九])";

  /**
   * Headers such as category2, Level 2, 第2階層, 二级类目, 中分類 and subcategory. The group tells the level.
   */
  private static final List<Pattern> LEVEL =
      List.of(
          Pattern.compile(
              "(?:%s)?(?:level|lvl|lv|l|tier|階層|レベル|层级|層級)?%s(?:%1$s)?%s"
                  .formatted(CATEGORY, NUMBER, NAME)),
          Pattern.compile("第?%s(?:级|級|階層|层|層)(?:%s)?%s".formatted(NUMBER, CATEGORY, NAME)),
          Pattern.compile("(大|中|小|細|细|main|メイン|主|sub|サブ|子|subsub)" + CATEGORY + NAME));

  /** The words for levels, from the top down. */
  private static final List<String> RANKS =
      List.of(
          "1 一 大 main メイン 主",
          "2 二 中 sub サブ 子",
          "3 三 小 subsub",
          "4 四 細 细",
          "5 五",
          "6 六",
          "7 七",
          "8 八",
          "9 九");

  private static final Pattern PLAIN_CATEGORY = Pattern.compile(CATEGORY + NAME);
  private static final Pattern CODE = Pattern.compile("(?=.*\\d)[!-~]+");
  private static final int MAX_LEVELS = 30;

  private PathColumns() {}

  /**
   * The levels that a header names, from the top down. There are none if one column has the whole
   * path.
   *
   * @param names the header, folded
   * @param whole the column that may have the whole path, or -1
   */
  static int[] named(List<String> names, int whole) {
    List<Integer> levels =
        IntStream.range(0, names.size())
            .filter(i -> rank(names.get(i)) >= 0)
            .boxed()
            .sorted(Comparator.comparingInt(i -> rank(names.get(i))))
            .toList();
    IntStream found = levels.stream().mapToInt(Integer::intValue);
    if (whole < 0 || levels.isEmpty()) {
      return found.toArray();
    }
    // Beside "subcategory", "category" is the top level.
    boolean isTop =
        rank(names.get(levels.get(0))) == 1 && PLAIN_CATEGORY.matcher(names.get(whole)).matches();
    return isTop ? IntStream.concat(IntStream.of(whole), found).toArray() : new int[0];
  }

  private static int rank(String name) {
    return LEVEL.stream()
        .map(level -> level.matcher(name))
        .filter(match -> name.length() > 1 && match.matches())
        .findFirst()
        .map(PathColumns::rank)
        .orElse(-1);
  }

  private static int rank(Matcher level) {
    return IntStream.range(0, RANKS.size())
        .filter(i -> List.of(RANKS.get(i).split(" ")).contains(level.group(1)))
        .findFirst()
        .orElseThrow();
  }

  /** The layout of a tree without a header: perhaps an id, then a path or its levels. */
  static Layout headless(List<List<String>> sample, int first, IntFunction<Place> places) {
    List<List<String>> rows =
        sample.subList(first, sample.size()).stream().filter(row -> !row.isEmpty()).toList();
    boolean hasIds =
        rows.stream().anyMatch(row -> row.size() > 1 && row.get(1).contains(">"))
            || most(rows, row -> row.size() > 1 && isCode(row.get(0)));
    Set<String> firstCells = rows.stream().map(row -> row.get(0)).collect(Collectors.toSet());
    if (most(
        rows,
        row ->
            row.stream()
                .skip(1)
                .anyMatch(cell -> !cell.equals(row.get(0)) && firstCells.contains(cell)))) {
      throw places
          .apply(first)
          .fault(
              "the rows seem to name each other as parents. Put a header above them, from id, name, parent.");
    }
    int[] positions = IntStream.range(hasIds ? 0 : -1, MAX_LEVELS).toArray();
    return new Layout(TableKind.TREE_PATHS, positions, List.of(), first, MAX_LEVELS);
  }

  /** Whether a cell looks like an id: it has a digit, and only ASCII characters without spaces. */
  static boolean isCode(String cell) {
    return CODE.matcher(cell).matches();
  }

  /**
   * Which of some characters separates the cells of a tree's lines; the first if none does. In a
   * plain list of paths, a comma is part of names such as "Food, Beverages & Tobacco".
   */
  static char separator(String candidates, List<String> lines) {
    List<String> data =
        lines.stream().filter(line -> !line.isBlank() && !Tables.isComment(line)).toList();
    boolean hasPaths = data.stream().anyMatch(line -> line.contains(">"));
    char best = candidates.charAt(0);
    long mostCut = 0;
    for (int i = 0; i < candidates.length(); i++) {
      char candidate = candidates.charAt(i);
      Predicate<String> isCut =
          Pattern.compile(
                  candidate == '\t' ? "\t" : "^\\S*\\d\"? *%c|%<c(?! )".formatted(candidate))
              .asPredicate();
      long cut = data.stream().filter(isCut).count();
      if (cut > mostCut && (!hasPaths || most(data, isCut))) {
        best = candidate;
        mostCut = cut;
      }
    }
    return best;
  }

  private static <T> boolean most(List<T> items, Predicate<T> test) {
    return 2 * items.stream().filter(test).count() >= Math.max(1, items.size());
  }
}
