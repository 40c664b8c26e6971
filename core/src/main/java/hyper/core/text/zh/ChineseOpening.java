package hyper.core.text.zh;

import static hyper.core.text.Findings.DEFINITION;
import static hyper.core.text.OpeningReport.AND;
import static hyper.core.text.OpeningReport.BARE;
import static hyper.core.text.OpeningReport.LATE;
import static hyper.core.text.OpeningReport.NEXT;
import static hyper.core.text.OpeningReport.REACH;
import static hyper.core.text.OpeningReport.WORD;

import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.OpeningReport;
import hyper.core.text.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the classes and other names that the opening of one article gives its title. */
final class ChineseOpening {
  private static final String ALSO = DEFINITION + "-also";
  private static final String OPEN = DEFINITION + "-open";
  private static final String LOOSE = DEFINITION + "-loose";

  private static final String IMPLIED = DEFINITION + "-implied";

  private static final Pattern FIELD =
      Pattern.compile("^一[词辞]|(?:在|于)[^是为]{1,24}?(?:[上中里内]|方面|领域|时期?)(?=.*[是为指])");
  private static final Pattern OTHER_TOPIC =
      Pattern.compile("其(?![中实后间])|[祖生养]?[父母]亲?[是为]|先祖|生母|妻|丈夫|前者|后者");
  private static final Pattern LATER_COPULA = Pattern.compile("(?<![但于不可只总要凡而])是(?!否)");
  private static final Pattern SAME_TOPIC =
      Pattern.compile("[他她它牠这]们?[也亦]?|[本该此].{1,2}|.{2,4}来说|起初|最初|据说|相传");
  private static final Pattern MADE = Pattern.compile("(?:制作|拍摄|创作|发行|出版|推出|开发|[所编]著|设立|下辖)[的之]");
  private static final Pattern PLACED =
      Pattern.compile("(?:位于|位在|位处|[坐座]落|由|以|于|生活在|发生[在于]).*[的之]");
  private static final Pattern COUNTED = Pattern.compile("(?:^|的|其中)一[个种座条所家部款位名间首类套本场张]|之一$");
  private static final Pattern NATIVE =
      Pattern.compile("(?<![诗词名商军艺始办持作导言责行纪资夫器文哲报伟工僧道法乐体理选明立承起画歌俳茶武学传])人氏?$");
  private static final Pattern TERMINOLOGY =
      Pattern.compile("(?:术语|用语|名词|词汇|词语|一词|称呼|[尊俗简别惯]称|说法)$");

  private final Language language;
  private final String title;
  private final String name;
  private final OpeningReport found;
  private boolean defined;

  ChineseOpening(Language language, String title, Findings findings) {
    this.language = language;
    this.title = title;
    this.found = new OpeningReport(language, title, language::key, findings);
    this.name = Ansj.INSTANCE.fold(found.name());
  }

  void read(List<NormalizedSentence> text) {
    boolean first = true;
    boolean onTitle = false;
    for (NormalizedSentence each : text.subList(0, Math.min(text.size(), REACH + 1))) {
      if (language.key(each.text()).equals(language.key(title))) {
        continue;
      }
      found.quote(each.example(0));
      SentenceTopic topic = SentenceTopic.of(new Sentence(each.text(), Ansj.INSTANCE), name, first);
      SentenceTopic.Kind kind = topic.kind();
      onTitle =
          kind != SentenceTopic.Kind.OTHER
              && (kind != SentenceTopic.Kind.IMPLICIT || onTitle || first);
      if (onTitle) {
        if (first && kind != SentenceTopic.Kind.IMPLICIT) {
          OtherNames.of(topic).forEach(found::otherName);
        }
        predicates(topic.predicates(), pattern(kind, first));
        ImpliedClasses.classes(topic).forEach(implied -> found.hypernym(implied, IMPLIED));
      }
      if (defined) {
        return;
      }
      first = false;
    }
  }

  private static String pattern(SentenceTopic.Kind kind, boolean first) {
    if (kind == SentenceTopic.Kind.TITLE) {
      return first ? DEFINITION : LATE;
    }
    return first ? LOOSE : NEXT;
  }

