package hyper.core.text.en;

import hyper.core.text.en.NounPhrases.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads lists of noun phrases, such as "cats, dogs and mice". A list is of names or of common
 * nouns: where that changes, a remark or another clause has begun.
 */
final class Lists {
  static final Set<String> CONJUNCTIONS = Set.of("and", "or", "&");

  private Lists() {}

  /** The members of the list that starts at this index. */
  static List<Span> after(NounPhrases phrases, int from) {
    List<Span> members = new ArrayList<>();
    boolean last = false;
    for (Optional<Span> next = phrases.after(from); next.isPresent(); ) {
      Span member = next.get();
      boolean subject = !members.isEmpty() && isSubject(phrases, member, last);
      if (subject || !isMember(phrases, member, members)) {
        break;
      }
      members.add(member);
      int at = phrases.word(member.to()).equals(",") ? member.to() + 1 : member.to();
      boolean joined = phrases.isIn(at, CONJUNCTIONS);
      boolean commaInQuotes = member.to() > member.end() + 1;
      if (last || !(joined || at > member.to() || commaInQuotes)) {
        break;
      }
      last = joined;
      next = phrases.after(joined ? at + 1 : at);
    }
    return members;
  }

  /** The members of the list that ends just before this index. */
  static List<Span> before(NounPhrases phrases, int to) {
    List<Span> members = new ArrayList<>();
    Optional<Span> next = phrases.before(phrases.word(to - 1).equals(",") ? to - 1 : to);
    while (next.isPresent() && isMember(phrases, next.get(), members)) {
      Span member = next.get();
      // In "In France, wine and other drinks", the list starts after the comma.
      boolean opensSentence = member.from() == 1 && phrases.isIn(0, WordLists.PREPOSITIONS);
      if (opensSentence && members.size() == 1) {
        break;
      }
      members.add(0, member);
      boolean more = phrases.word(member.from() - 1).equals(",");
      next = more ? phrases.before(member.from() - 1) : Optional.empty();
    }
    return members;
  }

  /** Whether the phrase starts a clause, as "they" would in "such as cats, and they sleep". */
  private static boolean isSubject(NounPhrases phrases, Span member, boolean afterConjunction) {
    boolean afterComma = phrases.word(member.from() - (afterConjunction ? 2 : 1)).equals(",");
    return afterComma && phrases.isFiniteVerb(member.to());
  }

  /** "Its tail" and "parts of Brazil" cannot be understood alone, so they are no terms. */
  private static boolean isMember(NounPhrases phrases, Span member, List<Span> others) {
    return !phrases.hasDeterminer(member, WordLists.POINTERS)
        && !phrases.word(member.start()).equals("other")
        && !phrases.word(member.to()).equals("of")
        && (others.isEmpty() || phrases.isName(others.get(0)) == phrases.isName(member));
  }
}
