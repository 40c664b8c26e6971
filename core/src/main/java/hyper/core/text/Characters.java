package hyper.core.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;

/** Classes of characters, and the plain forms of those that only look like ordinary ones. */
public final class Characters {
  /**
   * Pairs of a character and its plain form, where Unicode's normal forms give none or the wrong
   * one. Most are the radicals that PDF files hold in place of ideographs.
   */
  private static final String PLAIN_FORMS =
      "⺁厂⺇几⺎兀⺒巳⺓幺⺜日⺝月⺟母⺠民⺩王⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食"
          + "⻡首⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⻳龟⾭青⿈黄"
          + "︰：〝“〞”〟”‐-‑-｡。､、｢「｣」゛\u3099゜\u309a";

  private static final CharSet UNUSUAL = CharSet.where(c -> !isOrdinary(c));

  private Characters() {}

  /** The character at this index, or a line end outside the text. */
  public static char at(CharSequence text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
  }

  public static boolean isHiragana(int c) {
    return c >= 'ぁ' && c <= 'ゟ';
  }

  public static boolean isKatakana(int c) {
    return (c >= 'ァ' && c <= 'ヾ' && c != '・') || (c >= 'ｦ' && c <= 'ﾟ');
  }

  /** Ideographs. Half a surrogate pair is taken for one, as nearly all are in clean text. */
  public static boolean isHan(int c) {
    return (c >= 0x4e00 && c <= 0x9fff)
        || c == '々'
        || ((c < 'ぁ' ? c >= '〆' : c > 'ヿ') && Character.isIdeographic(c))
        || (c <= Character.MAX_VALUE && Character.isSurrogate((char) c));
  }

  /** Latin letters and digits. */
  public static boolean isLatin(int c) {
    return c < 0x250 && Character.isLetterOrDigit(c);
  }

  /** Whether the character is of a script that is written without spaces. */
  public static boolean isCjk(int c) {
    return isHan(c) || isHiragana(c) || isKatakana(c) || isRadical(c);
  }

  private static boolean isRadical(int c) {
    return c >= 0x2e80 && c <= 0x2fdf;
  }

  /** Whether the character leaves no ink: a space, or one such as the soft hyphen. */
  static boolean isBlank(char c) {
    return UNUSUAL.contains(c) ? Character.isSpaceChar(c) || isInvisible(c) : c == ' ';
  }

  private static boolean isInvisible(int c) {
    return UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
        || (Character.isISOControl(c) && c != '\t' && c != '\n');
  }

  static boolean isEmoji(int c) {
    return c >= 0x2190
        && (UCharacter.hasBinaryProperty(c, UProperty.EMOJI)
            || UCharacter.hasBinaryProperty(c, UProperty.EMOJI_COMPONENT))
        && !isInvisible(c);
  }

  /** The characters of nearly all text, which are plain as they are. */
  static boolean isOrdinary(int c) {
    if (c >= 'ぁ') {
      return c <= 'ゖ'
          || (c >= 'ァ' && c <= 'ヾ')
          || (c >= '一' && c <= 0x9fff)
          || (c >= '！' && c <= '～');
    }
    return c >= '、'
        ? c <= '〜'
        : (c >= ' ' && c <= '~') || c == '“' || c == '”' || c == '·' || c == '\n';
  }

  /**
   * The text with composed letters, ideographs for radicals, horizontal punctuation, and plain
   * spaces for other spaces and for emoji. Invisible characters and trademark signs are left out.
   * Width and case stay as they are.
   */
  public static String plain(String text) {
    int start = UNUSUAL.next(text, 0);
    if (start == text.length()) {
      return text;
    }
    StringBuilder plain = new StringBuilder(text.length()).append(text, 0, start);
    for (int i = start; i < text.length(); ) {
      int c = text.codePointAt(i);
      if (!UNUSUAL.contains(text.charAt(i))) {
        plain.append((char) c);
      } else if (isEmoji(c) || Character.isSpaceChar(c)) {
        plain.append(' ');
      } else if (!isInvisible(c) && "®™©".indexOf(c) < 0) {
        plain.append(plainForm(c));
      }
      i += Character.charCount(c);
    }
    return Normalizer2.getNFCInstance().normalize(plain);
  }

  /** The character that this one stands for, or itself. */
  static String plainForm(int c) {
    int pair = PLAIN_FORMS.indexOf(c);
    if (pair % 2 == 0) {
      return PLAIN_FORMS.substring(pair + 1, pair + 2);
    }
    boolean ligature = c >= 'ﬀ' && c <= 'ﬆ';
    boolean verticalOrSmall = c >= '︐' && c <= '﹫';
    String character = Character.toString(c);
    return isRadical(c) || ligature || verticalOrSmall
        ? Normalizer2.getNFKCInstance().normalize(character)
        : character;
  }
}
