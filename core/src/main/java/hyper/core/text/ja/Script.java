package hyper.core.text.ja;

import hyper.core.text.Characters;

/** What the scripts of Japanese tell about a text before it is segmented. */
final class Script {
  private Script() {}

  /** Whether the character is of a script that mostly writes nouns. */
  static boolean isNominal(int c) {
    return Characters.isHan(c) || Characters.isKatakana(c) || Characters.isLatin(c);
  }
}
