package hyper.core.text.zh;

import static hyper.core.text.zh.TermPhrases.canEnd;
import static hyper.core.text.zh.TermPhrases.isBreak;
import static hyper.core.text.zh.TermPhrases.isNominal;
import static hyper.core.text.zh.TermPhrases.isSingle;
import static hyper.core.text.zh.TermPhrases.isTerm;
import static hyper.core.text.zh.TermPhrases.nominalRun;

import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.regex.Pattern;

/**
 * Finds where a class starts and ends, or returns an empty clause. A class is the compound noun
 * alone, without the names, dates and praise before it, so that many terms share it.
 */
final class ClassPhrases {
  private static final int MAX_CLASS = 8;
  private static final int MAX_UNKNOWN = 5;
  private static final int MAX_CLASS_WORDS = 3;

  /** What may stand between 等 and its class: 多种, 10家, 一系列, 其他. */
  private static final Pattern QUANTIFIER =
      Pattern.compile(
          "(?:等|其[他它余]|一系列|一[大]?批|一些|[许众诸很]多|多数|大量|部分|若干|不少|不同|各式各样|各式"
              + "|[共近约]?[0-9一二两三四五六七八九十百千几数多各上][0-9十百千万多余几]*"
              + "[个种类家位名项款部座所门条只支件份大]|的)+");

  /** The dictionary has words such as 的子, which take in the particle before a class. */
  private static final Pattern LINK = Pattern.compile("的");

  private ClassPhrases() {}

  /** The class that ends these words. */
  static Clause lastClass(Clause clause) {
    Clause compound = compound(clause).withoutPrefix(LINK);
    return compound.isEmpty() ? unknownWord(clause) : compound;
  }

  /**
   * The characters of a noun that the dictionary lacks, between 的 or a measure word and the end.
   */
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
    return bound && !WordLists.isHead(compound.text()) ? clause.to(0) : compound;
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

  /** Ansj's other proper nouns are as often common ones (藏族, 神魔). */
  static boolean isName(Token word) {
    return word.tag().isProper() && word.tag() != Tag.NAME;
  }

  private static boolean canEndClass(Token word) {
    return canEnd(word)
        && !isName(word)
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
    boolean passive = index > 0 && clause.get(index - 1).text().equals("所");
    return isNominal(word) && !isName(word) && !(passive && word.tag() == Tag.VERBAL_NOUN);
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
      if (WordLists.ASPECTS.contains(word) && i == 0) {
        return rest.to(0);
      }
      if (place ? ofPlaces : WordLists.FINAL_CLASSES.contains(word) && !suffixed) {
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
    return WordLists.EPITHETS.contains(word.text())
        || (word.tag() == Tag.MODIFIER && !isNominal(word));
  }
}
