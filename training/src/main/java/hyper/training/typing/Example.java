package hyper.training.typing;

import hyper.core.catalogue.typing.KnownType;
import hyper.core.catalogue.typing.Mention;
import hyper.core.catalogue.typing.Vocabulary;
import hyper.core.text.Characters;
import hyper.core.text.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A labelled listing as it was read in one setting.
 *
 * @param index its place among its language's listings
 * @param answers the keys of its right types, and of their usual names
 */
record Example(
    String language, Setting setting, int index, List<Mention> mentions, Set<String> answers) {
  /** A longer name than this, or twice this in Latin letters, is a phrase and no type. */
  private static final int MAX_NAME = 12;

  private static final double SECOND_BEST = 0.85;

  static Set<String> answers(Language language, List<String> labels) {
    Vocabulary vocabulary = Vocabulary.of(language);
    Set<String> answers = new HashSet<>();
    for (String label : labels) {
      answers.add(vocabulary.fold(label));
      KnownType known = vocabulary.typeNamed(label);
      if (known != null) {
        answers.add(vocabulary.fold(known.name()));
      }
    }
    return answers;
  }

  boolean isRight(Mention mention) {
    return isRight(mention.key(), answers);
  }

  /** Whether a type is a right one, or a narrower one whose name ends with a right one. */
  static boolean isRight(String key, Set<String> answers) {
    int longest = Characters.isLatin(Characters.at(key, 0)) ? 2 * MAX_NAME : MAX_NAME;
    return answers.contains(key)
        || (key.length() <= longest
            && answers.stream().anyMatch(answer -> answer.length() > 1 && key.endsWith(answer)));
  }

  /** The score that the mention deserves: less if it is right but a better name was found. */
  double target(Mention mention) {
    if (!isRight(mention)) {
      return 0;
    }
    return best().stream().anyMatch(best -> best.key().equals(mention.key())) ? 1 : SECOND_BEST;
  }

  /**
   * The mentions that should come first. A phrase that merely ends with a right type may hold a
   * brand or a size, so it counts only where nothing better was found.
   */
  List<Mention> best() {
    List<Mention> right = mentions.stream().filter(this::isRight).toList();
    List<Mention> proper =
        right.stream().filter(m -> m.concept() != null || answers.contains(m.key())).toList();
    return proper.isEmpty() ? right : proper;
  }
}
