package hyper.core.text.zh;

import hyper.core.WordList;
import hyper.core.text.CharSet;
import hyper.core.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Folds Traditional characters, and their variants in Taiwan and Hong Kong, to Simplified ones by
 * OpenCC's tables.
 *
 * <p>It goes character by character, so that a word folds alike alone and inside a longer one. The
 * few characters that have two Simplified forms are told apart by the words that hold them: 鍊 is 炼,
 * but 链 in 項鍊.
 */
final class Simplified {
  private static final String TABLES = "/data/dictionary/";

  /** Characters that are also Simplified ones, and stay so in the words that are listed. */
  private static final Map<Character, Character> AMBIGUOUS = Map.of('乾', '干', '著', '着');

  /** The character at this index of this word folds to this result, and not to its usual one. */
  private record Special(String word, int index, char result) {}

  private static final int[] FOLDED = characters();

  /** The special cases by their character; null for most characters. */
  private static final Special[][] SPECIAL = specialCases();

  private static final CharSet FOLDABLE =
      CharSet.where(c -> FOLDED[c] != c || SPECIAL[c] != null || Character.isSurrogate((char) c));

  private Simplified() {}

  private static List<String[]> table(String name) {
    return WordList.lines(Simplified.class, TABLES + name + ".txt").stream()
        .map(line -> line.split("\\s+", -1))
        .toList();
  }

  private static int[] characters() {
    Map<Integer, Integer> steps = new HashMap<>();
    table("TSCharacters").forEach(row -> steps.put(row[0].codePointAt(0), row[1].codePointAt(0)));
    // The regional tables lead from a standard form to its variants, and are read backwards.
    Set<Integer> simplified = new HashSet<>(steps.values());
    for (String region : List.of("TWVariants", "HKVariants")) {
      for (String[] row : table(region)) {
        for (int i = 1; i < row.length; i++) {
          if (!simplified.contains(row[i].codePointAt(0))) {
            steps.putIfAbsent(row[i].codePointAt(0), row[0].codePointAt(0));
          }
        }
      }
    }
    // Names are written with either form of these.
    steps.put((int) '锺', (int) '钟');
    steps.put((int) '钜', (int) '巨');
    AMBIGUOUS.forEach((from, to) -> steps.put((int) from, (int) to));
    Folding.NAME_DOTS.chars().forEach(dot -> steps.put(dot, (int) '·'));
    steps.entrySet().removeIf(step -> step.getKey().equals(step.getValue()));
    int[] folded = new int[steps.keySet().stream().max(Integer::compare).orElseThrow() + 1];
    for (int character = 0; character < folded.length; character++) {
      folded[character] = character;
    }
    for (int character : steps.keySet()) {
      // Some results fold again (薴, 苧, 苎), and the key of a key must be itself.
      while (steps.containsKey(folded[character])) {
        folded[character] = steps.get(folded[character]);
      }
    }
    return folded;
  }

  private static Special[][] specialCases() {
    List<String[]> phrases = new ArrayList<>(table("TSPhrases"));
    WordList.words(Simplified.class, "unfolded-words.txt")
        .forEach(word -> phrases.add(new String[] {word, word}));
    Map<Character, List<Special>> cases = new HashMap<>();
    for (String[] phrase : phrases) {
      for (int i = 0; i < phrase[0].length(); i++) {
        char character = phrase[0].charAt(i);
        char wanted = phrase[1].charAt(i);
        int result = AMBIGUOUS.containsKey(wanted) ? wanted : usual(wanted);
        if (result != usual(character)) {
          cases
              .computeIfAbsent(character, c -> new ArrayList<>())
              .add(new Special(phrase[0], i, (char) result));
        }
      }
    }
    Special[][] special = new Special[Character.MAX_VALUE + 1][];
    cases.forEach((character, some) -> special[character] = some.toArray(Special[]::new));
    return special;
  }

  private static int usual(int character) {
    return character < FOLDED.length ? FOLDED[character] : character;
  }

  /** The text in Simplified characters. Folding it again changes nothing. */
  static String of(String text) {
    // Folding can complete a word that is a special case.
    String folded = text;
    for (String next = fold(text, false); !next.equals(folded); next = fold(folded, false)) {
      folded = next;
    }
    return folded;
  }

  /** As {@link #of}, but a character stays if its Simplified form is of another length. */
  static String inPlace(String text) {
    return fold(text, true);
  }

  private static String fold(String text, boolean keepLength) {
    int start = FOLDABLE.next(text, 0);
    if (start == text.length()) {
      return text;
    }
    StringBuilder folded = new StringBuilder(text.length()).append(text, 0, start);
    for (int i = start; i < text.length(); ) {
      int character = text.codePointAt(i);
      int result = SPECIAL[text.charAt(i)] == null ? usual(character) : inWord(text, i);
      int length = Character.charCount(character);
      boolean stays = keepLength && Character.charCount(result) != length;
      folded.appendCodePoint(stays ? character : result);
      i += length;
    }
    return folded.toString();
  }

  private static int inWord(String text, int index) {
    for (Special special : SPECIAL[text.charAt(index)]) {
      if (isAt(special, text, index - special.index())) {
        return special.result();
      }
    }
    return usual(text.charAt(index));
  }

  /** Around a Traditional character the word may be in either script; 家俱 is no 傢俱. */
  private static boolean isAt(Special special, String text, int start) {
    String word = special.word();
    char character = word.charAt(special.index());
    if (usual(character) == character) {
      return text.startsWith(word, start);
    }
    if (start < 0 || start + word.length() > text.length()) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      if (usual(word.charAt(i)) != usual(text.charAt(start + i))) {
        return false;
      }
    }
    return true;
  }
}
