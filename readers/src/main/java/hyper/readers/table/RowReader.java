package hyper.readers.table;

import hyper.readers.Cursor;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.table.CellSplitter.Mark;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks the records of a table and makes rows of them: one for each value of a list, and one for
 * each step of a path. A record with a {@link DoubtfulCells doubtful cell} waits for the later
 * ones.
 */
final class RowReader implements Cursor<Row> {
  private static final int MAX_WAITING = 10_000;

  private final Cursor<Cells> records;
  private final CellSplitter splitter;
  private final CatalogueCells catalogue;
  private final Tally tally;
  private final DoubtfulCells doubtful = new DoubtfulCells();
  private final List<Cells> waiting = new ArrayList<>();
  private final Queue<Row> ready = new ArrayDeque<>();
  private final Set<List<String>> pathSteps = new HashSet<>();
  private long count;
  private boolean ended;

  RowReader(Cursor<Cells> records, TableOptions options, Tally tally) {
    this.records = records;
    this.splitter = new CellSplitter(options);
    this.catalogue = new CatalogueCells(options, tally);
    this.tally = tally;
  }

  @Override
  public @Nullable Row next() {
    while (ready.isEmpty() && !ended) {
      Cells cells = records.next();
      ended = cells == null;
      if (cells != null) {
        count++;
        read(cells);
      }
      if (ended || waiting.size() == MAX_WAITING) {
        doubtful.decide(count);
        waiting.forEach(this::read);
        waiting.clear();
      }
    }
    return ready.poll();
  }

  @Override
  public void close() {
    records.close();
  }

  private void read(Cells cells) {
    TableKind kind = cells.layout().kind();
    if (cells.values().size() > cells.layout().width()) {
      throw cells.place().fault(tooWide(cells));
    }
    List<Map<String, Object>> rows = List.of(new HashMap<>());
    List<List<String>> paths = new ArrayList<>();
    for (int i = 0; i < kind.columns().size() && !rows.isEmpty(); i++) {
      Column column = kind.columns().get(i);
      String cell = Formulas.unguarded(cells.cell(i));
      List<String> path = column.type() == CellType.PATH ? catalogue.path(cells) : List.of();
      if (!path.isEmpty()) {
        checked(column, String.join(" > ", path), cells);
        rows = crossed(rows, column, List.of(path), cells.place());
      } else if (!cell.isEmpty() && column.type() != CellType.PATH) {
        rows = crossed(rows, column, values(column, cell, cells, paths), cells.place());
      } else if (column.fallback() != null) {
        rows = crossed(rows, column, List.of(column.fallback()), cells.place());
      } else if (column.required()) {
        skipOrRefuseBlank(column, cells);
        return;
      }
    }
    if (!rows.isEmpty()) {
      tally.read("rows");
      rows.forEach(row -> ready.add(new Row(kind, cells.place(), row)));
      paths.forEach(path -> addSteps(path, cells));
    }
  }

  /** The checked values of a cell; none if its record is skipped or must wait. */
  private List<Object> values(Column column, String cell, Cells cells, List<List<String>> paths) {
    CellType type = column.type();
    if (type == CellType.TAGS) {
      return List.of(
          catalogue.tags(cell).stream().map(tag -> checked(column, tag, cells)).toList());
    }
    if (!type.isName() || (cells.layout().isWrittenByHyper() && !cell.contains(Cells.ITEM_END))) {
      return List.of(checked(column, cell, cells));
    }
    List<String> texts = splitter.values(type, cell);
    if (texts.isEmpty()) {
      tally.skip("rows with an empty list", cells.place());
    }
    // Where a cell has a separator that is certain, other punctuation belongs to its names.
    boolean isWhole = texts.equals(List.of(cell)) && splitter.levels(type, cell).size() == 1;
    Optional<Mark> mark = isWhole ? splitter.doubt(type, cell) : Optional.empty();
    if (mark.isPresent()) {
      if (doubtful.add(mark.get(), cell, cells.place())) {
        waiting.add(cells);
        return List.of();
      }
      texts = doubtful.values(mark.get(), cell);
      tally.read(
          (texts.size() == 1 ? "names with '%s' in them" : "lists separated by '%s'")
              .formatted(mark.get().in(cell)));
    }
    List<Object> values = new ArrayList<>();
    for (String text : texts) {
      List<String> levels = splitter.levels(type, text);
      levels.forEach(level -> checked(column, level, cells));
      if (type == CellType.CLASSES && mark.isEmpty()) {
        levels.forEach(doubtful::addName);
      }
      paths.add(levels);
      values.add(levels.get(levels.size() - 1));
    }
    return values;
  }

