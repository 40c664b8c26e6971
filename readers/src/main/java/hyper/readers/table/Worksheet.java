package hyper.readers.table;

import hyper.readers.Cursor;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.binary.LocalFile;
import hyper.readers.binary.OfficeFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The records of one sheet of an Excel workbook. A formula counts as its stored result. */
final class Worksheet implements Cursor<Cells> {
  /** A number format with a year or a day outside brackets and quotes. */
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?i)(\\[[^]]*]|\"[^\"]*\"|[^\\[\"yd])*+[yd].*");

  private final String name;
  private final Iterator<org.dhatim.fastexcel.reader.Row> rows;
  private final List<SheetRow> ahead = new ArrayList<>();
  private final Layout layout;

  private record SheetRow(List<String> cells, Place place) {}

  Worksheet(LocalFile file, HeaderSearch search, Tally tally) throws IOException {
    OfficeFile.EXCEL.require(file);
    name = file.name();
    ReadableWorkbook workbook =
        file.closing(new ReadableWorkbook(file.path().toFile(), new ReadingOptions(true, true)));
    rows = file.closing(sheet(workbook, search.options().sheet(), file).openStream()).iterator();
    SheetRow row;
    while (ahead.size() < HeaderSearch.SAMPLE_ROWS && (row = read()) != null) {
      ahead.add(row);
    }
    layout =
        search.layout(
            ahead.stream().map(SheetRow::cells).toList(), ahead.size(), i -> ahead.get(i).place);
    for (int i = 0; i < layout.preamble(); i++) {
      tally.skip("title rows", ahead.remove(0).place);
    }
  }

  /** The sheet that the user named, or else the only visible one that is filled in. */
  private static Sheet sheet(ReadableWorkbook workbook, String wanted, LocalFile file)
      throws IOException {
    List<Sheet> all = workbook.getSheets().toList();
    List<Sheet> fitting = new ArrayList<>();
    for (Sheet sheet : all) {
      if (wanted.isEmpty() ? isInUse(sheet) : sheet.getName().equalsIgnoreCase(wanted)) {
        fitting.add(sheet);
      }
    }
    if (fitting.size() == 1 || (all.size() == 1 && wanted.isEmpty())) {
      return (fitting.isEmpty() ? all : fitting).get(0);
    }
    List<String> names = all.stream().limit(20).map(s -> Place.quote(s.getName())).toList();
    throw file.fault(
        "the workbook has the sheets " + String.join(", ", names) + ". Choose one with --sheet.");
  }

  private static boolean isInUse(Sheet sheet) throws IOException {
    try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
      return sheet.getVisibility() == SheetVisibility.VISIBLE
          && rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent());
    }
  }

  @Override
  public @Nullable Cells next() {
    SheetRow row;
    do {
      row = ahead.isEmpty() ? read() : ahead.remove(0);
    } while (row != null && row.cells.equals(layout.header()));
    return row == null ? null : new Cells(layout, row.cells, row.place);
  }

  private @Nullable SheetRow read() {
    while (rows.hasNext()) {
      org.dhatim.fastexcel.reader.Row row = rows.next();
      List<String> cells = Dialect.trimmed(row.stream().map(Worksheet::text).toList());
      if (!cells.isEmpty()) {
        return new SheetRow(cells, new Place(name, "row", row.getRowNum()));
      }
    }
    return null;
  }

  /** A cell's text: blank for an error such as #N/A, and in ISO 8601 for a date. */
  private static String text(@Nullable Cell cell) {
    if (cell == null || cell.getValue() == null) {
      return "";
    }
    String format = cell.getDataFormatString();
    return switch (cell.getType()) {
      case ERROR -> "";
      case NUMBER ->
          format != null && DATE_FORMAT.matcher(format).matches()
              ? cell.asDate().toString().replace("T00:00", "")
              : cell.getText();
      default -> cell.getText();
    };
  }

  @Override
  public void close() {}
}
