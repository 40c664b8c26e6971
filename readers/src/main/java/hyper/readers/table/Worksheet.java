package hyper.readers.table;

import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.binary.LocalFile;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The records of one sheet of an Excel workbook. A formula counts as its stored result. */
final class Worksheet implements Cursor<Cells> {
  private final Iterator<SheetRow> rows;
  private final List<SheetRow> ahead = new ArrayList<>();
  private final Layout layout;

  /** A sheet of either of Excel's formats. */
  record Sheet(String name, boolean visible, IOSupplier<Stream<SheetRow>> rows) {
    Stream<SheetRow> filledRows() throws IOException {
      return rows.get().filter(row -> !row.cells.isEmpty());
    }
  }

  record SheetRow(List<String> cells, Place place) {}

  Worksheet(LocalFile file, List<Sheet> sheets, HeaderSearch search, Tally tally)
      throws IOException {
    rows = file.closing(sheet(sheets, search, file, tally).filledRows()).iterator();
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
  private static Sheet sheet(List<Sheet> all, HeaderSearch search, LocalFile file, Tally tally)
      throws IOException {
    String wanted = search.options().sheet();
    if (!wanted.isEmpty()) {
      return all.stream()
          .filter(sheet -> sheet.name().equalsIgnoreCase(wanted))
          .findFirst()
          .orElseThrow(() -> whichSheet(all, file));
    }
    List<Sheet> headless = new ArrayList<>();
    List<Sheet> headed = new ArrayList<>();
    for (Sheet sheet : all) {
      List<List<String>> top = topRows(sheet);
      if (sheet.visible() && !top.isEmpty()) {
        (search.headed(top).isPresent() ? headed : headless).add(sheet);
      }
    }
    if (headed.size() == 1) {
      for (Sheet other : headless) {
        tally.skip(
            "sheets without a known header", file.name() + ", sheet " + Place.quote(other.name()));
      }
      return headed.get(0);
    }
    if (headed.size() + headless.size() > 1) {
      throw whichSheet(all, file);
    }
    return (headless.isEmpty() ? all : headless).get(0);
  }

  private static List<List<String>> topRows(Sheet sheet) throws IOException {
    try (Stream<SheetRow> rows = sheet.filledRows()) {
      return rows.map(SheetRow::cells).limit(HeaderSearch.MAX_TITLE_ROWS).toList();
    }
  }

  private static HyperException whichSheet(List<Sheet> all, LocalFile file) {
    List<String> names = all.stream().limit(20).map(s -> Place.quote(s.name())).toList();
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
    return rows.hasNext() ? rows.next() : null;
  }

  /**
   * A number as its cell shows it, as far as that matters: a format such as 00000 gives an id its
   * leading zeros.
   */
  static String padded(String number, String format) {
    return format.matches("0+") && number.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - number.length())) + number
        : number;
  }

  /** In ISO 8601, without a time of midnight. */
  static String date(LocalDateTime date) {
    return date.toString().replace("T00:00", "");
  }

  @Override
  public void close() {}
}
