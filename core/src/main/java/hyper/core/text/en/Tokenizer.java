package hyper.core.text.en;

import static hyper.core.text.Characters.at;

import hyper.core.text.Token;
import hyper.core.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cuts text into words and marks. What a term keeps whole is one word: well-known, Node.js, C++,
 * U.S. and Alzheimer's. Function words, numbers and marks get their tags, and the rest are UNKNOWN.
 */
final class Tokenizer {
  private static final Set<String> FUNCTION_WORDS =
      Stream.of(
              WordLists.DETERMINERS,
              WordLists.POINTERS,
              WordLists.PREPOSITIONS,
              WordLists.AUXILIARIES,
              WordLists.NEGATIONS,
              WordLists.ADVERBS,
              WordLists.OTHER_FUNCTION_WORDS)
          .flatMap(Set::stream)
          .collect(Collectors.toUnmodifiableSet());

  private Tokenizer() {}

  /** The words and marks of a text that starts at this offset, without its spaces. */
  static List<Token> words(String text, int offset) {
    List<Token> words = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end) {
      int first = text.codePointAt(start);
      end =
          Character.isLetterOrDigit(first)
              ? wordEnd(text, start)
              : start + Character.charCount(first);
      if (!Character.isWhitespace(first)) {
        String word = text.substring(start, end);
        words.add(new Token(offset + start, word, tag(word), ""));
      }
    }
    return words;
  }

  private static int wordEnd(String text, int start) {
    int end = start;
    int lastPart = start;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      char next = at(text, end + 1);
      if (Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK) {
        end += Character.charCount(c);
      } else if (("-'’.&".indexOf(c) >= 0 && Character.isLetterOrDigit(next))
          || (c == ',' && Character.isDigit(next) && Character.isDigit(at(text, end - 1)))) {
        lastPart = ++end;
      } else if ((c == '+' || c == '#') && !Character.isLetterOrDigit(next)) {
        end++;
      } else {
        // The dot that ends a sentence is a mark, but for that of "U.S.".
        boolean inside = end + 1 < text.length() || at(text, lastPart - 1) == '.';
        return c == '.' && inside && isAbbreviation(text.substring(lastPart, end)) ? end + 1 : end;
      }
    }
    return end;
  }

  private static Word.Tag tag(String word) {
    int first = word.codePointAt(0);
    if (!Character.isLetterOrDigit(first)) {
      return Word.Tag.PUNCTUATION;
    }
    if (Character.isDigit(first) || WordLists.NUMBERS.contains(lower(word))) {
      return Word.Tag.NUMBER;
    }
    return isFunction(word) ? Word.Tag.FUNCTION : Word.Tag.UNKNOWN;
  }

  static boolean isFunction(String word) {
    return FUNCTION_WORDS.contains(lower(word)) && !WordLists.ACRONYMS.contains(word);
  }

  /** Whether these letters are an initial or an abbreviation, if a dot follows them. */
  static boolean isAbbreviation(String letters) {
    return (letters.length() == 1 && Character.isLetter(letters.charAt(0)))
        || WordLists.ABBREVIATIONS.contains(letters);
  }

  static boolean isCapitalised(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.codePointAt(0));
  }

  static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
