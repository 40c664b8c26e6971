package hyper.readers.table;

import hyper.readers.Place;
import hyper.readers.table.CellSplitter.Mark;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides from the rest of a file whether a cell such as 和菓子、菓子 is a list or one name.
 *
 * <p>A cell is a list if each of its parts stands alone in another row. If that holds for half of
 * the cells with a mark, all of them are lists. Otherwise a mark that is rare in the file is part
 * of a name, and one that is common is ambiguous.
 */
final class DoubtfulCells {
  /** A mark is rare if no more than one row in this many has it. */
  private static final int RARE = 100;

  private static final int MAX_REMEMBERED_NAMES = 200_000;

  private final Set<String> names = new HashSet<>();
  private final Map<Mark, Cases> cases = new EnumMap<>(Mark.class);
  private final Map<Mark, Boolean> separates = new EnumMap<>(Mark.class);

  /** The cells that have one mark, each with where it first stood. */
  private static final class Cases {
    final Map<String, Place> cells = new LinkedHashMap<>();
    long rows;
  }

  /** Notes a name that stands alone in its cell. */
  void addName(String name) {
    if (names.size() < MAX_REMEMBERED_NAMES) {
      names.add(name);
    }
  }

  /** Notes a cell with a mark, and tells whether its row must wait for {@link #decide}. */
  boolean add(Mark mark, String cell, Place place) {
    if (separates.containsKey(mark)) {
      return false;
    }
    Cases seen = cases.computeIfAbsent(mark, absent -> new Cases());
    seen.cells.putIfAbsent(cell, place);
    seen.rows++;
    return true;
  }

  /** Decides on each mark seen in so many rows, or fails if one is ambiguous. */
  void decide(long rows) {
    cases.forEach(
        (mark, seen) -> {
          List<Map.Entry<String, Place>> unproven =
              seen.cells.entrySet().stream().filter(c -> !isProvenList(mark, c.getKey())).toList();
          boolean lists = 2 * unproven.size() <= seen.cells.size();
          if (!lists && seen.rows * RARE > rows) {
            throw unproven.get(0).getValue().fault(ambiguous(mark, unproven.get(0).getKey()));
          }
          separates.put(mark, lists);
        });
    cases.clear();
  }

  List<String> values(Mark mark, String cell) {
    return separates.getOrDefault(mark, false) || isProvenList(mark, cell)
        ? mark.parts(cell)
        : List.of(cell);
  }

  /** The levels of 食品/飲料 stand alone too, so nothing proves that a slash makes a list. */
  private boolean isProvenList(Mark mark, String cell) {
    return mark != Mark.SLASH && names.containsAll(mark.parts(cell));
  }

  private static String ambiguous(Mark mark, String cell) {
    return "%s may be one name or several. Add --list-separator '%s' if they are several, %sor --list-separator none if it is one."
        .formatted(
            Place.quote(cell),
            mark.in(cell),
            mark == Mark.SLASH ? "--path-separator '" + mark.in(cell) + "' if it is a path, " : "");
  }
}
