package hyper.core.text.zh;

import hyper.core.text.Segmenter;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The term that a sentence of running text is about.
 *
 * @param glossed whether a bracket or another name follows it, as where it is being defined
 */
record ChineseSubject(Clause term, boolean glossed) {
  private static final String ADVERBS =
      "(?:而|也|亦|就|则|都|均|又|即|并|还|更|便|曾经?|现在?|现时|目前|原本?|同时|通常|一般|主要|其实|实际上|本质上|大体上|本身|狭义上?|广义上?)";

  /** A verb that says what its subject is. */
  static final Pattern COPULA =
      Pattern.compile(
          ADVERBS
              + "*(?:指的是|[是系乃意泛专特]?指(?![挥导数南令标定出控])称?|乃是|是(?!否|因为|为了)|即(?![使便将位])|为(?![了此])|乃|系(?![统列])"
              + "|属于|属(?![下地]))");

  /** A verb that brings in another name. */
  static final Pattern NAMING =
      Pattern.compile(
          "(?:(?:[又亦也或另]|通常|一般|常|有时|[台香中大港][湾港国陆澳台]?)+被?(?:简称|俗称|称之?|叫做?|名|译名?|写|作)"
              + "|[简俗通全旧古别昵统原前曾]称|曾用名|[原本全别俗学旧艺笔]名|绰号|正式名?称)[为作做叫]?");

  private static final Pattern TRAILING = Pattern.compile(ADVERBS + "+$");
  private static final Pattern LEADING = Pattern.compile("所谓的?|而|但是?|其中|因为|由于|虽然");

  /** A clause on where or when, which may come before the definition. */
  static final Pattern CIRCUMSTANCE = Pattern.compile("(?:位|[坐座]落|成立|[创始]建|创[立办]|建|原产|出?生)于");

  /** The subject of the verb at this offset. Its term is empty if there is none. */
  static ChineseSubject before(Sentence sentence, int verb) {
    ChineseSubject place = locate(sentence, verb);
    boolean fits =
        place.glossed ? TermPhrases.isTerm(place.term) : TermPhrases.isSubject(place.term);
    return fits ? place : new ChineseSubject(place.term.to(0), false);
  }

  /**
   * The same from the characters alone, which spares the segmenter. It has a term whenever {@link
   * #before} has, at the same place, and is glossed whenever that is.
   */
  static ChineseSubject guess(Sentence sentence, int verb) {
    ChineseSubject place = locate(new Sentence(sentence.text(), new ByCharacter()), verb);
    return TermPhrases.mayBeTerm(place.term) ? place : new ChineseSubject(place.term.to(0), false);
  }

  /** The words that stand where a subject would. */
  private static ChineseSubject locate(Sentence sentence, int verb) {
    Clause clause = Clause.before(sentence, verb).upTo(TRAILING).withoutPrefix(LEADING);
    if (clause.isEmpty()) {
      return ofSentence(sentence, Clause.startOf(sentence.text(), verb));
    }
    Clause term = clause.upTo(NAMING);
    return of(term, term.size() < clause.size());
  }

  /** In 甲，又称乙，是… the verb's own clause has no subject. */
  private static ChineseSubject ofSentence(Sentence sentence, int end) {
    List<Clause> clauses =
        Clause.all(sentence, 0).stream().filter(clause -> clause.first().start() < end).toList();
    if (clauses.isEmpty()
        || !clauses.stream()
            .skip(1)
            .allMatch(clause -> clause.startsWith(NAMING) || clause.startsWith(CIRCUMSTANCE))) {
      return new ChineseSubject(new Clause(sentence, List.of()), false);
    }
    Clause first = clauses.get(0);
    boolean named = clauses.stream().anyMatch(clause -> clause.contains(NAMING));
    return of(first.upTo(NAMING).upTo(CIRCUMSTANCE), named);
  }

  private static ChineseSubject of(Clause term, boolean named) {
    if (term.isEmpty()) {
      return new ChineseSubject(term, false);
    }
    String rest = term.sentence().text().substring(term.last().end()).stripLeading();
    return new ChineseSubject(term, named || rest.startsWith("("));
  }

  /** Takes each character for a word. */
  private static final class ByCharacter implements Segmenter {
    @Override
    public List<Token> segment(String piece, int offset) {
      return List.of(new Token(offset, piece, Tag.UNKNOWN, ""));
    }

    @Override
    public boolean endsPiece(String text, int index) {
      return true;
    }
  }
}
