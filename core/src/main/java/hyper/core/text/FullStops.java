package hyper.core.text;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isCjk;
import static hyper.core.text.Characters.isHiragana;
import static hyper.core.text.Characters.isLatin;

/**
 * Rewrites the other marks that end sentences as 。！？ or a line end. A Latin dot has many other uses
 * (3.14, Node.js, .NET, 彼得．格林), which its neighbours tell apart.
 */
final class FullStops {
  /** How far to look for the line's other punctuation, and past blanks. */
  private static final int REACH = 200;

  /** A shorter Latin word before a dot may be an initial or an abbreviation, such as Inc. */
  private static final int MIN_WORD = 4;

  /** A line with none of these is a heading, which WikiExtractor ends with a dot. */
  private static final String SIGNS_OF_A_CLAUSE = "是为為属屬等指はでだをが，,、。.";

  /** The marks that {@link #mend} looks at, and the first halves of emoji. */
  private static final CharSet MARKS =
      CharSet.where(
          c ->
              "｡︒.．﹒!︕﹗?︖﹖\r\f\u000b\u0085\u2028\u2029".indexOf(c) >= 0
                  || (c >= 0x2600 && c < 0x2c00)
                  || (c >= 0xd83c && c <= 0xd83e));

  private FullStops() {}

  /** The text with its sentence ends in their usual forms. Its length stays the same. */
  static String mend(String text, CjkNormalizer language) {
    char[] mended = {};
    for (int i = MARKS.next(text, 0); i < text.length(); i = MARKS.next(text, i + 1)) {
      char c = text.charAt(i);
      char usual =
          switch (c) {
            case '｡', '︒' -> '。';
            case '.', '．', '﹒' -> dot(text, i, language);
            case '!', '︕', '﹗' -> endsClause(text, i) ? '！' : c;
            case '?', '︖', '﹖' -> endsClause(text, i) ? '？' : c;
            case '\r', '\f', '\u000b', '\u0085', '\u2028', '\u2029' -> '\n';
            default -> c;
          };
      boolean emoji = isClosingEmoji(text, i);
      if (usual != c || emoji) {
        mended = mended.length == 0 ? text.toCharArray() : mended;
        // The mark takes the place of an emoji's last half, so that the example holds both.
        int last = i + Character.charCount(text.codePointAt(i)) - 1;
        mended[i] = WrappedLines.NOTHING;
        mended[last] = emoji ? '。' : usual;
      }
    }
    return mended.length == 0 ? text : new String(mended);
  }

  private static char dot(String text, int index, CjkNormalizer language) {
    char dot = text.charAt(index);
    int before = inkBefore(text, index);
    int after = inkAfter(text, index);
    char previous = at(text, before);
    char next = at(text, after);
    if (previous == dot || next == dot) {
      return dot;
    }
    if (isCjk(previous) && isCjk(next)) {
      boolean otherStops = lineHas("。", text, index);
      char nameDot = language.nameDot(text, index, otherStops);
      if (nameDot != 0 || (otherStops && isInBrackets(text, index))) {
        return nameDot != 0 ? nameDot : dot;
      }
    }
    boolean stop;
    if (isAlphanumeric(previous)) {
      stop = endsAfterWord(text, before, dot, next);
    } else if (dot == '.' && next == '\n') {
      stop = lineHas(SIGNS_OF_A_CLAUSE, text, index);
    } else {
      boolean startsName =
          text.regionMatches(true, after, "NET", 0, 3)
              || (dot == '.' && after == index + 1 && next >= 'a' && next <= 'z');
      boolean closes =
          isCjk(previous) || Brackets.closes(previous) || "]］】\"%％".indexOf(previous) >= 0;
      stop = closes && !startsName;
    }
    return stop ? '。' : dot;
  }

  /** Whether a dot after the Latin word or the number that ends at this index is a full stop. */
  private static boolean endsAfterWord(String text, int last, char dot, char next) {
    int before = last;
    while (isAlphanumeric(at(text, before)) && last - before < MIN_WORD) {
      before--;
    }
    int length = last - before;
    if (isAlphanumeric(next)) {
      return false;
    }
    if (dot == '.') {
      return length == MIN_WORD && isCjk(next) && !isHiragana(next);
    }
    boolean numbering = "\n。．".indexOf(at(text, inkBefore(text, before + 1))) >= 0;
    return next == '\n' || (!numbering && (length > 1 || Character.isDigit(text.charAt(last))));
  }

  private static boolean isAlphanumeric(char c) {
    return isLatin(c) || (c >= '０' && c <= 'ｚ' && Character.isLetterOrDigit(c));
  }

  /** A mark in brackets, or one that a particle follows, is part of a name. */
  private static boolean endsClause(String text, int index) {
    char next = at(text, inkAfter(text, index));
    return isCjk(at(text, inkBefore(text, index)))
        && (next == '\n' || (isCjk(next) && "はがをにのとやでもな是的等和".indexOf(next) < 0))
        && !isInBrackets(text, index);
  }

  private static boolean isInBrackets(String text, int index) {
    String before = text.substring(Math.max(0, index - REACH), index);
    return Brackets.staysOpen(before.substring(before.lastIndexOf('\n') + 1));
  }

  /** Whether an emoji starts here that stands for a full stop, as it does after です. */
  private static boolean isClosingEmoji(String text, int index) {
    boolean afterVerb =
        "すだたるねよ".indexOf(at(text, index - 1)) >= 0 || text.startsWith("た\u3099", index - 2);
    return afterVerb && Characters.isEmoji(text.codePointAt(index));
  }

  private static int inkBefore(String text, int index) {
    int i = index - 1;
    while (Characters.isBlank(at(text, i)) && index - i < REACH) {
      i--;
    }
    return i;
  }

  private static int inkAfter(String text, int index) {
    int i = index + 1;
    while (Characters.isBlank(at(text, i)) && i - index < REACH) {
      i++;
    }
    return i;
  }

  /** Whether any of these characters is elsewhere on the line of this index, and near it. */
  private static boolean lineHas(String characters, String text, int index) {
    for (int step = -1; step <= 1; step += 2) {
      for (int i = index + step; at(text, i) != '\n' && Math.abs(i - index) < REACH; i += step) {
        if (characters.indexOf(text.charAt(i)) >= 0) {
          return true;
        }
      }
    }
    return false;
  }
}
