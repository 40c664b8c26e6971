package hyper.core.text.zh;

import hyper.core.WordList;
import java.util.Set;

/** The word lists of Chinese grammar. Each resource file says what it holds. */
final class WordLists {
  static final Set<String> PARTICLES = read("particles.txt");
  static final Set<String> VERBS = read("verbs.txt");
  static final Set<String> NOUNS = read("nouns.txt");
  static final Set<String> EPITHETS = read("epithets.txt");
  static final Set<String> HEADS = read("head-characters.txt");
  static final Set<String> HEADS_IN_NAMES = read("head-characters-in-names.txt");
  static final Set<String> FALSE_COMPOUNDS = read("false-compounds.txt");
  static final Set<String> ASPECTS = read("aspects.txt");
  static final Set<String> RELATIONS = read("relations.txt");
  static final Set<String> FINAL_CLASSES = read("final-classes.txt");
  private static final Set<String> SOUNDS = read("sound-characters.txt");

  /** From the ending of a name to the class that it implies. */
  private WordLists() {}

  private static Set<String> read(String file) {
    return WordList.words(WordLists.class, file);
  }

  /** How many of these characters are used to spell foreign names. */
  static long soundCharacters(String text) {
    return text.chars().filter(c -> SOUNDS.contains(Character.toString(c))).count();
  }

  /** Whether this one character can name a class. */
  static boolean isHead(String character) {
    return HEADS.contains(character) || HEADS_IN_NAMES.contains(character);
  }
}
