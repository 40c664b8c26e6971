package hyper.loaders.console;

import hyper.core.HyperException;
import hyper.readers.table.Formulas;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Writes an Excel workbook of one sheet. Text is stored as text, so it is never run or made a date.
 */
final class WorkbookPrinter implements Rows {
  private static final int MAX_CELL = 32_767;
  private static final int HELD_ROWS = 1_000;

  /** Excel keeps 15 digits of a number. */
  private static final long MAX_EXACT = 999_999_999_999_999L;

  private final Workbook workbook;
  private final Worksheet sheet;
  private int row;

  WorkbookPrinter(OutputStream out) {
    workbook = new Workbook(out, "Hyper", null);
    sheet = workbook.newWorksheet("Hyper");
    sheet.freezePane(0, 1);
  }

  @Override
  public void columns(List<String> names) {
    row(new ArrayList<@Nullable Object>(names));
  }

  @Override
  public void row(List<@Nullable Object> values) {
    if (row == Worksheet.MAX_ROWS) {
      throw tooLarge(Worksheet.MAX_ROWS + " rows");
    }
    for (int column = 0; column < values.size(); column++) {
      write(column, values.get(column));
    }
    if (++row % HELD_ROWS == 0) {
      try {
        sheet.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void write(int column, @Nullable Object value) {
    if (value instanceof Number number && Math.abs(number.doubleValue()) <= (double) MAX_EXACT) {
      sheet.value(row, column, number);
    } else if (value instanceof Boolean flag) {
      sheet.value(row, column, flag);
    } else if (value != null) {
      String text = JsonPrinter.cell(value);
      if (text.length() > MAX_CELL) {
        throw tooLarge(MAX_CELL + " characters in a cell");
      }
      // Only a text that looks guarded needs a guard here, since loading takes one off.
      sheet.inlineString(row, column, text.startsWith("'") ? Formulas.guarded(text) : text);
    }
  }

  @Override
  public void end() {
    try {
      workbook.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static HyperException tooLarge(String limit) {
    return new HyperException(
        "A workbook holds at most " + limit + ": select less, or write a .csv file.");
  }
}
