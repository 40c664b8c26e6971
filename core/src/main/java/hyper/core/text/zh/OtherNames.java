package hyper.core.text.zh;

import hyper.core.text.Brackets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the names that 又称, 简称 and the like give a sentence's subject. */
final class OtherNames {
  private static final Pattern END = Pattern.compile("是|等$");
  private static final int MAX_LENGTH = 24;

  private OtherNames() {}

  static List<String> of(SentenceTopic topic) {
    List<Clause> clauses = new ArrayList<>(aside(topic.subject()));
    for (Clause clause : topic.predicates()) {
      // After the definition, a name may be that of anything in it.
      if (clause.startsWith(ChineseSubject.COPULA) && !clause.startsWith(ChineseSubject.NAMING)) {
        break;
      }
      clauses.add(clause);
    }
    return clauses.stream()
        .filter(clause -> clause.startsWith(ChineseSubject.NAMING))
        .flatMap(
            clause ->
                Coordination.split(clause.withoutPrefix(ChineseSubject.NAMING).upTo(END)).stream())
        .filter(OtherNames::isName)
        .map(Clause::spelling)
        .toList();
  }

  /** The clauses in the brackets after the subject. */
  private static List<Clause> aside(Clause subject) {
    String text = subject.sentence().text();
    if (subject.isEmpty() || !text.startsWith("(", subject.last().end())) {
      return List.of();
    }
    int open = subject.last().end();
    int close = Brackets.closing(text, open);
    return Clause.all(subject.sentence(), open + 1).stream()
        .filter(clause -> clause.last().end() <= close)
        .toList();
  }

  private static boolean isName(Clause name) {
    int length = name.spelling().length();
    return length > 1
        && length <= MAX_LENGTH
        && name.words().stream().noneMatch(TermPhrases::isBreak)
        && name.lastIndex(i -> i > 0 && (!name.touches(i) || Clause.isQuotation(name.get(i)))) < 0;
  }
}
