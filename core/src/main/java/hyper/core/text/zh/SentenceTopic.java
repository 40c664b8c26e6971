package hyper.core.text.zh;

import hyper.core.text.Sentence;
import hyper.core.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Whether a sentence of an article is about its title, and what it goes on to say.
 *
 * @param subject the words that stand for the title; empty if they are left out
 * @param predicates the clauses after the subject
 */
record SentenceTopic(Kind kind, Clause subject, List<Clause> predicates) {
  /** How the sentence refers to the title. */
  enum Kind {
    /** By the title itself, or by a name that it says is the same. */
    TITLE,
    /** By a longer, shorter or differently spelt name. */
    SIMILAR,
    /** By a pronoun, or not at all. */
    IMPLICIT,
    /** It is about something else. */
    OTHER
  }

  /** How many clauses, such as 在数学中, may come before the subject. */
  private static final int MAX_PREAMBLE = 2;

  private static final Pattern VERB =
      Pattern.compile(
          "(?<=.)(?:"
              + ChineseSubject.NAMING
              + "|[也亦则即乃]?是|(?<![行作成认称因以])为|[意泛系]指|属于|位于|位在|[坐座]落)");
  private static final Pattern PREAMBLE = Pattern.compile("^(?:在|于|根据|按照|依)|(?:[上中里]|领域|而言|来说)$");
  private static final Pattern PRONOUN =
      Pattern.compile("[他她它牠]们?|这(?=是)|(?:[本该此]|这[一]?[部种个座款所家首本])[^是为位属的]{1,3}(?=[是为位属])");
  private static final Pattern MARKS = Pattern.compile("[^\\p{L}\\p{N}]");

  static SentenceTopic of(Sentence sentence, String title, boolean first) {
    List<Clause> clauses = Clause.all(sentence, 0);

    for (int i = 0; i < clauses.size() && i <= MAX_PREAMBLE; i++) {
      SentenceTopic topic = of(clauses.subList(i, clauses.size()), title, first);
      if (topic.kind() != Kind.OTHER) {
        return topic;
      }
      if (!clauses.get(i).contains(PREAMBLE)) {
        break;
      }
    }
    return withoutName(sentence, clauses, first);
  }

  private static SentenceTopic of(List<Clause> clauses, String title, boolean first) {
    String name = bare(title);
    Clause clause = clauses.get(0);
    int length = lengthOf(name, clause.text());
    if (length > 0) {
      Clause rest = clause.slice(length, clause.text().length());
      if (rest.size() > 1
          && Ansj.isLatin(rest.first().text().charAt(0))
          && !Ansj.isLatin(name.charAt(name.length() - 1))
          && rest.from(1).startsWith(ChineseSubject.COPULA)) {
        // The name in Latin letters, without its brackets.
        return split(Kind.TITLE, clauses, length + rest.first().text().length());
      }
      if (rest.isEmpty() || startsPredicate(rest)) {
        return split(Kind.TITLE, clauses, length);
      }
    }
    Clause subject = clause.upTo(VERB);
    String spelt = bare(subject.text());
    SentenceTopic topic = split(Kind.OTHER, clauses, subject.text().length());
    boolean listed =
        Coordination.split(subject).stream().anyMatch(part -> bare(part.text()).equals(name));
    if (listed || OtherNames.of(topic).stream().anyMatch(other -> isName(other, name))) {
      return new SentenceTopic(Kind.TITLE, subject, topic.predicates());
    }
    boolean owned = spelt.contains("的") && !name.contains("的");
    boolean headword = first && !owned && isGlossed(subject);
    boolean similar = first ? !owned && resembles(spelt, name) : isShortFor(spelt, title);
    if (similar || headword || (first && spelt.endsWith("的" + name))) {
      return new SentenceTopic(Kind.SIMILAR, subject, topic.predicates());
    }
    return topic;
  }

  /** An article glosses its own headword in brackets, though the title be another translation. */
  private static boolean isGlossed(Clause subject) {
    return !subject.isEmpty()
        && !ChinesePredicate.hasVerb(subject)
        && subject.first().tag() != Word.Tag.NUMBER
        && subject.sentence().text().startsWith("(", subject.last().end());
  }

  private static boolean isName(String other, String name) {
    return bare(Ansj.INSTANCE.fold(other)).equals(name);
  }

  private static boolean startsPredicate(Clause rest) {
    return rest.startsWith(ChineseSubject.COPULA)
        || rest.startsWith(ChineseSubject.NAMING)
        || (!rest.first().tag().isNoun()
            && !rest.first().text().equals("的")
            && !Coordination.isSeparator(rest.first()))
        || rest.sentence().text().charAt(rest.first().start() - 1) == ')';
  }

  private static SentenceTopic withoutName(Sentence sentence, List<Clause> clauses, boolean first) {
    if (clauses.isEmpty()) {
      return new SentenceTopic(Kind.OTHER, new Clause(sentence, List.of()), clauses);
    }
    Clause clause = clauses.get(0);
    int pronoun = clause.text().length() - clause.withoutPrefix(PRONOUN).text().length();
    boolean elided =
        clause.startsWith(ChineseSubject.COPULA)
            || clause.startsWith(ChineseSubject.NAMING)
            || (!first
                && (ImpliedClasses.isAttribute(clause) || !ChinesePredicate.hasVerb(clause)));
    return split(pronoun > 0 || elided ? Kind.IMPLICIT : Kind.OTHER, clauses, pronoun);
  }

  private static SentenceTopic split(Kind kind, List<Clause> clauses, int length) {
    Clause clause = clauses.get(0);
    List<Clause> predicates = new ArrayList<>(clauses);
    predicates.set(0, clause.slice(length, clause.text().length()));
    predicates.removeIf(Clause::isEmpty);
    return new SentenceTopic(kind, clause.slice(0, length), predicates);
  }

  /** The length of the name at the start of the text, with any marks in and around it, or 0. */
  private static int lengthOf(String name, String text) {
    int matched = 0;
    int end = 0;
    for (; end < text.length() && matched < name.length(); end++) {
      if (text.charAt(end) == name.charAt(matched)) {
        matched++;
      } else if (Character.isLetterOrDigit(text.charAt(end))) {
        return 0;
      }
    }
    while (end < text.length() && "》”」』!".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return matched == name.length() ? end : 0;
  }

  private static String bare(String name) {
    return MARKS.matcher(name).replaceAll("");
  }

  /** Whether most characters of the shorter name are in the longer one. */
  private static boolean resembles(String subject, String name) {
    long shared = name.chars().filter(c -> subject.indexOf(c) >= 0).count();
    int shorter = Math.min(subject.length(), name.length());
    return shared > 0 && 2 * shared >= shorter && subject.length() <= 2 * name.length() + 6;
  }

  private static boolean isShortFor(String subject, String name) {
    // 凹透镜 ends with 透镜 too, but only a foreign name is cut down to its last part.
    return subject.length() > 1 && name.endsWith("·" + subject);
  }
}
