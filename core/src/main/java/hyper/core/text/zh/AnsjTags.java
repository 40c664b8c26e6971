package hyper.core.text.zh;

import hyper.core.text.Word.Tag;
import org.ansj.domain.TermNature;

/**
 * Turns ansj's parts of speech, its natures, into tags.
 *
 * <p>Ansj gives a word its commonest nature whatever the context, and cuts a word that it lacks
 * into characters. So the nature of a single character says little.
 */
final class AnsjTags {
  /** The nature of a word that was put together from several of ansj's. */
  static final String JOINED = "joined";

  /** A verb that is used as a noun this often is taken to be either. */
  private static final double NOMINAL_SHARE = 0.25;

  private AnsjTags() {}

  static Tag tag(String word, String nature, TermNature[] uses, Tag previous) {
    if (word.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return Tag.PUNCTUATION;
    }
    if (WordLists.PARTICLES.contains(word)) {
      return Tag.FUNCTION;
    }
    if (WordLists.VERBS.contains(word)) {
      return Tag.VERB;
    }
    if (WordLists.NOUNS.contains(word)) {
      return Tag.NOUN;
    }
    if (word.length() == 2 && isCount(word)) {
      return Tag.NUMBER;
    }
    boolean single = word.length() == 1;
    return switch (nature) {
      case "n", "ng" -> Tag.NOUN;
      case "l" -> endsInNoun(word) ? Tag.NOUN : Tag.MODIFIER;
      case "j" -> single ? Tag.UNKNOWN : Tag.NOUN;
      case "nr", "nrf" -> single ? Tag.UNKNOWN : Tag.PERSON;
      case "ns" -> single ? Tag.UNKNOWN : Tag.PLACE;
      case "nt" -> Tag.ORGANIZATION;
      case "nz" -> Tag.NAME;
      case "k" -> Tag.SUFFIX;
      case "vn" -> Tag.VERBAL_NOUN;
      case "v", "vd" -> !single && isOftenNominal(uses) ? Tag.VERBAL_NOUN : Tag.VERB;
      case "an" -> Tag.NOUN;
      case "a", "ad" -> !single && isOftenNominal(uses) ? Tag.NOUN : Tag.MODIFIER;
      case "ag", "b", "bg", "h", "z", "s", "i" -> Tag.MODIFIER;
      case "t" -> word.endsWith("节") ? Tag.NOUN : Tag.NUMBER;
      case "m", "mq" -> Tag.NUMBER;
      case "q" -> previous == Tag.NUMBER ? Tag.NUMBER : Tag.NOUN;
      case "c", "d", "f", "p", "r", "u", "y" -> Tag.FUNCTION;
      case JOINED -> isQuantity(word) ? Tag.NUMBER : Tag.UNKNOWN;
      default -> Tag.UNKNOWN;
    };
  }

  /** A set phrase may be a term (脊索动物) or a saying (随处可见). */
  private static boolean endsInNoun(String phrase) {
    String word = phrase.substring(Math.max(0, phrase.length() - 2));
    String character = phrase.substring(phrase.length() - 1);
    return Ansj.lists(word, "n") || Ansj.lists(word, "vn") || WordLists.HEADS.contains(character);
  }

  private static boolean isCount(String word) {
    return "一两三四五六七八九十多数几".indexOf(word.charAt(0)) >= 0
        && "个名项种类大位家款部座所代".indexOf(word.charAt(1)) >= 0;
  }

  private static boolean isQuantity(String word) {
    return Character.isDigit(word.charAt(0)) && word.chars().noneMatch(c -> c >= 'a' && c <= 'z');
  }

  private static boolean isOftenNominal(TermNature[] uses) {
    double nominal = 0;
    double all = 0;
    for (TermNature use : uses) {
      // A use that was listed but never counted still tells of a rare word.
      double count = use.frequency + 1.0;
      all += count;
      nominal += use.nature.natureStr.indexOf('n') >= 0 ? count : 0;
    }
    return nominal >= NOMINAL_SHARE * all;
  }
}
