package hyper.core.text.zh;

import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.regex.Pattern;

/**
 * Finds where noun phrases start and end. Each method returns an empty clause if there is none.
 *
 * <p>A term is kept whole, names and all (北京大学). A class is the compound noun alone, without the
 * names, dates and praise before it, so that many terms share it.
 */
final class NounPhrases {
  private static final int MAX_TERM = 16;
  private static final int MAX_QUOTATION = 30;
  private static final int MAX_CLASS = 8;
  private static final int MAX_UNKNOWN = 5;
 private static final int MAX_CLASS_WORDS = 3;

  /** Characters that, alone, are what is left of a longer word: 感 of 获得感. */
  private static final String BOUND = "感性者员化力率量度器物品方法权分中同三初";

  /** What may stand between 等 and its class: 多种, 10家, 一系列, 其他. */
  private static final Pattern QUANTIFIER =
      Pattern.compile(
          "(?:等|其[他它余]|一系列|一[大]?批|一些|[许众诸很]多|多数|大量|部分|若干|不少|不同|各式各样|各式"
              + "|[共近约]?[0-9一二两三四五六七八九十百千几数多各上][0-9十百千万多余几]*"
              + "[个种类家位名项款部座所门条只支件份大]|的)+");

  private NounPhrases() {}

  static boolean isSingle(Token word) {
    return word.text().codePointCount(0, word.text().length()) == 1;
  }

  /** Whether the word is one that never belongs to a term. */
  static boolean isBreak(Token word) {
    return word.tag() == Tag.PUNCTUATION
        ? !word.text().equals("·")
        : Vocabulary.PARTICLES.contains(word.text())
            || Vocabulary.VERBS.contains(word.text())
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
    boolean ends = canEnd(last) || (fragment && last.tag() != Tag.PUNCTUATION);
    return !verbPhrase && !counted && ends && last.end() - first.start() <= MAX_TERM;
  }

  private static boolean isTerm(Token word) {
    String text = word.text();
    if (Clause.isQuotation(word)) {
      return text.length() > 2 && text.length() <= (text.charAt(0) == '《' ? MAX_QUOTATION : 8);
    }
    return isSingle(word)
        ? word.tag().isNoun()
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
        && phrase.last().tag().isNoun()
        && !Vocabulary.EPITHETS.contains(phrase.first().text())
        && phrase.lastIndex(i -> isAdverbial(phrase, i)) < 0;
  }

  private static boolean isAdverbial(Clause phrase, int index) {
    Token word = phrase.get(index);
    boolean locative =
        word.partOfSpeech().equals("f") && index > 0 && !isSingle(phrase.get(index - 1));
    return locative || (word.tag() == Tag.VERB && !isSingle(word));
  }

  static boolean canEnd(Token word) {
    return word.tag().isNoun() || Vocabulary.isHead(word.text());
  }

