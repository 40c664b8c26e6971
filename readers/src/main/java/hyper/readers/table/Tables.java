package hyper.readers.table;

import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a TSV or CSV file, with or without a header, as checked rows. */
public final class Tables implements Cursor<Row> {
  private static final int MAX_LINES_IN_CELL = 100;
  private static final String UNCLOSED =
      "a quote is not closed on its line. Close it, or remove the line break from the term.";

  private final Lines lines;
  private final Layout layout;
  private final boolean triples;
  private final Tally tally;

  private Tables(Input input, Lines lines, List<TableKind> kinds, Tally tally) {
    this.lines = lines;
    this.tally = tally;
    Opening opening = new Opening(input, lines, kinds);
    triples = opening.isTriples();
    if (triples && !kinds.contains(TableKind.CATEGORIES)) {
      throw new HyperException(
          input.name() + ": these are CN-DBpedia triples. Load their tags as 'categories'.");
    }
    layout =
        triples ? Layout.headless(TableKind.CATEGORIES, new Dialect('\t'), 0) : opening.layout();
    for (int i = 0; i < layout.preamble(); i++) {
      String line = lines.next();
      if (line != null && !line.startsWith("sep=") && !layout.dialect().cells(line).isEmpty()) {
        tally.skip("title rows", lines.place());
      }
    }
  }

  public static Cursor<Row> open(Input input, TableKind kind, Tally tally) {
    return open(input, List.of(kind), tally);
  }

  /** Reads the table as the first of these kinds that it fits. List wider kinds first. */
  public static Cursor<Row> open(Input input, List<TableKind> kinds, Tally tally) {
    Lines lines = new Lines(input, input.open());
    try {
      return new Tables(input, lines, kinds, tally);
    } catch (RuntimeException e) {
      lines.close();
      throw e;
    }
  }

  @Override
  public @Nullable Row next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      Place place = lines.place();
      List<String> cells = triples ? tag(line, place) : cells(line, place);
      // Files that were joined repeat their header.
      Row row = cells.isEmpty() || cells.equals(layout.header()) ? null : row(cells, place);
      if (row != null) {
        tally.read("rows");
        return row;
      }
    }
    return null;
  }

  @Override
  public void close() {
    lines.close();
  }

  private List<String> tag(String triple, Place place) {
    List<String> cells = layout.dialect().literal(triple);
    if (cells.size() == 3 && cells.get(1).equals("BaiduTAG")) {
      return List.of(cells.get(0), cells.get(2));
    }
    tally.skip("triples that are not tags", place);
    return List.of();
  }

  private List<String> cells(String line, Place place) {
    Dialect dialect = layout.dialect();
    if (dialect.endsInQuotes(line)) {
      List<String> joined = overSeveralLines(line);
      if (joined != null) {
        return joined;
      }
      if (!dialect.isTabs()) {
        throw place.fault(UNCLOSED);
      }
    }
    List<String> cells = dialect.cells(line);
    return dialect.isTabs() && holdTabs(cells) && cells.size() < layout.kind().required()
        ? dialect.literal(line)
        : cells;
  }

  /** The record whose quoted cell holds line breaks, or null if its quote is a stray one. */
  private @Nullable List<String> overSeveralLines(String first) {
    StringBuilder text = new StringBuilder(first);
    String line;
    for (int more = 0; more < MAX_LINES_IN_CELL && (line = lines.peek(more)) != null; more++) {
      text.append('\n').append(line);
      if (line.indexOf('"') >= 0 && !layout.dialect().endsInQuotes(text.toString())) {
        List<String> cells = layout.dialect().quoted(text.toString());
        if (cells == null || cells.size() > layout.width() || holdTabs(cells)) {
          return null;
        }
        if (breakATerm(cells)) {
          // In a list of terms, two stray quotes look just the same.
          if (layout.width() > 1) {
            throw lines.place().fault(UNCLOSED);
          }
          return null;
        }
        for (int i = 0; i <= more; i++) {
          lines.next();
        }
        return cells;
      }
    }
    return null;
  }

  private static boolean holdTabs(List<String> cells) {
    return cells.stream().anyMatch(cell -> cell.indexOf('\t') >= 0);
  }

  private boolean breakATerm(List<String> cells) {
    for (int i = 0; i < layout.positions().length; i++) {
      if (layout.kind().columns().get(i).type() == CellType.TERM && cell(cells, i).contains("\n")) {
        return true;
      }
    }
    return false;
  }

  private String cell(List<String> cells, int column) {
    int at = layout.positions()[column];
    return at >= 0 && at < cells.size() ? cells.get(at) : "";
  }

  private @Nullable Row row(List<String> cells, Place place) {
    TableKind kind = layout.kind();
    if (cells.size() > layout.width()) {
      throw place.fault(tooWide(cells.size()));
    }
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < kind.columns().size(); i++) {
      Column column = kind.columns().get(i);
      String cell = cell(cells, i);
      if (!cell.isEmpty()) {
        values.put(column.name(), value(column, cell, place));
      } else if (column.fallback() != null) {
        values.put(column.name(), column.fallback());
      } else if (column.required()
          && (column.type() == CellType.LABEL || column.type() == CellType.DECISION)) {
        tally.skip("rows without a label", place);
        return null;
      } else if (column.required()) {
        throw place.fault(
            "the row has no %s. Fill it in or delete the row; the columns are %s, separated by tabs or commas."
                .formatted(column.name(), kind.describe()));
      }
    }
    return new Row(kind, place, values);
  }

  private Object value(Column column, String cell, Place place) {
    Object value = column.type().parse(Formulas.unguarded(cell));
    if (value == null) {
      throw place.fault(
          "the %s is %s. Write %s."
              .formatted(column.name(), Place.quote(cell), column.type().expected()));
    }
    if (layout.header().isEmpty()
        && column.name().equals("pattern")
        && CellType.COUNT.parse(cell) != null) {
      throw place.fault(
          "the pattern is the number %s. Add a header that names the columns, from %s."
              .formatted(Place.quote(cell), layout.kind().describe()));
    }
    return value;
  }

  private String tooWide(int cells) {
    return layout.header().isEmpty()
        ? "the row has %d cells, but the columns are %s. Add a header that names them, or quote the cell that holds a separator."
            .formatted(cells, layout.kind().describe())
        : "the row has %d cells, but the header has %d. Name every column, or quote the cell that holds a separator."
            .formatted(cells, layout.width());
  }
}
