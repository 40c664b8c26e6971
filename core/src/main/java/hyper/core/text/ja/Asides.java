package hyper.core.text.ja;

import hyper.core.text.Brackets;
import hyper.core.text.Characters;
import hyper.core.text.Sentence;

/** Steps over readings, dates and other asides in round brackets, in normalized text. */
final class Asides {
  private static final int MAX_LENGTH = 200;

  private Asides() {}

  /** The offset before the asides and spaces that end at this one. */
  static int skipBack(String text, int offset) {
    int end = offset;
    while (true) {
      char c = Characters.at(text, end - 1);
      int open = c == ')' ? opening(text, end - 1, '(') : -1;
      if (open >= 0) {
        end = open;
      } else if (c == ' ' || c == '_') {
        end--;
      } else {
        return end;
      }
    }
  }

  /** The offset after the asides and spaces that start at this one. */
  static int skip(String text, int offset) {
    int start = offset;
    while (true) {
      char c = Characters.at(text, start);
      int close = c == '(' ? Brackets.closing(text, start) : -1;
      if (close >= 0) {
        start = close + 1;
      } else if (c == ' ' || c == '_') {
        start++;
      } else {
        return start;
      }
    }
  }

  /** The index of the bracket that opens the one at this index, or -1. */
  static int opening(String text, int close, char bracket) {
    int depth = 0;
    for (int i = close; i >= Math.max(0, close - MAX_LENGTH); i--) {
      if (text.charAt(i) == text.charAt(close)) {
        depth++;
      } else if (text.charAt(i) == bracket && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** The sentence as spelt, without its asides. */
  static String remove(Sentence sentence) {
    String text = sentence.text();
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int next = skip(text, i);
      boolean wordSpace =
          next == i + 1
              && Characters.isLatin(Characters.at(text, i - 1))
              && Characters.isLatin(Characters.at(text, next));
      if (next == i || wordSpace) {
        kept.append(sentence.spelling(i, i + 1));
      }
      i = Math.max(next, i + 1);
    }
    return kept.toString();
  }
}