  /** The term that ends these words. */
  static Clause lastTerm(Clause clause) {
    int start = clause.size();
    if (start > 0 && Clause.isQuotation(clause.last())) {
      return termOrNone(clause.from(start - 1));
    }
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
        && !isBreak(clause.get(index - 1));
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

  private static int nominalRun(Clause clause) {
    int end = 0;
    while (end < clause.size() && isNominal(clause.get(end)) && (end == 0 || clause.touches(end))) {
      end++;
    }
    return end;
  }

  private static boolean isNominal(Token word) {
    boolean modifier =
        word.tag() == Tag.MODIFIER && (isSingle(word) || word.partOfSpeech().equals("b"));
    return (word.tag().isNoun() || modifier)
        && !Clause.isQuotation(word)
        && !Vocabulary.EPITHETS.contains(word.text());
  }

  /** The class that ends these words. */
  static Clause lastClass(Clause clause) {
    Clause compound = compound(clause);
    return compound.isEmpty() ? unknownWord(clause) : compound;
  }

  /** The characters of a noun that the dictionary lacks, between 的 or a measure word and the end. */
  private static Clause unknownWord(Clause clause) {
    int link = clause.lastIndex(i -> clause.get(i).text().equals("的") || isOne(clause.get(i)));
    Clause word = clause.from(link + 1);
    if (link < 0 || word.isEmpty() || word.text().length() > MAX_UNKNOWN || !isTerm(word)) {
      return clause.to(0);
    }
    boolean noun = word.last().tag() == Tag.NOUN || word.last().tag() == Tag.UNKNOWN;
    boolean counted = word.size() > 1 || isOne(clause.get(link));
    return noun && counted && isSingle(word.last()) ? word : clause.to(0);
  }

  /** Whether the word is 一 with a measure word. */
  static boolean isOne(Token word) {
    return word.tag() == Tag.NUMBER && word.text().startsWith("一");
  }

  private static Clause compound(Clause clause) {
    if (clause.isEmpty() || !(canEndClass(clause.last()) || isNominalized(clause))) {
      return clause.to(0);
    }
    int start = clause.size() - 1;
    int words = isSingle(clause.last()) ? 0 : 1;
    while (start > 0 && words < MAX_CLASS_WORDS && extendsClass(clause, start - 1)) {
      start--;
      words += isSingle(clause.get(start)) ? 0 : 1;
    }
    // What is left of 非营利组织 must not be 营利组织.
    if (start > 0
        && start < clause.size() - 1
        && "非反无不半跨亚".contains(clause.get(start - 1).text())) {
      start++;
    }
    Clause compound = withoutFragment(clause, start);
    boolean bound = compound.size() == 1 && isSingle(compound.first());
    return bound && !Vocabulary.isHead(compound.text()) ? clause.to(0) : compound;
  }

  /** After 的 or a measure word stands a noun, whatever the dictionary says: 一场海战. */
  private static boolean isNominalized(Clause clause) {
    Token last = clause.last();
    if (clause.size() < 2 || isSingle(last) || isBreak(last)) {
      return false;
    }
    Token before = clause.get(clause.size() - 2);
    boolean counted = isOne(before);
    return last.tag() == Tag.VERB
        ? counted || before.text().equals("的")
        : counted && last.tag().isProper();
  }

  private static boolean canEndClass(Token word) {
    boolean name = word.tag().isProper() && word.tag() != Tag.NAME;
    return canEnd(word)
        && !name
        && !Clause.isQuotation(word)
        && !Ansj.isLatin(word.text().charAt(word.text().length() - 1));
  }

  private static boolean extendsClass(Clause clause, int index) {
    Token word = clause.get(index);
    if (!clause.touches(index + 1) || clause.last().end() - word.start() > MAX_CLASS) {
      return false;
    }
    if (word.tag() == Tag.VERB) {
      // 漂流瓶 and 发现者 hold a verb.
      boolean beforeSuffix = index == clause.size() - 2 && isSingle(clause.last());
      return isBreak(word)
          ? beforeSuffix && !isSingle(word) && clause.last().tag() == Tag.SUFFIX
          : beforeSuffix || (isSingle(word) && isSingle(clause.get(index + 1)));
    }
    boolean name = word.tag().isProper() && word.tag() != Tag.NAME;
    return isNominal(word) && !name;
  }

  /** Drops the characters at the start that more likely end a name or a word that was left out. */
  private static Clause withoutFragment(Clause clause, int start) {
    int whole = start;
    while (whole < clause.size() && isSingle(clause.get(whole))) {
      whole++;
    }
    if (whole == start || whole == clause.size()) {
      return clause.from(start);
    }
    boolean prefix = whole == start + 1 && clause.get(start).tag() == Tag.MODIFIER;
    Token before = clause.get(Math.max(0, start - 1));
    boolean sure =
        start == 0 || isBreak(before) || (before.tag() == Tag.NUMBER && !isSingle(before));
    boolean suffix = "性型式级类化制种位名部款家".contains(clause.get(start).text());
    return clause.from(prefix || (sure && !suffix) ? start : whole);
  }

  /**
   * The class that starts these words, after any quantifier or praise.
   *
   * @param ofPlaces whether its members are places, so that 国家 is the class in 国家代表
   */
  static Clause firstClass(Clause clause, boolean ofPlaces) {
    Clause rest = clause.withoutPrefix(QUANTIFIER);
    while (rest.size() > 1 && isPreamble(rest.first())) {
      rest = rest.from(1).withoutPrefix(QUANTIFIER);
    }
    int end = nominalRun(rest);
    for (int i = 0; i < end; i++) {
      String word = rest.get(i).text();
      boolean place = word.equals("国家") || word.equals("城市") || word.equals("国");
      boolean suffixed = i + 1 < end && rest.get(i + 1).tag() == Tag.SUFFIX;
      if (Vocabulary.ASPECTS.contains(word) && i == 0) {
        return rest.to(0);
      }
      if (place ? ofPlaces : Vocabulary.FINAL_CLASSES.contains(word) && !suffixed) {
        return lastClass(rest.to(i + 1));
      }
    }
    // In 等企业参与 the verb is the sentence's own.
    while (end > 0 && (rest.get(end - 1).tag() == Tag.VERBAL_NOUN || !canEnd(rest.get(end - 1)))) {
      end--;
    }
    return lastClass(rest.to(end));
  }

  private static boolean isPreamble(Token word) {
    return Vocabulary.EPITHETS.contains(word.text())
        || (word.tag() == Tag.MODIFIER && !isNominal(word));
  }
}
