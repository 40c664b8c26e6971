package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One row from a caller: a map, or a list in the order of the columns. Any value may be the string
 * that LOAD CSV gives.
 */
public final class InputRow {

  private static final int MAX_SHOWN = 60;
  private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[\\s,;\\[\\]]+");
  private static final Set<String> YES = Set.of("true", "1", "yes", "y", "accept", "accepted");
  private static final Set<String> NO = Set.of("false", "0", "no", "n", "reject", "rejected");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-M-d['T'H:mm[:ss]]", Locale.ROOT);

  private final int number;
  private final List<String> columns;
  private final Object cells;

  private InputRow(int number, List<String> columns, @Nullable Object cells) {
    this.number = number;
    this.columns = columns;
    this.cells = cells instanceof Map ? cells : Values.items(cells);
  }

  public static List<InputRow> of(List<?> rows, String... columns) {
    List<String> names = List.of(columns);
    List<InputRow> all = new ArrayList<>(rows.size());
    for (Object cells : rows) {
      all.add(new InputRow(all.size() + 1, names, cells));
    }
    return all;
  }

  /** A term's name as it was given, which may be blank. */
  public String term(String column) {
    Object value = required(column);
    if (!(value instanceof String || value instanceof Number)) {
      throw unfit(column, "a string");
    }
    String name = value.toString();
    if (name.length() > TermNodes.MAX_NAME) {
      throw unfit(column, "at most " + TermNodes.MAX_NAME + " characters long");
    }
    return name;
  }

  /** Yes or no; nothing if the cell is empty. */
  public Optional<Boolean> label(String column) {
    if (cells instanceof Map<?, ?> map && !map.containsKey(column)) {
      throw missing(column);
    }
    String label = text(column, "").toLowerCase(Locale.ROOT).replaceFirst("\\.0$", "");
    if (!label.isEmpty() && !YES.contains(label) && !NO.contains(label)) {
      throw unfit(column, "true or false (or 1 or 0, yes or no)");
    }
    return label.isEmpty() ? Optional.empty() : Optional.of(YES.contains(label));
  }

  String column(int index) {
    return columns.get(index);
  }

  public String text(String column, String otherwise) {
    Object value = get(column);
    return value == null || value.toString().isBlank() ? otherwise : value.toString().strip();
  }

  List<String> texts(String column) {
    return Values.items(get(column)).stream()
        .map(item -> item == null ? "" : item.toString())
        .toList();
  }

  boolean isList(String column) {
    return get(column) != null && !(get(column) instanceof String);
  }

  double number(String column) {
    return finite(required(column), column, "a number");
  }

  /** A number of occurrences, 1 if it is not given. */
  double count(String column) {
    Object value = get(column);
    boolean empty = value == null || (value instanceof String text && text.isBlank());
    double count = empty ? 1 : number(column);
    if (count < 0) {
      throw unfit(column, "0 or more");
    }
    return count;
  }

  /** A list of numbers, one string of them, or all the remaining cells of a list. */
  float[] vector(String column) {
    Object value = required(column);
    List<?> items;
    if (cells instanceof List<?> list && list.size() > columns.size()) {
      items = list.subList(columns.indexOf(column), list.size());
    } else if (value instanceof String text) {
      items = BETWEEN_NUMBERS.splitAsStream(text).filter(item -> !item.isEmpty()).toList();
    } else {
      items = Values.items(value);
    }
    if (items.isEmpty()) {
      throw missing(column);
    }
    float[] vector = new float[items.size()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) finite(items.get(i), column, "a list of finite numbers");
    }
    return vector;
  }

  /** A point in time. One without a zone is taken as UTC. */
  public Optional<ZonedDateTime> time(String column) {
    String text = text(column, "");
    if (text.isEmpty()) {
      return Optional.empty();
    }
    // Databases and pandas write a space for the T.
    text = text.replaceFirst("^(\\d{4}-\\d\\d-\\d\\d) (?=\\d\\d:)", "$1T");
    // They also write an offset as +09 or +0900.
    text =
        text.replaceFirst("(T[\\d:.]+) ?([+-]\\d\\d)$", "$1$2:00")
            .replaceFirst("(T[\\d:.]+) ?([+-]\\d\\d)(\\d\\d)$", "$1$2:$3");
    try {
      Object time =
          text.contains("T")
              ? DateTimeFormatter.ISO_DATE_TIME.parseBest(
                  text, ZonedDateTime::from, LocalDateTime::from)
              : TIME.parseBest(
                  text.replace('/', '-').replace(' ', 'T'), LocalDateTime::from, LocalDate::from);
      if (time instanceof LocalDate date) {
        return Optional.of(date.atStartOfDay(ZoneOffset.UTC));
      }
      return Optional.of(
          time instanceof LocalDateTime local
              ? local.atZone(ZoneOffset.UTC)
              : (ZonedDateTime) time);
    } catch (DateTimeParseException e) {
      throw unfit(column, "a time such as 2025-04-01T09:30:00Z");
    }
  }

  /** A fault that the row has caused elsewhere, with the row's number. */
  public HyperException fault(HyperException cause) {
    return fault(String.valueOf(cause.getMessage()).replaceFirst("\\.$", ""));
  }

  public HyperException fault(String problem) {
    String shown = cells.toString().replaceAll("\\R", " ");
    if (shown.codePointCount(0, shown.length()) > MAX_SHOWN) {
      shown = shown.substring(0, shown.offsetByCodePoints(0, MAX_SHOWN)) + "…";
    }
    return new HyperException("Row " + number + ": " + problem + ". The row is " + shown + ".");
  }

  private double finite(@Nullable Object value, String column, String expected) {
    double number;
    try {
      number = value instanceof Number n ? n.doubleValue() : Double.parseDouble("" + value);
    } catch (NumberFormatException e) {
      throw unfit(column, expected);
    }
    if (!Float.isFinite((float) number)) {
      throw unfit(column, expected);
    }
    return number;
  }

  private Object required(String column) {
    Object value = get(column);
    if (value == null) {
      throw missing(column);
    }
    return value;
  }

  private @Nullable Object get(String column) {
    if (cells instanceof Map<?, ?> map) {
      return map.get(column);
    }
    List<?> list = (List<?>) cells;
    int index = columns.indexOf(column);
    return index < list.size() ? list.get(index) : null;
  }

  private HyperException missing(String column) {
    return fault("'" + column + "' is missing; the columns are " + String.join(", ", columns));
  }

  private HyperException unfit(String column, String expected) {
    return fault("'" + column + "' must be " + expected);
  }
}
