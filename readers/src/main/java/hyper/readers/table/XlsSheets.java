package hyper.readers.table;

import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.binary.BinaryFormat;
import hyper.readers.binary.LocalFile;
import hyper.readers.table.Worksheet.Sheet;
import hyper.readers.table.Worksheet.SheetRow;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.jspecify.annotations.Nullable;

/**
 * The sheets of an .xls workbook, the format in which Google publishes its tree. It is read whole.
 */
final class XlsSheets {
  private XlsSheets() {}

  static List<Sheet> of(LocalFile file) throws IOException {
    if (Files.size(file.path()) > Limits.OLD_WORKBOOK) {
      throw file.fault(
          "an .xls file may have at most %d bytes. Save it as .xlsx or CSV."
              .formatted(Limits.OLD_WORKBOOK));
    }
    HSSFWorkbook workbook = file.closing(open(file));
    return IntStream.range(0, workbook.getNumberOfSheets())
        .mapToObj(
            i ->
                new Sheet(
                    workbook.getSheetName(i),
                    workbook.getSheetVisibility(i) == SheetVisibility.VISIBLE,
                    () ->
                        StreamSupport.stream(workbook.getSheetAt(i).spliterator(), false)
                            .map(row -> row(file, row))))
        .toList();
  }

  private static HSSFWorkbook open(LocalFile file) {
    try {
      return new HSSFWorkbook(file.closing(new POIFSFileSystem(file.path().toFile())));
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      throw BinaryFormat.unreadableOfficeFile(file.name());
    }
  }

  private static SheetRow row(LocalFile file, org.apache.poi.ss.usermodel.Row row) {
    List<String> cells =
        IntStream.range(0, row.getLastCellNum()).mapToObj(i -> text(row.getCell(i))).toList();
    return new SheetRow(
        Dialect.trimmed(cells), new Place(file.name(), "row", row.getRowNum() + 1L));
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    boolean isFormula = cell.getCellType() == org.apache.poi.ss.usermodel.CellType.FORMULA;
    return switch (isFormula ? cell.getCachedFormulaResultType() : cell.getCellType()) {
      case STRING -> cell.getStringCellValue();
      case BOOLEAN -> String.valueOf(cell.getBooleanCellValue());
      case ERROR -> CellType.unusable(FormulaError.forInt(cell.getErrorCellValue()).getString());
      case NUMERIC ->
          DateUtil.isCellDateFormatted(cell)
              ? Worksheet.date(cell.getLocalDateTimeCellValue())
              : Worksheet.padded(
                  NumberToTextConverter.toText(cell.getNumericCellValue()),
                  Objects.requireNonNullElse(cell.getCellStyle().getDataFormatString(), ""));
      default -> "";
    };
  }
}
