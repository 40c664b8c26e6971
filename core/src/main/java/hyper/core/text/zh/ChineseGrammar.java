package hyper.core.text.zh;

import hyper.core.text.Grammar;
import hyper.core.text.LexicalPattern.Slot;
import hyper.core.text.Sentence;
import hyper.core.text.Word.Tag;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the slots of Chinese patterns. */
final class ChineseGrammar implements Grammar {
  /** The suffix of a pattern's name where one member stands for a list. */
  static final String SINGLE = "-single";

  /** The suffix where a bracket or another name marks the subject as being defined. */
  static final String GLOSSED = "-glossed";

  /** The farthest that a closer may be from the separator before a list's last member. */
  private static final int MAX_MEMBER = 20;

  /** 等国 is short for 等国家. */
  private static final Map<String, String> IN_FULL = Map.of("国", "国家", "國", "國家");

  private static final Pattern UNASSERTED =
      Pattern.compile("[吗呢吧]|是否|是不是|还是|而非|如果|假如|倘若|假设|[并绝]非|误[以认]为");

  /** What calls the statement before it false. */
  private static final Pattern REFUTATION =
      Pattern.compile(
          "(?:[这那此的](?:一?[种个类]|一|样的)?(?:说法|观点|看法|认识|想法|理解|说|话|传言|结论)|[,但][这那])[^,。]{0,8}?"
              + "(?:错误|错的|错了|有误|不对|不正确|不准确|不成立|不科学|不属实|不是事实|不是真的|误解|误区|误传|误会|谣言|谬[误论]|荒谬|没有.{0,2}[根依]据|毫无.{0,2}[根依]据|站不住脚|被推翻|被否定)"
              + "|[实则]不然|[并绝]?不是这样|[并但实][^,。]{0,4}不是(?:[。,!]|$)|纯属(?:谣|误|无稽)");

  private static final Pattern DENIED = Pattern.compile("(?:不|没|未|非|无)(?:再|能|算|应|会)?$");
  private static final Pattern LIST_END = Pattern.compile("等|之类|在内");
  private static final Pattern BEFORE_EXAMPLES = Pattern.compile("(?:主要|通常|一般|还|则|可以?|大致|也|中|里)+$");
  private static final Pattern WORK =
      Pattern.compile(
          "(?:[片剧书歌曲诗集报刊画舞]|电影|小说|专辑|[著名巨]作|[名专巨论]著|作品|杂志|游戏|节目|综艺|[论散]文|文章|相声|小品|大碟|绘本)$");
  private static final Pattern QUALIFIED = Pattern.compile("(?:的|[这此][一]?[种类个些])$");

  @Override
  public boolean admits(Match match) {
    Sentence sentence = match.sentence();
    String text = sentence.text();
    if (match.closer() >= 0
        && match.closer() > Clause.endOf(text, match.end())
        && !closesCommaList(match)) {
      return false;
    }
    if (isCoordination(match) && match.closer() >= 0) {
      // Only the last separator of a list reads it.
      int next = text.indexOf('、', match.end());
      if ((next >= 0 && next < match.closer()) || match.closer() - match.end() > MAX_MEMBER) {
        return false;
      }
    }
    if (match.pattern().left() == Slot.TOPIC
        && (text.endsWith("?")
            || !isDefined(ChineseSubject.guess(sentence, match.start()), match)
            || UNASSERTED.matcher(text).find()
            || REFUTATION.matcher(text).region(match.end(), text.length()).find())) {
      return false;
    }
    return !DENIED.matcher(text).region(Math.max(0, match.start() - 2), match.start()).find()
        && sentence.after(match.start()) != null
        && sentence.before(match.end()) != null;
  }

  private static boolean closesCommaList(Match match) {
    return match.pattern().left().isClass()
        && match.pattern().right() == Slot.LIST
        && CommaLists.mayBeList(match.sentence().text(), match.end(), match.closer());
  }

  private static boolean isCoordination(Match match) {
    return match.pattern().left() == Slot.LIST && match.pattern().right() == Slot.LIST;
  }

  @Override
  public List<String> left(Match match) {
    return spellings(leftPhrases(match));
  }

  private static List<Clause> leftPhrases(Match match) {
    Sentence sentence = match.sentence();
    return switch (match.pattern().left()) {
      case TOPIC -> topic(match);
      case TERM -> List.of(TermPhrases.lastTerm(Clause.before(sentence, match.start())));
      case LIST ->
          members(
              Coordination.ending(
                  isCoordination(match)
                      ? Clause.before(sentence, match.start())
                      : CommaLists.before(sentence, match.start())),
              match);
      case CLASS, PREDICATE -> classes(List.of(leftClass(match)));
    };
  }

  private static List<Clause> topic(Match match) {
    ChineseSubject subject = ChineseSubject.before(match.sentence(), match.start());
    return isDefined(subject, match) && !isVague(subject.term())
        ? List.of(subject.term())
        : List.of();
  }

  private static boolean isDefined(ChineseSubject subject, Match match) {
    Clause term = subject.term();
    if (term.isEmpty()) {
      return false;
    }
    // A bare 是 or 为 has many other uses, so it needs a sign that the sentence defines.
    boolean bare = match.end() - match.start() == 1 && match.closer() < 0;
    boolean opens =
        term.first().start() == 0 && match.sentence().text().charAt(match.start()) == '是';
    return !bare || subject.glossed() || opens;
  }

