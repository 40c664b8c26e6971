package hyper.core.text.zh;

import hyper.core.text.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Folds Traditional characters to Simplified ones by OpenCC's tables.
 *
 * <p>It goes character by character, so that a word folds alike alone and inside a longer one. The
 * exception is 乾, which is 干 (dry) but for a few names such as 乾隆.
 */
final class Simplified {
  private static final String TABLES = "/data/dictionary/";
  private static final char DRY = '乾';

  /** The dots that people type between the parts of a foreign name. */
  private static final String NAME_DOTS = "‧•・∙";

  private static final int[] FOLDED = table();
  private static final List<String> NOT_DRY =
      WordList.lines(Simplified.class, TABLES + "TSPhrases.txt").stream()
          .map(line -> line.split("\\s+", -1)[1])
          .filter(word -> word.indexOf(DRY) >= 0)
          .toList();

  private Simplified() {}

  private static int[] table() {
    Map<Integer, Integer> steps = new HashMap<>();
    for (String line : WordList.lines(Simplified.class, TABLES + "TSCharacters.txt")) {
      steps.put(line.codePointAt(0), line.codePointAt(line.indexOf('\t') + 1));
    }
    NAME_DOTS.chars().forEach(dot -> steps.put(dot, (int) '·'));
    steps.entrySet().removeIf(step -> step.getKey().equals(step.getValue()));
    int[] folded = new int[steps.keySet().stream().max(Integer::compare).orElseThrow() + 1];
    for (int character = 0; character < folded.length; character++) {
      // Some results fold again (薴, 苧, 苎), and the key of a key must be itself.
      int result = character;
      while (steps.containsKey(result)) {
        result = steps.get(result);
      }
      folded[character] = result;
    }
    return folded;
  }

  static String of(String text) {
    return fold(text, false);
  }

  /** As {@link #of}, but a character stays if its Simplified form is of another length. */
  static String inPlace(String text) {
    return fold(text, true);
  }

  private static String fold(String text, boolean keepLength) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int character = text.codePointAt(i);
      int result = character < FOLDED.length ? FOLDED[character] : character;
      int length = Character.charCount(character);
      boolean stays = keepLength && Character.charCount(result) != length;
      folded.appendCodePoint(stays ? character : result);
      i += length;
    }
    String simplified = folded.toString();
    for (int i = simplified.indexOf(DRY); i >= 0; i = simplified.indexOf(DRY, i + 1)) {
      if (isDry(simplified, i)) {
        folded.setCharAt(i, '干');
      }
    }
    return folded.toString();
  }

  private static boolean isDry(String text, int index) {
    return NOT_DRY.stream().noneMatch(word -> text.startsWith(word, index - word.indexOf(DRY)));
  }
}
