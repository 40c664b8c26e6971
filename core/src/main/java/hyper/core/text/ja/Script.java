package hyper.core.text.ja;

/** The scripts of Japanese, which tell much about a text before it is segmented. */
final class Script {
  private Script() {}

  static boolean isHiragana(int c) {
    return c >= 'ぁ' && c <= 'ゟ';
  }

  static boolean isKatakana(int c) {
    return (c >= 'ァ' && c <= 'ヾ' && c != '・') || (c >= 'ｦ' && c <= 'ﾟ');
  }

  static boolean isKanji(int c) {
    return (c >= 0x4e00 && c <= 0x9fff)
        || c == '々'
        || ((c < 'ぁ' ? c >= '〆' : c > 'ヿ') && Character.isIdeographic(c))
        || (c <= Character.MAX_VALUE && Character.isSurrogate((char) c));
  }

  /** Latin letters and digits. */
  static boolean isLatin(int c) {
    return c < 0x250 && Character.isLetterOrDigit(c);
  }

  /** Whether the character is of a script that mostly writes nouns. */
  static boolean isNominal(int c) {
    return isKanji(c) || isKatakana(c) || isLatin(c);
  }

  /** The character at this index, or a line end outside the text. */
  static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
  }
}
