package hyper.readers.table;

import hyper.readers.Place;
import hyper.readers.binary.LocalFile;
import hyper.readers.binary.OfficeFile;
import hyper.readers.table.Worksheet.Sheet;
import hyper.readers.table.Worksheet.SheetRow;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The sheets of an .xlsx workbook, whose rows are read as they are asked for. */
final class XlsxSheets {
  /** A number format with a year or a day outside brackets and quotes. */
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?i)(\\[[^]]*]|\"[^\"]*\"|[^\\[\"yd])*+[yd].*");

  private XlsxSheets() {}

  static List<Sheet> of(LocalFile file) throws IOException {
    OfficeFile.EXCEL.require(file);
    return file.closing(new ReadableWorkbook(file.path().toFile(), new ReadingOptions(true, true)))
        .getSheets()
        .map(
            sheet ->
                new Sheet(
                    sheet.getName(),
                    sheet.getVisibility() == SheetVisibility.VISIBLE,
                    () -> sheet.openStream().map(row -> row(file, row))))
        .toList();
  }

  private static SheetRow row(LocalFile file, org.dhatim.fastexcel.reader.Row row) {
    return new SheetRow(
        Dialect.trimmed(row.stream().map(XlsxSheets::text).toList()),
        new Place(file.name(), "row", row.getRowNum()));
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

  private static String number(Cell cell, String format) {
    return DATE_FORMAT.matcher(format).matches()
        ? Worksheet.date(cell.asDate())
        : Worksheet.padded(cell.getText(), format);
  }
}