  /** Each row so far with each value of the next column. */
  private static List<Map<String, Object>> crossed(
      List<Map<String, Object>> rows, Column column, List<Object> values, Place place) {
    if (values.size() == 1) {
      rows.forEach(row -> row.put(column.name(), values.get(0)));
      return rows;
    }
    if ((long) rows.size() * values.size() > Limits.VALUES_IN_ROW) {
      throw place.fault(
          "the row's lists give more than " + Limits.VALUES_IN_ROW + " pairs. Split the row.");
    }
    List<Map<String, Object>> longer = new ArrayList<>();
    for (Map<String, Object> row : rows) {
      for (Object value : values) {
        Map<String, Object> copy = new HashMap<>(row);
        copy.put(column.name(), value);
        longer.add(copy);
      }
    }
    return longer;
  }

  /** In a table of categories or a taxonomy, 食品 > 飲料 also says that 飲料 lies under 食品. */
  private void addSteps(List<String> path, Cells cells) {
    TableKind kind = cells.layout().kind();
    for (int i = 1; i < path.size() && kind.columns().size() == 2; i++) {
      if (pathSteps.add(List.of(path.get(i), path.get(i - 1)))) {
        Map<String, Object> step =
            Map.of(
                kind.columns().get(0).name(), path.get(i),
                kind.columns().get(1).name(), path.get(i - 1));
        ready.add(new Row(kind, cells.place(), step));
      }
    }
  }

  private void skipOrRefuseBlank(Column column, Cells cells) {
    boolean counted =
        cells.layout().kind().columns().stream().anyMatch(one -> one.name().equals("count"));
    if (counted && column.type().isName() && cells.values().size() == cells.layout().width()) {
      // A table of counts comes from a program, which may have counted a run of spaces.
      tally.skip("rows with a blank term", cells.place());
      return;
    }
    if (column.type() != CellType.LABEL && column.type() != CellType.DECISION) {
      throw cells
          .place()
          .fault(
              "the row has no %s. Fill it in or delete the row; the columns are %s, separated by tabs or commas."
                  .formatted(column.name(), cells.layout().kind().describe()));
    }
    tally.skip("rows without a label", cells.place());
  }

  private static Object checked(Column column, String cell, Cells cells) {
    Object value = column.type().parse(cell);
    if (value == null) {
      throw cells
          .place()
          .fault(
              "the %s is %s. Write %s."
                  .formatted(column.name(), Place.quote(cell), column.type().expected()));
    }
    if (cells.layout().header().isEmpty()
        && column.name().equals("pattern")
        && CellType.COUNT.parse(cell) != null) {
      throw cells
          .place()
          .fault(
              "the pattern is the number %s. Add a header that names the columns, from %s."
                  .formatted(Place.quote(cell), cells.layout().kind().describe()));
    }
    return value;
  }

  private static String tooWide(Cells cells) {
    Layout layout = cells.layout();
    return layout.header().isEmpty()
        ? "the row has %d cells, but the columns are %s. Choose them with --columns, or quote the cell that holds a separator."
            .formatted(cells.values().size(), layout.kind().describe())
        : "the row has %d cells, but the header has %d. Name every column, or quote the cell that holds a separator."
            .formatted(cells.values().size(), layout.width());
  }
}
