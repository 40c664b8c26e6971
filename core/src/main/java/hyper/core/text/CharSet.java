package hyper.core.text;

import java.util.function.IntPredicate;

/**
 * A set of characters that is searched for by table. Text in mixed scripts makes a chain of range
 * tests several times slower, and every character of a corpus is tested against a few such sets.
 */
public final class CharSet {
  private final boolean[] members = new boolean[Character.MAX_VALUE + 1];

  private CharSet() {}

  public static CharSet of(String characters) {
    CharSet set = new CharSet();
    characters.chars().forEach(c -> set.members[c] = true);
    return set;
  }

  public static CharSet where(IntPredicate test) {
    CharSet set = new CharSet();
    for (int c = 0; c < set.members.length; c++) {
      set.members[c] = test.test(c);
    }
    return set;
  }

  public boolean contains(char c) {
    return members[c];
  }

  public boolean occursIn(String text) {
    return next(text, 0) < text.length();
  }

  /** The index of the first member at or after this one, or the length of the text. */
  public int next(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      if (members[text.charAt(i)]) {
        return i;
      }
    }
    return text.length();
  }
}
