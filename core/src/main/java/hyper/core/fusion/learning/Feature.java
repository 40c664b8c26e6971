package hyper.core.fusion.learning;

import java.util.List;

/** The identity of a feature. */
public record Feature(String name, String first, String second) {
  static final List<String> DIGITS = List.of("0", "1", "2", "3", "4", "5", "6", "7", "8", "9");

  /** Two floats hold this many bits exactly, and models are stored as floats. */
  static final int HASH_BITS = 48;

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  public long hash() {
    return hash(name, first, second);
  }

  static long hash(String name, String first, String second) {
    return mix(mix(name.hashCode(), first), second) >>> (Long.SIZE - HASH_BITS);
  }

  /**
   * {@link String#hashCode} is cached but collides on short CJK words, so their ends are mixed in.
   */
  private static long mix(long seed, String text) {
    long ends = text.isEmpty() ? 0 : (long) text.charAt(0) << 16 | text.charAt(text.length() - 1);
    long mixed =
        (seed * MULTIPLIER ^ (ends << 32 | Integer.toUnsignedLong(text.hashCode()))) * MULTIPLIER;
    return (mixed ^ mixed >>> 29) * MULTIPLIER;
  }
}
