package hyper.core.settings;

import hyper.core.HyperException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A configuration key.
 *
 * @param defaultText the default as help states it; empty if the key has none that a caller could
 *     give
 * @param expected what a value must be, to complete "must be …"
 * @param parser the value that a caller's object stands for, or nothing if it is unfit
 */
public record Key<T>(
    String name,
    T byDefault,
    String defaultText,
    String expected,
    String help,
    Function<Object, Optional<T>> parser) {

  /** A key whose default is one value. A value that the key refuses only stands for "not given". */
  public Key(
      String name,
      T byDefault,
      String expected,
      String help,
      Function<Object, Optional<T>> parser) {
    this(
        name,
        byDefault,
        parser.apply(byDefault).map(Object::toString).orElse(""),
        expected,
        help,
        parser);
  }

  /** The same key, for a call in which its default depends on something else. */
  public Key<T> withDefaultText(String text) {
    return new Key<>(name, byDefault, text, expected, help, parser);
  }

  /** The same key, for a call in which it has another meaning. */
  public Key<T> withHelp(String text) {
    return new Key<>(name, byDefault, defaultText, expected, text, parser);
  }

  public static Key<Boolean> flag(String name, boolean byDefault, String help) {
    return new Key<>(name, byDefault, "true or false", help, value -> as(Boolean.class, value));
  }

  public static Key<Double> number(
      String name, double byDefault, double min, double max, String help) {
    return new Key<>(
        name,
        byDefault,
        "a number from " + plain(min) + " to " + plain(max),
        help,
        value -> within(value, min, max));
  }

  public static Key<Integer> integer(String name, int byDefault, int min, int max, String help) {
    return new Key<>(
        name,
        byDefault,
        "a whole number from " + min + " to " + max,
        help,
        value -> within(value, min, max).filter(n -> n == Math.rint(n)).map(Double::intValue));
  }

  public static Key<String> text(String name, String byDefault, String help) {
    return new Key<>(name, byDefault, "a string", help, value -> as(String.class, value));
  }

  public static Key<String> choice(
      String name, String byDefault, List<String> choices, String help) {
    return new Key<>(
        name,
        byDefault,
        "one of '" + String.join("', '", choices) + "'",
        help,
        value -> as(String.class, value).filter(choices::contains));
  }

  /** A list of strings, empty by default. One string counts as a list of one. */
  public static Key<List<String>> texts(String name, String help) {
    return new Key<>(
        name,
        List.of(),
        "a list of strings",
        help,
        value -> {
          List<?> items = value instanceof List<?> list ? list : List.of(value);
          return items.stream().allMatch(String.class::isInstance)
              ? Optional.of(items.stream().map(String.class::cast).toList())
              : Optional.empty();
        });
  }

  T parse(Object value) {
    String shown = value instanceof String ? "'" + value + "'" : value.toString();
    return parser
        .apply(value)
        .orElseThrow(
            () ->
                new HyperException("'" + name + "' must be " + expected + ", not " + shown + "."));
  }

  private static <V> Optional<V> as(Class<V> type, Object value) {
    return Optional.of(value).filter(type::isInstance).map(type::cast);
  }

  private static Optional<Double> within(Object value, double min, double max) {
    return as(Number.class, value).map(Number::doubleValue).filter(n -> n >= min && n <= max);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
