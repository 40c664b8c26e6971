package hyper.readers.web;

/** Tells a page's language by its scripts, since what pages declare is often a template's. */
final class Scripts {
  /** A Han character says as much as a few Latin letters, and menus are often English. */
  private static final int LETTERS_PER_CHARACTER = 4;

  /** Japanese prose is about half kana; Chinese that quotes a Japanese name has far less. */
  private static final int HAN_PER_KANA = 8;

  private Scripts() {}

  /** "ja", "zh" or the empty string. */
  static String language(String text) {
    long han = 0;
    long kana = 0;
    long others = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '\u4E00' && c <= '\u9FFF') {
        han++;
      } else if ((c >= 'ぁ' && c <= 'ヺ') || (c >= 'ｦ' && c <= 'ﾝ')) {
        kana++;
      } else if (c >= '가' && c <= '힣') {
        others += 2 * LETTERS_PER_CHARACTER;
      } else if (Character.isLetter(c)) {
        others++;
      }
    }
    if ((han + kana) * LETTERS_PER_CHARACTER <= others) {
      return "";
    }
    return kana * HAN_PER_KANA > han ? "ja" : "zh";
  }
}