  private static Clause leftClass(Match match) {
    Sentence sentence = match.sentence();
    Clause clause = Clause.before(sentence, match.start()).upTo(BEFORE_EXAMPLES);
    int start = Clause.startOf(sentence.text(), match.start());
    if (clause.isEmpty() && start > 0 && match.pattern().right() == Slot.LIST) {
      clause = Clause.before(sentence, start - 1);
    }
    Clause noun = ClassPhrases.lastClass(clause);
    if (opensQuotation(match)) {
      return noun.contains(WORK) ? noun : noun.to(0);
    }
    boolean naming = match.pattern().right() == Slot.TERM && Chinese.isBuiltIn(match.pattern());
    // 把甲称为乙 gives two names of one thing, and …的甲称为乙 a kind of it.
    return naming && !clause.to(clause.size() - noun.size()).contains(QUALIFIED)
        ? noun.to(0)
        : noun;
  }

  private static boolean opensQuotation(Match match) {
    return match.sentence().text().charAt(match.end() - 1) == '《';
  }

  @Override
  public List<String> right(Match match) {
    Sentence sentence = match.sentence();
    int start = opensQuotation(match) ? match.end() - 1 : match.end();
    if (sentence.text().startsWith(":", start)) {
      start++;
    }
    Clause clause =
        match.closer() < 0
            ? Clause.after(sentence, start)
            : Clause.between(sentence, start, match.closer());
    return spellings(
        switch (match.pattern().right()) {
          case TERM, TOPIC -> List.of(TermPhrases.firstTerm(clause));
          case LIST ->
              rightList(
                  isCoordination(match)
                      ? clause
                      : CommaLists.after(sentence, start, match.closer()),
                  match);
          case CLASS -> rightClass(clause, match);
          case PREDICATE -> predicate(clause, match);
        });
  }

  private static List<Clause> rightList(Clause clause, Match match) {
    Clause list = clause.upTo(LIST_END);
    List<Clause> members = Coordination.starting(list);
    if (isCoordination(match)) {
      return members(members, match);
    }
    boolean whole = members.size() == 1 && members.get(0).size() == list.size();
    // 有 and 如 (as, if) have other uses, which a lone noun after them does not rule out.
    boolean plain = match.end() - match.start() == 1;
    boolean opens = Clause.startOf(match.sentence().text(), match.start()) == match.start();
    return members.size() > 1 || (whole && (!plain || (opens && match.closer() < 0)))
        ? members(members, match)
        : List.of();
  }

  private static List<Clause> rightClass(Clause clause, Match match) {
    // 甲、乙等的产量 is about what the members have.
    boolean owned = !clause.isEmpty() && clause.first().text().equals("的");
    boolean ofPlaces =
        leftPhrases(match).stream()
            .anyMatch(member -> !member.isEmpty() && member.last().tag() == Tag.PLACE);
    return owned ? List.of() : classes(List.of(ClassPhrases.firstClass(clause, ofPlaces)));
  }

  private static List<Clause> predicate(Clause clause, Match match) {
    ChinesePredicate predicate;
    if (match.closer() >= 0) {
      predicate = ChinesePredicate.of(Clause.after(match.sentence(), match.end()));
      predicate = predicate.classes().isEmpty() ? ChinesePredicate.of(clause) : predicate;
    } else {
      predicate =
          clause.isEmpty()
              ? ChinesePredicate.of(clause)
              : ChinesePredicate.spanning(Clause.all(match.sentence(), match.end()));
    }
    return predicate.closed() ? classes(predicate.classes()) : List.of();
  }

  /** The usable members. In a list that names no class, all must be things and not actions. */
  private static List<Clause> members(List<Clause> members, Match match) {
    if (isCoordination(match)) {
      boolean clean =
          members.stream().noneMatch(member -> Coordination.isAction(member) || isVague(member))
              && (match.closer() >= 0 || members.stream().allMatch(member -> member.size() == 1));
      return clean ? members : List.of();
    }
    return members.stream().filter(member -> !isVague(member)).toList();
  }

  private static List<Clause> classes(List<Clause> nouns) {
    return nouns.stream().filter(noun -> !noun.isEmpty() && !isVague(noun)).toList();
  }

  private static boolean isVague(Clause noun) {
    String head = noun.last().text();
    return WordLists.ASPECTS.contains(head) || WordLists.RELATIONS.contains(head);
  }

  private static List<String> spellings(List<Clause> phrases) {
    return phrases.stream()
        .map(Clause::spelling)
        .filter(text -> !text.isEmpty())
        .map(text -> IN_FULL.getOrDefault(text, text))
        .toList();
  }

  @Override
  public String name(Match match, List<String> members) {
    String name = match.pattern().name();
    if (!Chinese.isBuiltIn(match.pattern())) {
      return name;
    }
    if (match.pattern().left() == Slot.TOPIC) {
      return ChineseSubject.before(match.sentence(), match.start()).glossed()
          ? "是" + GLOSSED
          : name;
    }
    boolean list = match.pattern().left() == Slot.LIST || match.pattern().right() == Slot.LIST;
    return list && members.size() == 1 ? name + SINGLE : name;
  }
}
