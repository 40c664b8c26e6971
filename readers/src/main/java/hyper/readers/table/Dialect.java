package hyper.readers.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a record into cells. Quotes count only where a spreadsheet could have written them, so
 * terms such as {@code "1+8"时代广场} stay as they are.
 */
final class Dialect {
  private static final String PADDING = " \t\n\u00A0\u3000\u200B\uFEFF";

  private final char separator;
  private final Pattern splitter;
  private final CsvReader.CsvReaderBuilder csv;

  Dialect(char separator) {
    this.separator = separator;
    this.splitter = Pattern.compile(String.valueOf(separator), Pattern.LITERAL);
    this.csv = CsvReader.builder().fieldSeparator(separator).allowUnclosedQuote(false);
  }

  boolean isTabs() {
    return separator == '\t';
  }

  /** The cells of a line, without their padding and without blank ones at the end. */
  List<String> cells(String line) {
    List<String> quoted = line.indexOf('"') < 0 ? null : quoted(line);
    return quoted == null ? literal(line) : quoted;
  }

  /** The cells if quotes are plain characters. */
  List<String> literal(String line) {
    return trimmed(List.of(splitter.split(line, -1)));
  }

  /** The cells, or null if the quotes break the rules of CSV. */
  @Nullable List<String> quoted(String text) {
    try {
      return trimmed(csv.ofSingleCsvRecord(text).getFields());
    } catch (CsvParseException e) {
      return null;
    }
  }

  /** Whether the line ends inside a quoted cell. */
  boolean endsInQuotes(String line) {
    return line.indexOf('"') >= 0 && quoted(line) == null && quoted(line + '"') != null;
  }

  /** Without their padding, and without blank ones at the end. */
  static List<String> trimmed(List<String> raw) {
    List<String> cells = new ArrayList<>(raw.size());
    raw.forEach(cell -> cells.add(unpadded(cell)));
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  private static String unpadded(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && PADDING.indexOf(cell.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && PADDING.indexOf(cell.charAt(end - 1)) >= 0) {
      end--;
    }
    return cell.substring(start, end);
  }
}
