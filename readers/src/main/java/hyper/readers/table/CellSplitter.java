package hyper.readers.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a cell into the values of a list, and a value into the levels of a path. */
final class CellSplitter {
  /** Punctuation that separates values in some tables, and is part of names in others. */
  enum Mark {
    COMMA("[,，、](?<!\\d.(?=\\d))"),
    SEMICOLON("[;；]"),
    /** Not between Latin letters or digits, as in TCP/IP. */
    SLASH("[/／](?<!\\w.(?=\\w))"),
    BAR("\\|");

    private final Pattern pattern;

    Mark(String regex) {
      pattern = Pattern.compile(regex);
    }

    List<String> parts(String value) {
      return cut(value, pattern);
    }

    /** The character as this value has it. */
    String in(String value) {
      return pattern.matcher(value).results().findFirst().orElseThrow().group();
    }
  }

  private static final Pattern MAY_HOLD_A_MARK = Pattern.compile("[,，、;；/／|]");
  private static final Pattern BRACKETED = Pattern.compile("[(（「『《〈“][^)）」』》〉”]{0,100}[)）」』》〉”]");
  private static final Pattern ITEM_END = Pattern.compile(Cells.ITEM_END);

  /** A list as pandas and databases write it into a CSV file: {@code ['a', 'b']}. */
  private static final Pattern PRINTED_LIST = Pattern.compile("\\[(['\"].*['\"])?]");

  private static final Pattern PRINTED_ITEM = Pattern.compile("(['\"])(.*?)\\1");
  private static final Pattern OPENING_ANGLE = Pattern.compile("[<＜‹«]");
  private static final Pattern NOWHERE = Pattern.compile("(?!)");

  private final TableOptions options;
  private final Pattern list;
  private final Pattern path;

  CellSplitter(TableOptions options) {
    this.options = options;
    list = separator(options.listSeparator(), "[|｜]");
    path = separator(options.pathSeparator(), "-?[>＞›»→]");
  }

  static Pattern separator(String given, String usual) {
    return given.equals(TableOptions.NONE)
        ? NOWHERE
        : Pattern.compile(given.isEmpty() ? usual : Pattern.quote(given));
  }

  /** The values in a cell, as far as they are certain. */
  List<String> values(CellType type, String cell) {
    if (cell.contains(Cells.ITEM_END)) {
      return cut(cell, ITEM_END);
    }
    if (type == CellType.CLASSES && PRINTED_LIST.matcher(cell).matches()) {
      return PRINTED_ITEM.matcher(cell).results().map(item -> item.group(2)).toList();
    }
    boolean isList =
        type == CellType.CLASSES || (type == CellType.TERM && options.listSeparator().equals("|"));
    return isList ? cut(cell, list) : List.of(cell);
  }

  /** The levels of a path from the top down. A name such as {@code List<T>} is no path. */
  List<String> levels(CellType type, String value) {
    List<String> levels = type == CellType.CLASSES ? cut(value, path) : List.of();
    return levels.size() < 2 || OPENING_ANGLE.matcher(value).find() ? List.of(value) : levels;
  }

  /** The mark that may make this whole cell a list, unless the user has named the separator. */
  Optional<Mark> doubt(CellType type, String cell) {
    if (!options.listSeparator().isEmpty() || !MAY_HOLD_A_MARK.matcher(cell).find()) {
      return Optional.empty();
    }
    String bare = BRACKETED.matcher(cell).replaceAll("x");
    Stream<Mark> marks =
        switch (type) {
          case CLASSES -> Arrays.stream(Mark.values());
          case TERM -> Stream.of(Mark.BAR);
          default -> Stream.empty();
        };
    return marks.filter(mark -> mark.parts(bare).size() > 1).findFirst();
  }

  static List<String> cut(String text, Pattern separator) {
    return separator.splitAsStream(text).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }
}