  private void predicates(List<Clause> clauses, String pattern) {
    boolean adjacent = true;
    boolean narrating = false;
    for (int i = 0; i < clauses.size() && !clauses.get(i).startsWith(OTHER_TOPIC); i++) {
      Clause clause = fromCopula(clauses.get(i).withoutPrefix(FIELD));
      if (clause.startsWith(ChineseSubject.COPULA)) {
        List<Clause> rest = new ArrayList<>(clauses.subList(i, clauses.size()));
        rest.set(0, clause.withoutPrefix(ChineseSubject.COPULA));
        ChinesePredicate predicate = ChinesePredicate.spanning(rest);
        // Once it is defined, what a thing belongs to is most often its district or its owner.
        if (!defined || (predicate.closed() && !clause.text().startsWith("属"))) {
          report(predicate, defined ? ALSO : predicate.closed() ? pattern : OPEN);
        }
        adjacent &= predicate.closed();
      } else if (!clause.startsWith(ChineseSubject.NAMING) && !ImpliedClasses.isAttribute(clause)) {
        if (adjacent && standsAlone(clause)) {
          bare(clause, pattern, narrating);
        }
        narrating |=
            ChinesePredicate.hasVerb(clause) && !clause.startsWith(ChineseSubject.CIRCUMSTANCE);
      }
    }
  }

  /** Skips what stands before 是 if that is the title again, by any name, or a pronoun. */
  private Clause fromCopula(Clause clause) {
    Clause subject = clause.upTo(LATER_COPULA);
    String text = subject.text();
    if (text.isEmpty() || text.length() == clause.text().length()) {
      return clause;
    }
    boolean same =
        subject.startsWith(ChineseSubject.NAMING)
            || (!defined && (text.endsWith(name) || SAME_TOPIC.matcher(text).matches()));
    return same ? clause.slice(text.length(), clause.text().length()) : clause;
  }

  /** Whether a comma or a bracket parts the clause from the subject. */
  private static boolean standsAlone(Clause clause) {
    int start = clause.isEmpty() ? -1 : clause.first().start();
    return start == 0
        || (start > 0 && ",;:) ".indexOf(clause.sentence().text().charAt(start - 1)) >= 0);
  }

  /** A predicate without a verb: 甲，中国作家. */
  private void bare(Clause clause, String pattern, boolean narrating) {
    ChinesePredicate predicate = ChinesePredicate.of(clause);
    if (!predicate.closed() || predicate.classes().isEmpty()) {
      return;
    }
    boolean person = ChinesePredicate.isPerson(predicate.classes().get(0));
    boolean counted = clause.contains(COUNTED) && !clause.first().partOfSpeech().equals("p");
    boolean made = clause.first().tag().isProper() && clause.contains(MADE) && !narrating;
    boolean modified =
        made || clause.startsWith(PLACED) || (counted && !ChinesePredicate.hasVerb(clause.to(1)));
    if (ChinesePredicate.hasVerb(clause) && (defined || !modified)) {
      return;
    }
    if (person || (counted && !defined)) {
      report(predicate, defined ? AND : pattern);
    } else if (!defined && !narrating && !pattern.equals(NEXT)) {
      report(predicate, BARE);
    }
  }

  private void report(ChinesePredicate predicate, String pattern) {
    String next = pattern;
    for (Clause noun : predicate.classes()) {
      if (WordLists.RELATIONS.contains(noun.last().text())) {
        continue;
      }
      if (isOrigin(noun)) {
        found.hypernym(ImpliedClasses.PERSON, IMPLIED);
      } else if (noun.contains(TERMINOLOGY)) {
        found.hypernym(noun.spelling(), WORD);
      } else if (found.hypernym(noun.spelling(), next)) {
        defined |= !pattern.equals(OPEN) && !pattern.equals(BARE);
        next = pattern.equals(OPEN) ? OPEN : AND;
      }
    }
  }

  /** 杭州人 tells where someone is from. */
  private static boolean isOrigin(Clause noun) {
    return noun.contains(NATIVE)
        && !noun.sentence().text().startsWith("的", noun.first().start() - 1);
  }
}
