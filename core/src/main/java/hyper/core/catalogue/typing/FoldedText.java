package hyper.core.catalogue.typing;

import hyper.core.text.Characters;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The letters and digits of a text, folded as keys are, so that a word can be looked up at any
 * place. Spaces and punctuation are left out, and remembered as the gaps between characters.
 */
final class FoldedText {
  /** Longer texts are read up to here. No marketplace allows a title of this length. */
  static final int MAX_LENGTH = 400;

  private static final String LINKS = "-‐‑－'’.．&＆・･·";
  private static final String OPENING = "([{<（［｛＜【〔《〈「『≪｢＼";
  private static final String CLOSING = ")]}>）］｝＞】〕》〉」』≫｣／";

  /** What stood between two characters, from the weakest to the strongest. */
  enum Gap {
    NONE,
    /** A single hyphen or dot, as in Wi-Fi. */
    LINK,
    SPACE,
    PUNCTUATION
  }

  /** Where a folded character comes from, and what stood before it. */
  private record Source(int start, int end, Gap gap, boolean bracketed) {}

  private final String original;
  private final String text;
  private final List<Source> sources = new ArrayList<>();

  FoldedText(Language language, String original) {
    this.original = original;
    StringBuilder folded = new StringBuilder();
    int limit = Math.min(original.length(), MAX_LENGTH);
    Gap gap = Gap.PUNCTUATION;
    int depth = 0;
    for (int start = 0, end; start < limit; start = end) {
      end = endOfLetters(start, limit);
      if (end > start) {
        String key = language.key(original.substring(start, end)).toLowerCase(Locale.ROOT);
        align(language, key, new Source(start, end, gap, depth > 0));
        folded.append(key);
        gap = key.isEmpty() ? gap : Gap.NONE;
      } else {
        char mark = original.charAt(end++);
        gap = widened(gap, mark);
        depth += OPENING.indexOf(mark) >= 0 ? 1 : 0;
        depth -= depth > 0 && CLOSING.indexOf(mark) >= 0 ? 1 : 0;
      }
    }
    text = folded.toString();
  }

  private int endOfLetters(int start, int limit) {
    int end = start;
    while (end < limit) {
      int c = original.codePointAt(end);
      if (!Character.isLetterOrDigit(c) && !(end > start && joinsLetter(c))) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }

  /** Whether the character belongs to the letter before it, as an accent or a long vowel does. */
  private static boolean joinsLetter(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.MODIFIER_LETTER
        || type == Character.FORMAT;
  }

  private static Gap widened(Gap gap, char mark) {
    if (Character.isSpaceChar(mark) || mark == '_') {
      return gap == Gap.PUNCTUATION ? gap : Gap.SPACE;
    }
    return gap == Gap.NONE && LINKS.indexOf(mark) >= 0 ? Gap.LINK : Gap.PUNCTUATION;
  }

  /** Gives each character of a run's key its source. Folding may have dropped or joined marks. */
  private void align(Language language, String key, Source run) {
    boolean sameLength = key.length() == run.end() - run.start();
    int start = run.start();
    for (int i = 0; i < key.length(); i++) {
      int end = i == key.length() - 1 ? run.end() : Math.min(start + 1, run.end());
      while (!sameLength
          && end < run.end()
          && joinsLetter(original.charAt(end))
          && !isKept(language, original.charAt(end), key, i + 1)) {
        end++;
      }
      int first = Math.min(start, end - 1);
      sources.add(new Source(first, end, i == 0 ? run.gap() : Gap.NONE, run.bracketed()));
      start = end;
    }
  }

  private static boolean isKept(Language language, char mark, String key, int index) {
    String folded = language.key(String.valueOf(mark));
    return !folded.isEmpty() && key.startsWith(folded, index);
  }

  /** The form under which a name is looked up. */
  static String fold(Language language, String name) {
    return new FoldedText(language, name).text;
  }

  String text() {
    return text;
  }

  int length() {
    return text.length();
  }

  /** The gap before this index. Both ends of the text count as punctuation. */
  Gap gap(int index) {
    return index < length() ? sources.get(index).gap() : Gap.PUNCTUATION;
  }

  /** The strongest gap inside a span. */
  Gap gapWithin(int start, int end) {
    Gap widest = Gap.NONE;
    for (int i = start + 1; i < end; i++) {
      widest = gap(i).compareTo(widest) > 0 ? gap(i) : widest;
    }
    return widest;
  }

  /** Whether this index lies between two Latin letters or two digits of one word. */
  boolean isInsideLatinWord(int index) {
    return gap(index) == Gap.NONE && isBetweenLatin(index) && isDigit(index - 1) == isDigit(index);
  }

  boolean isBetweenLatin(int index) {
    return isLatin(index - 1) && isLatin(index);
  }

  /** Whether the character at this index is a Latin letter or a digit. */
  boolean isLatin(int index) {
    return Characters.isLatin(Characters.at(text, index));
  }

  boolean isDigit(int index) {
    return Character.isDigit(Characters.at(text, index));
  }

  boolean isBracketed(int index) {
    return sources.get(index).bracketed();
  }

  /** Where a span that starts at this index starts in the original. */
  int originalStart(int start) {
    return sources.get(start).start();
  }

  /** Where a span that ends at this index ends in the original. */
  int originalEnd(int end) {
    return sources.get(end - 1).end();
  }

  /** A span as the original spells it. */
  String spelling(int start, int end) {
    return original.substring(originalStart(start), originalEnd(end));
  }
}
