package hyper.readers.table;

import hyper.readers.Limits;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a cell holds, in the spellings of programs and of spreadsheets. */
public enum CellType {
  TERM(CellType.A_NAME),
  /** A class, a list of classes, or a path of them from the top down. */
  CLASSES(CellType.A_NAME),
  /** A name or a template, whose punctuation never separates anything. */
  VERBATIM(CellType.A_NAME),
  TEXT("text"),
  /** A code, which stays as it is spelt. */
  ID(
      "the whole id, in at most "
          + Limits.TERM
          + " characters; in a spreadsheet, format the column as text"),
  /** A product's title. Control codes in it count as spaces. */
  TITLE("a title of at most " + Limits.TERM + " characters"),
  /** Text that may go on over many lines. */
  PROSE("a text of at most " + Limits.DESCRIPTION + " characters"),
  /** Any number of tags, which stay together in one row. */
  TAGS("tags of at most " + Limits.TERM + " characters each, without control codes"),
  /** The names of a category and its ancestors, from the top down. */
  PATH(
      "a path such as a > b > c, of at most "
          + Limits.TERM
          + " characters and without control codes"),
  /** Terms separated by "|". */
  TERMS("terms separated by |"),
  NUMBER("a number, such as 0.75"),
  SIMILARITY("a number from -1 to 1, such as 0.75"),
  COUNT("a whole number without separators, such as 1200"),
  /** Yes or no. A row whose label is blank is undecided, and skipped. */
  LABEL("1 or 0, true or false, yes or no, accept or reject"),
  /** A label, or the word for another kind of decision. */
  DECISION("1 or 0, true or false, yes or no, accept or reject, or merge, part or type");

  private static final String A_NAME =
      "a term of at most "
          + Limits.TERM
          + " characters, without tabs, line breaks or control codes";

  private static final Set<String> YES =
      Set.of(
          "1 1.0 +1 true t yes y accept accepted ok isa ○ ◯ 〇 ✓ ✔ √ はい 正 真 是 对 對 正确 接受 承認"
              .split(" "));
  private static final Set<String> NO =
      Set.of(
          "0 0.0 -1 false f no n reject rejected ng notisa not_isa × ✗ ✕ いいえ 誤 偽 假 否 错 錯 错误 拒绝 却下"
              .split(" "));

  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d{1,30}([.,]\\d{0,60})?|[.,]\\d{1,60})([eE][-+]?\\d{1,2})?");

  /** 1.000 is left out: it may be one or a thousand. */
  private static final Pattern GROUPED =
      Pattern.compile("(?!\\d+\\.000$)[1-9]\\d{0,2}([,.' ]\\d{3}){1,5}");

  /** What a spreadsheet may leave of an id: a rounded barcode such as 4.90123E+12, or an error. */
  private static final Pattern SPOILT_ID =
      Pattern.compile("\\d([.,]\\d+)?E\\+[1-9]\\d|#(N/A|[A-Z/0]+[!?])");

  private static final Pattern CONTROL_CODES = Pattern.compile("\\p{Cntrl}+");

  /** Cosines computed in single precision overshoot a little. */
  private static final double ROUNDING = 1.001;

  private final String expected;

  CellType(String expected) {
    this.expected = expected;
  }

  /** A cell that no type takes, so that it is an error only in a column that is in use. */
  static String unusable(String shownAs) {
    return shownAs + '\0';
  }

  boolean isName() {
    return this == TERM || this == CLASSES || this == VERBATIM;
  }

  String expected() {
    return expected;
  }

  /** The value of a cell that is not blank, or null if it is not of this type. */
  @Nullable Object parse(String cell) {
    return switch (this) {
      case TERM, CLASSES, VERBATIM, TAGS, PATH -> isTerm(cell) ? cell : null;
      case ID -> isTerm(cell) && !SPOILT_ID.matcher(cell).matches() ? cell : null;
      case TITLE ->
          cell.length() <= Limits.TERM && cell.indexOf('\0') < 0
              ? CONTROL_CODES.matcher(cell).replaceAll(" ").strip()
              : null;
      case PROSE -> cell.length() <= Limits.DESCRIPTION ? TEXT.parse(cell) : null;
      case TEXT -> cell.indexOf('\0') < 0 ? cell : null;
      case TERMS -> terms(cell);
      case NUMBER -> number(plain(cell));
      case SIMILARITY -> similarity(number(plain(cell)));
      case COUNT -> count(plain(cell));
      case DECISION ->
          plain(cell).matches("(?i)merge|part|type")
              ? plain(cell).toLowerCase(Locale.ROOT)
              : LABEL.parse(cell);
      case LABEL -> label(plain(cell).toLowerCase(Locale.ROOT));
    };
  }

  private static boolean isTerm(String cell) {
    return cell.length() <= Limits.TERM && cell.chars().allMatch(c -> c >= ' ');
  }

  private static String plain(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC).replace('−', '-');
  }

  private static List<String> terms(String cell) {
    return Arrays.stream(cell.split("[|｜" + Cells.ITEM_END + "]"))
        .map(String::strip)
        .filter(t -> !t.isEmpty())
        .toList();
  }

  private static @Nullable Double number(String cell) {
    boolean percent = cell.endsWith("%");
    String digits = percent ? cell.substring(0, cell.length() - 1).strip() : cell;
    if (!DECIMAL.matcher(digits).matches()) {
      return null;
    }
    return new BigDecimal(digits.replace(',', '.'))
        .scaleByPowerOfTen(percent ? -2 : 0)
        .doubleValue();
  }

  private static @Nullable Double similarity(@Nullable Double value) {
    if (value == null || Math.abs(value) > ROUNDING) {
      return null;
    }
    return Math.max(-1, Math.min(1, value));
  }

  private static @Nullable Long count(String cell) {
    if (GROUPED.matcher(cell).matches()) {
      return Long.valueOf(cell.replaceAll("\\D", ""));
    }
    Double value = cell.endsWith(".000") ? null : number(cell);
    if (value == null || value < 0 || value > 1e15 || value != Math.rint(value)) {
      return null;
    }
    return value.longValue();
  }

  private static @Nullable Boolean label(String cell) {
    if (YES.contains(cell)) {
      return true;
    }
    return NO.contains(cell) ? Boolean.FALSE : null;
  }
}
