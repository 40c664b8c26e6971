package hyper.core.text;

import com.ibm.icu.text.Normalizer2;

/** The folding of width, case, spacing and punctuation that every language's key starts from. */
public final class Folding {
  /** The dots that people type between the parts of a foreign name. */
  public static final String NAME_DOTS = "・·‧•∙⋅";

  private static final String DASHES = "‐‑‒–—―−─━";
  private static final String WAVE_DASHES = "〜〰∼⁓";

  private Folding() {}

  /**
   * The name in Unicode's NFKC_Casefold form, with one kind each of dash, wave dash, quotation mark
   * and dot. A space stays, single, only where it is not between the words of a script that is
   * written without spaces. The key of a key is itself.
   */
  public static String key(String name) {
    // One step can open the way for another, as when a dropped space lets an accent compose.
    String key = name;
    String previous = "";
    while (!isFolded(key) && !key.equals(previous)) {
      previous = key;
      key = withFewestSpaces(Normalizer2.getNFKCCasefoldInstance().normalize(withPlainMarks(key)));
    }
    return key;
  }

  private static String withPlainMarks(String name) {
    StringBuilder plain = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (DASHES.indexOf(c) >= 0) {
        plain.append('-');
      } else if (WAVE_DASHES.indexOf(c) >= 0) {
        plain.append('~');
      } else if (NAME_DOTS.indexOf(c) >= 0) {
        plain.append('・');
      } else if (c == '“' || c == '”') {
        plain.append('"');
      } else if (c == '‘' || c == '’') {
        plain.append('\'');
      } else {
        plain.append(Characters.plainForm(c));
      }
    }
    return plain.toString();
  }

  private static String withFewestSpaces(String name) {
    StringBuilder kept = new StringBuilder(name.length());
    boolean spaced = false;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isWhitespace(c) || c == '\u0085') {
        spaced = !kept.isEmpty();
        continue;
      }
      if (spaced && !needsNoSpace(kept.charAt(kept.length() - 1), c)) {
        kept.append(' ');
      }
      kept.append(c);
      spaced = false;
    }
    return kept.toString();
  }

  private static boolean needsNoSpace(char left, char right) {
    return Characters.isCjk(left)
        ? Characters.isCjk(right) || Characters.isLatin(right)
        : Characters.isLatin(left) && Characters.isCjk(right);
  }

  private static boolean isFolded(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean ascii = c > ' ' && c < 0x7f && (c < 'A' || c > 'Z');
      boolean kana = (c >= 'ぁ' && c <= 'ゖ') || (c >= 'ァ' && c <= 'ー');
      boolean han = (c >= 0x4e00 && c <= 0x9fff) || c == '々';
      boolean punctuation = c == '、' || c == '。' || (c >= '〈' && c <= '】');
      if (!ascii && !kana && !han && !punctuation) {
        return false;
      }
    }
    return true;
  }
}
