package hyper.core.text;

/** Pairs round brackets and quotation marks. */
public final class Brackets {
  static final String OPENING = "(（「『《“";
  private static final String CLOSING = ")）」』》”";

  private static final CharSet OPENERS = CharSet.of(OPENING);
  private static final CharSet CLOSERS = CharSet.of(CLOSING);
  private static final CharSet BOTH = CharSet.of(OPENING + CLOSING);

  /** A bracket that stays open for longer is taken to be a slip. */
  private static final int MAX_BRACKETED = 200;

  private Brackets() {}

  static boolean opens(char c) {
    return OPENERS.contains(c);
  }

  static boolean closes(char c) {
    return CLOSERS.contains(c);
  }

  /** The index of the bracket that closes the one at this index on its line, or -1. */
  public static int closing(String text, int open) {
    int depth = 0;
    int limit = Math.min(text.length(), open + MAX_BRACKETED);
    for (int i = open; i < limit && text.charAt(i) != '\n'; i++) {
      char c = text.charAt(i);
      if (opens(c)) {
        depth++;
      } else if (closes(c) && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** Whether the line opens more brackets than it closes. */
  static boolean staysOpen(String line) {
    int depth = 0;
    for (int i = BOTH.next(line, 0); i < line.length(); i = BOTH.next(line, i + 1)) {
      depth = opens(line.charAt(i)) ? depth + 1 : Math.max(0, depth - 1);
    }
    return depth > 0;
  }
}
