package hyper.core.text.zh;

import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads co-ordinated terms, such as 苹果、香蕉和梨, outwards from a trigger.
 *
 * <p>An inner member lies between two separators, and must be a term from one to the other. Where
 * the list starts or ends has to be guessed, so the outermost member is left out when in doubt.
 */
final class Coordination {
  private static final Set<String> CONJUNCTIONS = Set.of("和", "与", "及", "以及", "或", "或者", "或是");

  private Coordination() {}

  static boolean isSeparator(Token word) {
    return word.text().equals("、") || CONJUNCTIONS.contains(word.text());
  }

  /** The parts between separators. Quotations need none between them. */
  static List<Clause> split(Clause clause) {
    List<Clause> parts = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < clause.size(); i++) {
      if (isSeparator(clause.get(i))) {
        if (i > start || parts.isEmpty()) {
          parts.add(clause.to(i).from(start));
        }
        start = i + 1;
      } else if (i > start
          && Clause.isQuotation(clause.get(i))
          && Clause.isQuotation(clause.get(i - 1))) {
        parts.add(clause.to(i).from(start));
        start = i;
      }
    }
    parts.add(clause.from(start));
    return parts;
  }

  /** The list that ends these words. */
  static List<Clause> ending(Clause clause) {
    List<Clause> parts = split(clause);
    int first = parts.size();
    while (first > 1 && TermPhrases.isTerm(parts.get(first - 1))) {
      first--;
    }
    List<Clause> members = new ArrayList<>(parts.subList(first, parts.size()));
    Clause outer = parts.get(first - 1);
    // In 提高效率、降低成本等 the members are whole verb phrases, and not their objects.
    boolean inner = first > 1 && followsComma(clause, outer);
    if (!inner) {
      Clause term = opening(outer, members);
      if (!term.isEmpty()) {
        members.add(0, term);
      }
    }
    return members;
  }

  private static boolean followsComma(Clause clause, Clause part) {
    if (part.isEmpty()) {
      return true;
    }
    int index = clause.words().indexOf(part.first());
    return clause.get(index - 1).text().equals("、");
  }

  /** The first member, without the owner or place that goes with the whole list. */
  private static Clause opening(Clause part, List<Clause> others) {
    Clause term = TermPhrases.lastTerm(part);
    if (others.isEmpty() || term.size() < 2) {
      return term;
    }
    int longest = others.stream().mapToInt(other -> other.text().length()).max().orElseThrow();
    if (others.stream().allMatch(other -> other.size() == 1 && other.first().tag().isProper())) {
      return term.last().tag().isProper() ? term.from(term.size() - 1) : term.to(0);
    }
    boolean owned =
        term.first().tag().isProper()
            && others.stream().noneMatch(other -> other.first().tag().isProper());
    return owned || term.text().length() > longest + 2 ? term.to(0) : term;
  }

  /** The list that starts these words. */
  static List<Clause> starting(Clause clause) {
    List<Clause> members = new ArrayList<>();
    for (Clause part : split(clause)) {
      if (!TermPhrases.isTerm(part)) {
        Clause term = TermPhrases.firstTerm(part);
        // In 甲和乙的父亲 the last member may be either.
        if (!term.isEmpty() && !part.get(term.size()).text().equals("的")) {
          members.add(term);
        }
        break;
      }
      members.add(part);
    }
    return members;
  }

  /** Whether the term names an action rather than a thing. */
  static boolean isAction(Clause term) {
    return term.last().tag() == Tag.VERB || term.last().tag() == Tag.VERBAL_NOUN;
  }
}
