package hyper.core.text.zh;

import hyper.core.text.Characters;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.Set;

/** Finds where a term starts and ends, or returns an empty clause. It keeps its names: 北京大学. */
final class TermPhrases {
  private static final int MAX_TERM = 16;
  private static final int MAX_QUOTATION = 30;

  /** Characters that, alone, are what is left of a longer word: 感 of 获得感. */
  private static final String BOUND = "感性者员化力率量度器物品方法权分中同三初";

  /** What follows one of these subjects is a verb. */
  private static final Set<String> PRONOUNS = Set.of("我", "你", "他", "她", "我们", "你们", "他们", "她们");

  private TermPhrases() {}

  static boolean isSingle(Token word) {
    return word.text().codePointCount(0, word.text().length()) == 1;
  }

  /** Whether the word is one that never belongs to a term. */
  static boolean isBreak(Token word) {
    return word.tag() == Tag.PUNCTUATION
        ? !word.text().equals("·")
        : WordLists.PARTICLES.contains(word.text())
            || WordLists.VERBS.contains(word.text())
            || (word.tag() == Tag.FUNCTION && !isSingle(word));
  }

  /** Whether all these words, between two sure boundaries, make one term. */
  static boolean isTerm(Clause phrase) {
    if (phrase.isEmpty()) {
      return false;
    }
    Token first = phrase.first();
    Token last = phrase.last();
    if (phrase.size() == 1) {
      return isTerm(first);
    }
    for (int i = 0; i < phrase.size(); i++) {
      Token word = phrase.get(i);
      if (isBreak(word) || Clause.isQuotation(word) || (i > 0 && !phrase.touches(i))) {
        return false;
      }
    }
    boolean verbPhrase = first.tag() == Tag.VERB && !(isSingle(first) && isSingle(phrase.get(1)));
    boolean counted = first.tag() == Tag.NUMBER && !isSingle(first);
    boolean fragment = isSingle(last) && isSingle(phrase.get(phrase.size() - 2));
    boolean ends =
        canEnd(last) || endsInAction(phrase) || (fragment && last.tag() != Tag.PUNCTUATION);
    return !verbPhrase && !counted && ends && last.end() - first.start() <= MAX_TERM;
  }

  /** Whether these characters can be a term, however they fall into words. */
  static boolean mayBeTerm(Clause characters) {
    if (characters.size() <= 1) {
      return !characters.isEmpty();
    }
    String text = characters.text();
    // Only a Latin word or a foreign name is a longer term, as one word.
    boolean oneWord = text.contains("·") || text.chars().allMatch(c -> c < '一');
    return !text.contains("、") && text.length() <= (oneWord ? MAX_QUOTATION : MAX_TERM);
  }

  private static boolean isTerm(Token word) {
    String text = word.text();
    if (Clause.isQuotation(word)) {
      return text.length() > 2 && text.length() <= (text.charAt(0) == '《' ? MAX_QUOTATION : 8);
    }
    return isSingle(word)
        ? word.tag().isNoun()
            && !isBreak(word)
            && !BOUND.contains(text)
            && word.tag() != Tag.SUFFIX
            && !Ansj.isLatin(text.charAt(0))
        : (word.tag().isNoun() || word.tag() == Tag.VERB)
            && !isBreak(word)
            && text.length() <= MAX_QUOTATION;
  }

  /** Whether these words, which only a verb follows, are a term and no adverbial or clause. */
  static boolean isSubject(Clause phrase) {
    return isTerm(phrase)
        && (phrase.last().tag().isNoun() || (endsInAction(phrase) && !isFollowedBy('为', phrase)))
        && !WordLists.EPITHETS.contains(phrase.first().text())
        && phrase.lastIndex(i -> isAdverbial(phrase, i)) < 0;
  }

  /** A verb before 为 is the sentence's own: 专家认定为. */
  private static boolean isFollowedBy(char c, Clause phrase) {
    return Characters.at(phrase.sentence().text(), phrase.last().end()) == c;
  }

  private static boolean isAdverbial(Clause phrase, int index) {
    Token word = phrase.get(index);
    boolean locative =
        word.partOfSpeech().equals("f") && index > 0 && !isSingle(phrase.get(index - 1));
    return locative || (word.tag() == Tag.VERB && !isSingle(word) && index < phrase.size() - 1);
  }

  /** Whether the words end in a common noun and a verb that make one term: 机器学习. */
  private static boolean endsInAction(Clause words) {
    if (words.size() < 2 || words.last().tag() != Tag.VERB || !words.touches(words.size() - 1)) {
      return false;
    }
    Token noun = words.get(words.size() - 2);
    return !isSingle(words.last())
        && !isBreak(words.last())
        && (!isSingle(noun) || WordLists.NOUNS.contains(noun.text()))
        && isNominal(noun)
        && !ClassPhrases.isName(noun);
  }

  static boolean canEnd(Token word) {
    return word.tag().isNoun() || WordLists.isHead(word.text());
  }

  /** The term that ends these words. */
  static Clause lastTerm(Clause clause) {
    int start = clause.size();
    if (start > 0 && Clause.isQuotation(clause.last())) {
      return termOrNone(clause.from(start - 1));
    }
    start -= endsInAction(clause) ? 1 : 0;
    while (start > 0
        && (isNominal(clause.get(start - 1)) || clause.get(start - 1).text().equals("·"))
        && (start == clause.size() || clause.touches(start))) {
      start--;
    }
    // 销售苹果 is more often selling apples than a kind of apple.
    while (start > 0 && start < clause.size() - 1 && isLoose(clause, start)) {
      start++;
    }
    Clause term = clause.from(start);
    if (start > 0 && !term.isEmpty() && clause.touches(start)) {
      Token before = clause.get(start - 1);
      boolean unsure = (isSingle(before) || before.tag() == Tag.NUMBER) && !isBreak(before);
      if (unsure && (isSingle(term.first()) || before.tag() != Tag.VERB)) {
        return clause.to(0);
      }
    }
    return termOrNone(term);
  }

  private static boolean isLoose(Clause clause, int index) {
    return clause.get(index).tag() == Tag.VERBAL_NOUN
        && !(index == clause.size() - 2 && isSingle(clause.last()))
        && (!isBreak(clause.get(index - 1)) || PRONOUNS.contains(clause.get(index - 1).text()));
  }

  /** The term that starts these words. */
  static Clause firstTerm(Clause clause) {
    if (!clause.isEmpty() && Clause.isQuotation(clause.first())) {
      return termOrNone(clause.to(1));
    }
    int end = nominalRun(clause);
    boolean sure = end == clause.size() || isBreak(clause.get(end));
    return sure ? termOrNone(clause.to(end)) : clause.to(0);
  }

  private static Clause termOrNone(Clause phrase) {
    return isTerm(phrase) ? phrase : phrase.to(0);
  }

  static int nominalRun(Clause clause) {
    int end = 0;
    while (end < clause.size() && isNominal(clause.get(end)) && (end == 0 || clause.touches(end))) {
      end++;
    }
    return end;
  }

  static boolean isNominal(Token word) {
    boolean modifier =
        word.tag() == Tag.MODIFIER && (isSingle(word) || word.partOfSpeech().equals("b"));
    return (word.tag().isNoun() || modifier)
        && !Clause.isQuotation(word)
        && !WordLists.EPITHETS.contains(word.text());
  }
}
