package hyper.readers.vectors;

import com.fasterxml.jackson.core.io.NumberInput;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Lines;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rows of a word and its numbers. They are read from the right, since a word may hold spaces. */
final class TextVectors implements Cursor<WordVector> {
  private static final int SAMPLE = 20;
  private static final String WRONG_LENGTH = "vectors of the wrong length";
  private static final Pattern NUMBER =
      Pattern.compile("(?i)[-+]?((\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++)?|nan|inf|infinity)");

  private final Lines lines;
  private final VectorCheck rows;
  private final long promised;
  private final int dimensions;

  TextVectors(Input input, InputStream in, VectorCheck rows) {
    this.lines = Lines.lenient(input, in);
    this.rows = rows;
    String first;
    while ((first = lines.peek(0)) != null && first.isBlank()) {
      lines.next();
    }
    Optional<Header> header = Header.of(first == null ? "" : first);
    header.ifPresent(present -> lines.next());
    promised = header.map(Header::rows).orElse(0L);
    dimensions =
        lines.peek(0) == null
            ? 0
            : rows.checkDimensions(header.map(Header::dimensions).orElseGet(this::usualLength));
  }

  @Override
  public @Nullable WordVector next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      WordVector row = line.isBlank() ? null : parse(line);
      if (row != null) {
        return row;
      }
    }
    rows.finish(promised, lines.place());
    return null;
  }

  @Override
  public void close() {
    lines.close();
  }

  /** The commonest count of numbers at the end of the first rows. */
  private int usualLength() {
    Map<Integer, Integer> votes = new HashMap<>();
    int best = 0;
    String line;
    for (int i = 0; i < SAMPLE && (line = lines.peek(i)) != null; i++) {
      int length = trailingNumbers(line);
      if (length > 0 && votes.merge(length, 1, Integer::sum) > votes.getOrDefault(best, 0)) {
        best = length;
      }
    }
    return best;
  }

  private static int trailingNumbers(String line) {
    int count = 0;
    for (int end = fieldEnd(line, line.length()); count <= Limits.DIMENSIONS; count++) {
      int start = fieldStart(line, end);
      if (start == 0 || !NUMBER.matcher(line).region(start, end).matches()) {
        break;
      }
      end = fieldEnd(line, start);
    }
    return count;
  }

  private @Nullable WordVector parse(String line) {
    float[] vector = new float[dimensions];
    int end = fieldEnd(line, line.length());
    for (int i = dimensions - 1; i >= 0; i--) {
      int start = fieldStart(line, end);
      if (start == 0) {
        return rows.skip(WRONG_LENGTH, lines.place());
      }
      vector[i] = number(line.substring(start, end));
      end = fieldEnd(line, start);
    }
    // "Windows 95" and "Web 2.0" are words, but "猫 0.25" is a row with a number too many.
    int last = fieldStart(line, end);
    if (last > 0 && line.substring(last, end).matches("-\\d.*|0\\.\\d+|\\d\\.\\d{3,}.*")) {
      return rows.skip(WRONG_LENGTH, lines.place());
    }
    return rows.accept(line.substring(0, end), vector, lines.place());
  }

  private static float number(String field) {
    try {
      return NumberInput.parseFloat(field, true);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  private static int fieldStart(String line, int end) {
    int at = end;
    while (at > 0 && !separates(line.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  private static int fieldEnd(String line, int before) {
    int at = before;
    while (at > 0 && separates(line.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** Other white space, such as U+3000, is a word. */
  private static boolean separates(char c) {
    return c == ' ' || c == '\t';
  }
}
