package hyper.core.text.en;

import hyper.core.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Makes nouns singular by the rules of plurals.txt. A key must not depend on a word's context or on
 * a model, so this is no job for a statistical lemmatizer.
 */
final class Plurals {
  /** Shorter words that end in s are seldom plurals: gas, was, GPS. */
  private static final int SHORTEST = 4;

  /** Singulars by plural. An ending, as against a whole word, starts with a hyphen. */
  private static final Map<String, String> SINGULARS = read();

  /** The last letters of all plurals, which spare most words the search. */
  private static final String LAST_LETTERS = "saeinth";

  private Plurals() {}

  private static Map<String, String> read() {
    Map<String, String> singulars = new HashMap<>();
    for (String line : WordList.lines(Plurals.class, "plurals.txt")) {
      List<String> fields = List.of(line.split("\\s+"));
      for (String word : fields.subList(1, fields.size())) {
        switch (fields.get(0)) {
          case "adds-s" -> singulars.put(word + "s", word);
          case "adds-es" -> singulars.putAll(Map.of(word, word, word + "es", word));
          case "stays" -> singulars.put(word, word);
          default -> singulars.put(word.split(":", 2)[0], word.split(":", 2)[1]);
        }
      }
    }
    return singulars;
  }

  /** A text in lower case, with each of its words in the singular. */
  static String fold(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      end = start + 1;
      if (Character.isLetter(text.charAt(start))) {
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
          end++;
        }
        String word = text.substring(start, end);
        // "Mens" loses its s, and is then a plural still.
        for (String previous = ""; !word.equals(previous); word = ofLowerCase(word)) {
          previous = word;
        }
        folded.append(word);
      } else {
        folded.append(text.charAt(start));
      }
    }
    return folded.toString();
  }

  /** The singular of a word, in the word's own case. */
  static String singular(String word) {
    int start = word.lastIndexOf('-') + 1;
    String lower = word.substring(start).toLowerCase(Locale.ROOT);
    String singular = lower.endsWith("'s") || lower.isEmpty() ? lower : ofLowerCase(lower);
    if (singular.equals(lower) || start + lower.length() != word.length()) {
      return word;
    }
    int same = 0;
    while (same < singular.length() && lower.startsWith(singular.substring(0, same + 1))) {
      same++;
    }
    return word.substring(0, start + same) + singular.substring(same);
  }

  static boolean isPlural(String word) {
    return !singular(word).equals(word);
  }

  private static String ofLowerCase(String word) {
    if (LAST_LETTERS.indexOf(word.charAt(word.length() - 1)) < 0) {
      return word;
    }
    String whole = SINGULARS.get(word);
    if (whole != null || word.length() < SHORTEST) {
      return whole != null ? whole : word;
    }
    for (int start = 0; start < word.length(); start++) {
      String ending = SINGULARS.get("-" + word.substring(start));
      if (ending != null) {
        return word.substring(0, start) + ending.substring(1);
      }
    }
    return word;
  }
}
