package hyper.readers.table;

import hyper.core.HyperException;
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
    rows = file.closing(sheet(workbook, search, file, tally).openStream()).iterator();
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

  /** The sheet that the user named, or else the only one that is filled in or has the header. */
  private static Sheet sheet(
      ReadableWorkbook workbook, HeaderSearch search, LocalFile file, Tally tally)
      throws IOException {
    List<Sheet> all = workbook.getSheets().toList();
    String wanted = search.options().sheet();
    if (!wanted.isEmpty()) {
      return all.stream()
          .filter(sheet -> sheet.getName().equalsIgnoreCase(wanted))
          .findFirst()
          .orElseThrow(() -> whichSheet(all, file));
    }
    List<Sheet> headless = new ArrayList<>();
    List<Sheet> headed = new ArrayList<>();
    for (Sheet sheet : all) {
      List<List<String>> top = topRows(sheet);
      if (sheet.getVisibility() == SheetVisibility.VISIBLE && !top.isEmpty()) {
        (search.headed(top).isPresent() ? headed : headless).add(sheet);
      }
    }
    if (headed.size() == 1) {
      for (Sheet other : headless) {
        tally.skip(
            "sheets without a known header",
            file.name() + ", sheet " + Place.quote(other.getName()));
      }
      return headed.get(0);
    }
    if (headed.size() + headless.size() > 1) {
      throw whichSheet(all, file);
    }
    return (headless.isEmpty() ? all : headless).get(0);
  }

  private static List<List<String>> topRows(Sheet sheet) throws IOException {
    try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
      return rows.map(Worksheet::cells)
          .filter(cells -> !cells.isEmpty())
          .limit(HeaderSearch.MAX_TITLE_ROWS)
          .toList();
    }
  }

  private static HyperException whichSheet(List<Sheet> all, LocalFile file) {
    List<String> names = all.stream().limit(20).map(s -> Place.quote(s.getName())).toList();
    return file.fault(
        "the workbook has the sheets " + String.join(", ", names) + ". Choose one with --sheet.");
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
      List<String> cells = cells(row);
      if (!cells.isEmpty()) {
        return new SheetRow(cells, new Place(name, "row", row.getRowNum()));
      }
    }
    return null;
  }

  private static List<String> cells(org.dhatim.fastexcel.reader.Row row) {
    return Dialect.trimmed(row.stream().map(Worksheet::text).toList());
  }

  /** A cell's text, in ISO 8601 for a date. */
  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    String format = cell.getDataFormatString();
    return switch (cell.getType()) {
      case ERROR -> CellType.unusable(String.valueOf(cell.getRawValue()));
      case FORMULA ->
          cell.getValue() == null ? CellType.unusable("=" + cell.getFormula()) : cell.getText();
      case NUMBER ->
          format == null || cell.getValue() == null ? cell.getText() : number(cell, format);
      default -> cell.getText();
    };
  }

  /** A format such as 00000 gives an id its leading zeros. */
  private static String number(Cell cell, String format) {
    if (DATE_FORMAT.matcher(format).matches()) {
      return cell.asDate().toString().replace("T00:00", "");
    }
    String digits = cell.getText();
    return format.matches("0+") && digits.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
        : digits;
  }

  @Override
  public void close() {}
}
