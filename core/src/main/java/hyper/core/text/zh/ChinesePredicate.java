package hyper.core.text.zh;

import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The classes that a clause ends in, as 作家 and 诗人 in 是中国著名的作家、诗人之一.
 *
 * @param classes the main one first
 * @param closed whether they surely end the predicate, and are not the object of a verb in a
 *     modifier that goes on after the comma (是一种利用阳光，…的装置)
 */
record ChinesePredicate(List<Clause> classes, boolean closed) {
  /** A quoted name after its class, or a conjunction whose second half was lost with the markup. */
  private static final Pattern APPENDED = Pattern.compile("(?<=[^的为称是])[“「][^“「]*[”」]$|[或和、]+$");

  private static final Pattern ONE_OF =
      Pattern.compile(
          "(?:(?:当?中|[之底]?下|里)?[的之]?(?:其中)?(?:一[种类员个支]|(?<=其中)种|一个物?种|一个?品种|[的之]一)"
              + "|(?<=[科属])[之底]?[下中]?的(?:一个|一种|唯一)?(?:[物变亚]种|成员|一个?[属科]|(?<=一个)[属科])|等)$");
  private static final Pattern PART = Pattern.compile("[的之](?:一?部[分份]|.)$");
  private static final Pattern GENERAL_NAME = Pattern.compile("[的之](?:一[个种])?[总统通泛合]称$");
  private static final Pattern TAXON = Pattern.compile("(?:^|[门纲目科的])([^门纲目科的]{1,7}[纲目科属])$");
  private static final Pattern GENUS = Pattern.compile("的.{2,4}属$");
  private static final Pattern NO_TAXON =
      Pattern.compile("(?:[金家亲下附所归隶直眷军]属|[学百专本理文工外内]科|[项节栏剧曲书题科条]目|[大提]纲)$");
  private static final Pattern RANKS = Pattern.compile("[门纲目科].+[目科属]$");

  /** The last characters of nouns for people. */
  private static final Pattern PERSON =
      Pattern.compile(
          "(?:(?<![国厂商])家|员|手|(?<!机器|法)人|师|者|官|[^成生增]长|将|臣|帝|王|后|君主?|侯|星|匠|僧|士|徒|人物|将领"
              + "|将军|领袖|导演|编剧|教授|教练|主席|总统|总理|首相|大名|藩主|医生|主播|模特儿?|声优|编辑|贵族|公主"
              + "|宗室|大夫|书记|干部|经理|总裁|前锋|中锋|后卫|中场|主教|军阀|首领|偶像|作曲|监制|太监|皇子|妃|嫔)$");

  static ChinesePredicate of(Clause clause) {
    Clause whole = clause.upTo(APPENDED);
    Clause phrase = whole.upTo(ONE_OF);
    if (phrase.contains(GENERAL_NAME)) {
      phrase = phrase.upTo(GENERAL_NAME);
      // 甲和乙的总称 names kinds of the subject.
      if (conjuncts(phrase).size() > 1) {
        return new ChinesePredicate(List.of(), true);
      }
    }
    boolean marked = phrase.text().length() < whole.text().length();
    Matcher taxon = TAXON.matcher(phrase.text());
    if (taxon.find()
        && !phrase.contains(NO_TAXON)
        && (marked || phrase.contains(RANKS) || phrase.contains(GENUS))) {
      return new ChinesePredicate(List.of(phrase.slice(taxon.start(1), taxon.end(1))), true);
    }
    List<Clause> classes = conjuncts(phrase);
    if (classes.isEmpty()) {
      return new ChinesePredicate(classes, marked || phrase.contains(PART));
    }
    boolean closed = marked || isNounPhrase(phrase);
    Clause last = classes.get(classes.size() - 1);
    // In 推理及喜剧影集 the conjuncts only modify the last noun.
    classes.removeIf(other -> !areAlike(other, last));
    return new ChinesePredicate(classes, closed);
  }

  private static List<Clause> conjuncts(Clause phrase) {
    List<Clause> classes = new ArrayList<>();
    Clause rest = phrase;
    while (true) {
      Clause noun = ClassPhrases.lastClass(rest);
      if (noun.isEmpty()) {
        return classes;
      }
      classes.add(0, noun);
      Clause before = rest.to(rest.size() - noun.size());
      int separator = before.lastIndex(i -> isSeparator(before.get(i)) || isLink(before.get(i)));
      if (separator < 0 || !isSeparator(before.get(separator))) {
        return classes;
      }
      rest = before.to(separator);
    }
  }

  private static boolean isSeparator(Token word) {
    return Coordination.isSeparator(word) || word.text().equals("兼") || word.text().equals("/");
  }

  private static boolean isLink(Token word) {
    return word.text().equals("的") || word.text().equals("之");
  }

  private static boolean areAlike(Clause one, Clause other) {
    String text = one.text();
    return (isPerson(one) && isPerson(other))
        || other.text().endsWith(text.substring(text.length() - 1))
        || (one.size() == 1 && other.size() == 1 && !Coordination.isAction(one));
  }

  static boolean isPerson(Clause noun) {
    return noun.contains(PERSON);
  }

  /** Whether no verb or preposition follows the last 的, measure word or ordinal. */
  private static boolean isNounPhrase(Clause phrase) {
    int link = phrase.lastIndex(i -> isLink(phrase.get(i)) || isMeasure(phrase, i));
    return !hasVerb(phrase.from(link >= 0 && isLink(phrase.get(link)) ? link : link + 1));
  }

  /** In 含有一个变量 the measure word counts an object. */
  private static boolean isMeasure(Clause phrase, int index) {
    return ClassPhrases.isOne(phrase.get(index))
        && (index == 0 || phrase.get(index - 1).tag() != Tag.VERB);
  }

  /** Whether these words hold a sure verb or a preposition. */
  static boolean hasVerb(Clause words) {
    for (int i = 0; i < words.size(); i++) {
      Token word = words.get(i);
      boolean preposition =
          word.partOfSpeech().equals("p") && TermPhrases.isBreak(word) && !word.text().equals("至");
      boolean verb = word.tag() == Tag.VERB && (TermPhrases.isBreak(word) || opens(words, i));
      if ((preposition && !Coordination.isSeparator(word)) || verb) {
        return true;
      }
    }
    return false;
  }

  /** A verb inside a compound (角色扮演游戏) has a noun before it, or a suffix after it. */
  private static boolean opens(Clause words, int index) {
    boolean suffixed = index + 1 < words.size() && TermPhrases.isSingle(words.get(index + 1));
    boolean afterAdverb =
        index == 0 || (words.get(index - 1).tag() == Tag.FUNCTION && !isLink(words.get(index - 1)));
    return afterAdverb && !suffixed && !TermPhrases.isSingle(words.get(index));
  }

  /**
   * The predicate that starts with the first of these clauses, and ends with it or with a later one
   * that closes its modifier.
   */
  static ChinesePredicate spanning(List<Clause> clauses) {
    ChinesePredicate first = of(clauses.get(0));
    if (first.closed()) {
      return first;
    }
    for (Clause clause : clauses.subList(1, Math.min(clauses.size(), 6))) {
      if (clause.startsWith(ChineseSubject.COPULA)) {
        break;
      }
      ChinesePredicate later = of(clause);
      if (later.closed() && clause.words().stream().anyMatch(ChinesePredicate::isLink)) {
        return later;
      }
    }
    return first;
  }
}
