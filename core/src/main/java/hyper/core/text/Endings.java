package hyper.core.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The classes that the endings of names imply, from a language's endings.txt. */
public final class Endings {
  /** Stands for the class of words that only look as if they had an ending. */
  private static final String NONE = "-";

  private final Map<String, String> classes = new HashMap<>();
  private final int longest;

  /** Each line of the file is a class, then its endings. */
  public Endings(Class<? extends Language> language) {
    for (String line : WordList.lines(language, "endings.txt")) {
      List<String> words = List.of(line.split("\\s+", -1));
      words.subList(1, words.size()).forEach(ending -> classes.put(ending, words.get(0)));
    }
    longest = classes.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  /**
   * The class that a name's longest ending implies, unless the name already ends with it.
   *
   * @param isTrueEnding asked only once an ending is found, as it may have to segment the name
   */
  public List<String> implied(String name, Predicate<String> isTrueEnding) {
    for (int start = Math.max(0, name.length() - longest); start < name.length(); start++) {
      String ending = name.substring(start);
      String implied = classes.get(ending);
      if (NONE.equals(implied) || (implied != null && start == 0)) {
        break;
      }
      if (implied != null) {
        return !name.endsWith(implied) && isTrueEnding.test(ending) ? List.of(implied) : List.of();
      }
    }
    return List.of();
  }
}
