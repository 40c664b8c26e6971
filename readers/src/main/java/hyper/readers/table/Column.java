package hyper.readers.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One column of a kind of table.
 *
 * @param aliases the other headers that mean it, the likeliest first
 * @param fallback its value where an optional cell is blank or absent
 */
public record Column(
    String name, CellType type, List<String> aliases, boolean required, @Nullable Object fallback) {

  /** A required column. Its aliases are separated by spaces. */
  public static Column of(String name, CellType type, String aliases) {
    List<String> all = Arrays.stream((name + " " + aliases).split(" ")).map(Column::fold).toList();
    return new Column(name, type, all, true, null);
  }

  public Column optional() {
    return new Column(name, type, aliases, false, null);
  }

  /** A column that the header must have, and whose blank cells give the empty text. */
  Column mayBeBlank() {
    return new Column(name, type, aliases, true, "");
  }

  Column holding(CellType other) {
    return new Column(name, other, aliases, required, fallback);
  }

  public Column orElse(Object value) {
    return new Column(name, type, aliases, false, value);
  }

  /** A header without its case, width, spaces and punctuation. */
  static String fold(String header) {
    return Normalizer.normalize(header, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
