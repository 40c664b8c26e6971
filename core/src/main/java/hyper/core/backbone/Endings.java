package hyper.core.backbone;

import hyper.core.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What the ends of names stand for in one language: the backbone's words, and the endings that its
 * file in endings/ lists. Thread-safe.
 */
public final class Endings {
  /** Stands for the class of words that only look as if they had an ending. */
  private static final String NONE = "-";

  /** Marks an ending that only hints at its class. */
  private static final String HINT = "~";

  private final Spelling language;
  private final ConceptNames names;

  /** The concept of each listed ending, by its key. */
  private final Map<String, Concept> concepts = new HashMap<>();

  /** The name of the class that an ending implies, by the ending as it is written. */
  private final Map<String, String> classNames = new HashMap<>();

  private final int longest;

  /** Each line of the file gives a name of a concept and, after a colon, its endings. */
  Endings(Spelling language, ConceptNames names) {
    this.language = language;
    this.names = names;
    String file = "endings/" + language.code() + ".txt";
    if (Backbone.class.getResource(file) != null) {
      for (String line : WordList.lines(Backbone.class, file)) {
        String[] fields = line.split(": ", 2);
        List.of(fields[1].split(" ")).forEach(ending -> add(ending, fields[0]));
      }
    }
    longest = classNames.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  private void add(String ending, String className) {
    if (!ending.startsWith(HINT)) {
      classNames.put(ending, className);
    }
    if (!className.equals(NONE)) {
      Concept concept =
          names
              .mainSense(className)
              .orElseThrow(() -> new IllegalStateException("No backbone concept " + className));
      concepts.put(language.key(ending.replace(HINT, "")), concept);
    }
  }

  /**
   * The concept that a word or an ending stands for at the end of a name. This need not be its main
   * sense: 家 is a house, but most names that end with it are of people.
   */
  public Optional<Concept> concept(String key) {
    return Optional.ofNullable(concepts.get(key)).or(() -> names.likeliestSense(key));
  }

  /**
   * The class that a name's longest ending implies, unless the name already ends with it.
   *
   * @param isTrueEnding asked only once an ending is found, as it may have to segment the name
   */
  public List<String> implied(String name, Predicate<String> isTrueEnding) {
    for (int start = Math.max(0, name.length() - longest); start < name.length(); start++) {
      String ending = name.substring(start);
      String implied = classNames.get(ending);
      if (NONE.equals(implied) || (implied != null && start == 0)) {
        break;
      }
      if (implied != null) {
        boolean holds =
            !name.endsWith(implied) && !isMisleading(ending, name) && isTrueEnding.test(ending);
        return holds ? List.of(implied) : List.of();
      }
    }
    return List.of();
  }

  /** Whether the name ends with a longer word that is not of the ending's class, as 海馬 does. */
  private boolean isMisleading(String ending, String name) {
    Concept implied = Objects.requireNonNull(concepts.get(language.key(ending)));
    String key = language.key(name);
    for (int start = 0; start < key.length() - ending.length(); start++) {
      String word = key.substring(start);
      Optional<Concept> sense = names.mainSense(word, word);
      if (sense.isPresent()) {
        return !sense.get().isA(implied);
      }
    }
    return false;
  }
}
