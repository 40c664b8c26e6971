package hyper.core.fusion.learning;

/**
 * Receives the features of one pair. A feature is a name and up to two qualifiers, kept apart so
 * that scoring builds no strings.
 */
@FunctionalInterface
public interface Features {
  /** Counts above 2 to this power look alike, so that a far larger corpus stays in range. */
  int TOP_LEVEL = 6;

  double LN_2 = Math.log(2);

  void add(Signal signal, String name, String first, String second, double value);

  default void add(Signal signal, String name, String first, double value) {
    add(signal, name, first, "", value);
  }

  default void flag(Signal signal, String name, String first, String second) {
    add(signal, name, first, second, 1);
  }

  default void flag(Signal signal, String name, String first) {
    add(signal, name, first, "", 1);
  }

  /** A value with one slope for all contexts, and a correction for this one. */
  default void slope(Signal signal, String name, String context, double value) {
    if (value != 0) {
      add(signal, name, "", "", value);
      add(signal, name, context, "", value);
    }
  }

  /** A count: a slope on its logarithm, and a step for its order of magnitude. */
  default void count(Signal signal, String name, String context, double count) {
    double level = count <= 0 ? 0 : Math.min(Math.log(1 + count) / LN_2, TOP_LEVEL);
    slope(signal, name, context, level / 3);
    flag(signal, name, context, digit((int) Math.ceil(level - 1e-6)));
  }

  /** A qualifier for a small number; 9 stands for all above it. */
  static String digit(int number) {
    return Feature.DIGITS.get(Math.max(0, Math.min(9, number)));
  }
}
