package hyper.core.synonyms;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.text.Title;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The link labels that are only another name of their target. Labels come from redirects, from
 * links, and from the other names in an article's opening. Nearly half of them name something else,
 * such as a part, a member or a wider class, so the form of the two names must confirm the link.
 */
final class LabelMatches {
  /** So many different words sound alike that a link between two such proves nothing. */
  private static final Pattern TWO_KANJI = Pattern.compile("\\p{IsHan}{2}");

  /** A name of several words in katakana, whose last is its group 1. */
  private static final Pattern FULL_NAME =
      Pattern.compile("[\\p{IsKatakana}ー・=]+・([\\p{IsKatakana}ー]+)");

  private final ArrayGraph graph;
  private final Meanings meanings;
  private final Usage usage;
  private final UnaryOperator<String> readings;
  private final PlaceNames places;

  /** How many of the graph's full names end with each word. */
  private final Map<String, Integer> surnames = new HashMap<>();

  LabelMatches(Meanings meanings, Usage usage) {
    this.graph = meanings.graph();
    this.meanings = meanings;
    this.usage = usage;
    readings = graph.language().readings();
    places = new PlaceNames(meanings);
    for (int term = 0; term < graph.size(); term++) {
      if (usage.isInTaxonomy(term)) {
        surname(term).ifPresent(surname -> surnames.merge(surname, 1, Integer::sum));
      }
    }
  }

  List<Match> find() {
    List<Match> matches = new ArrayList<>();
    graph
        .edges(Relation.LINK_TARGET)
        .forEach(
            (label, target, count) -> {
              if (isCandidate(label, target)) {
                reason(label, target)
                    .map(reason -> Match.extracted(graph, label, target, reason))
                    .ifPresent(matches::add);
              }
            });
    return matches;
  }

  private boolean isCandidate(int label, int target) {
    return graph.links(Relation.LINK_TARGET, label).size() == 1
        && usage.isInTaxonomy(label)
        && usage.isInTaxonomy(target)
        && meanings.definedClasses(label).length == 0
        // A qualifier shows that the bare name has other senses.
        && Title.of(graph.name(target)).qualifier().isEmpty();
  }

  private Optional<String> reason(int label, int target) {
    if (soundsAlike(graph.key(label), graph.key(target))) {
      return Optional.of("%s leads to %s, and is read alike.");
    }
    // A common noun that leads to a title is a nickname, or a wider class.
    if (meanings.isCommonNoun(label)) {
      return Optional.empty();
    }
    if (isAbbreviation(graph.key(label), graph.key(target))) {
      return Optional.of("%s leads to %s, and is short for it.");
    }
    if (isSurname(label, target)) {
      return Optional.of("%s leads to %s, the only full name that ends with it.");
    }
    return places.isFullName(label, target) || places.isFullName(target, label)
        ? Optional.of("%s leads to %s, and they are the short and the full name of a place.")
        : Optional.empty();
  }

  private boolean soundsAlike(String label, String target) {
    return !(TWO_KANJI.matcher(label).matches() && TWO_KANJI.matcher(target).matches())
        && Spelling.sound(readings.apply(label)).equals(Spelling.sound(readings.apply(target)));
  }

  /**
   * Whether the label starts like the target and skips some of its characters: 国連 for 国際連合. A mere
   * start is too often a wider word (風力, 風力発電), and so are two characters of three (陶器, 陶磁器).
   */
  private boolean isAbbreviation(String label, String name) {
    // Where spaces part the words, it skips all but their initials: "nasa". Three initials or fewer
    // stand for too many things.
    boolean initials = graph.language().hasSpaces();
    String target = initials ? name.replaceAll("\\B.", "") : name;
    if ((initials ? label : target).length() < 4
        || target.contains(label)
        || label.charAt(0) != target.charAt(0)) {
      return false;
    }
    int at = 0;
    for (int i = 1; i < label.length() && at >= 0; i++) {
      at = target.indexOf(label.charAt(i), at + 1);
    }
    return at >= 0;
  }

  private boolean isSurname(int label, int target) {
    String key = graph.key(label);
    return usage.members(label) == 0
        && surname(target).filter(key::equals).isPresent()
        && surnames.getOrDefault(key, 0) == 1;
  }

  private Optional<String> surname(int term) {
    Matcher name = FULL_NAME.matcher(graph.key(term));
    return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
  }
}
