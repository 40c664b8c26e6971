package hyper.core.text.en;

import static hyper.core.text.Characters.at;
import static hyper.core.text.en.Tokenizer.lower;

import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.OpeningReport;
import hyper.core.text.Title;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import hyper.core.text.en.EnglishPredicate.Stated;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the classes and other names that an article's first sentences give its title. */
final class EnglishOpening {
  private static final String LOOSE = Findings.DEFINITION + "-loose";
  private static final String THE = Findings.DEFINITION + "-the";
  private static final String GROUP = Findings.DEFINITION + "-group";
  private static final String WEAK = Findings.DEFINITION + "-weak";
  private static final String PERSON = Findings.DEFINITION + "-person";

  private static final Set<String> COPULAS = Set.of("is", "are", "was", "were", "refers");
  private static final Set<String> PRONOUNS = Set.of("it", "he", "she", "they", "this");
  private static final Set<String> ARTICLES = Set.of("a", "an", "the");
  private static final Set<String> AFTER_SUBJECT = Set.of(",", "or", ";");
  private static final Pattern HAS_COPULA = Pattern.compile(" (?:is|are|was|were|refers) ");
  private static final Pattern BIRTH =
      Pattern.compile("[(;,] ?(?:born|née) |\\d(?:,| \\p{Lu}\\p{Ll}+) \\d{4} ?[–—-]");

  private static final Pattern OTHER_NAME =
      Pattern.compile(
          "[(,;] ?(?:(?:also|commonly|often|sometimes|better|or) )+(?:known as|called) (?:the |an? )?"
              + "[\"“_]?([\\p{L}\\d][\\p{L}\\d' .-]{1,50}?)[\"”_]?(?=[,;)]| or | \\()");

  /** The sentences in which the case of a title's first letter is counted. */
  private static final int CASE_REACH = 30;

  private final OpeningReport report;

  /** The keys of the title's words, up to any comma: Paris for "Paris, Texas". */
  private final List<String> title;

  /** What a sentence's subject is. */
  private enum Subject {
    TITLE,
    /** A name that shares a word with the title. */
    VARIANT,
    PRONOUN,
    OTHER
  }

  EnglishOpening(Language language, String title, Findings findings) {
    report = new OpeningReport(language, title, language::key, findings);
    this.title = keys(Tokenizer.words(report.name().split(", ", 2)[0], 0));
  }

  private static List<String> keys(List<Token> words) {
    return words.stream()
        .filter(word -> word.tag() != Tag.PUNCTUATION && !ARTICLES.contains(lower(word.text())))
        .flatMap(word -> Stream.of(English.fold(lower(word.text())).split(" ")))
        .toList();
  }

  /** The title with a small first letter, if that is how its article writes it in mid-sentence. */
  static String termOfTitle(String title, List<NormalizedSentence> text) {
    String name = Title.of(title).name();
    if (name.length() < 2 || !name.substring(1).equals(lower(name.substring(1)))) {
      return title;
    }
    int balance = 0;
    for (NormalizedSentence sentence : text.subList(0, Math.min(text.size(), CASE_REACH))) {
      balance += uses(sentence.text(), lower(name)) - uses(sentence.text(), name);
    }
    return balance > 0 ? lower(name) + title.strip().substring(name.length()) : title;
  }

  private static int uses(String sentence, String name) {
    int uses = 0;
    for (int i = sentence.indexOf(name, 1); i > 0; i = sentence.indexOf(name, i + 1)) {
      int end = i + name.length();
      boolean ends = !Character.isLetter(at(sentence, at(sentence, end) == 's' ? end + 1 : end));
      uses += ends && !Character.isLetter(at(sentence, i - 1)) ? 1 : 0;
    }
    return uses;
  }

  void read(List<NormalizedSentence> text) {
    boolean introduced = false;
    for (int i = 0;
        i < Math.min(text.size(), OpeningReport.REACH) && report.hypernyms() == 0;
        i++) {
      String sentence = text.get(i).text();
      if (!HAS_COPULA.matcher(sentence).find()) {
        continue;
      }
      NounPhrases phrases = new NounPhrases(Tagger.tag(Tokenizer.words(sentence, 0)), -1);
      int copula =
          IntStream.range(1, phrases.size())
              .filter(at -> COPULAS.contains(phrases.token(at).text()))
              .findFirst()
              .orElse(0);
      Subject subject = subject(phrases, copula);
      boolean about =
          subject != Subject.OTHER && (subject != Subject.PRONOUN || introduced || i == 0);
      if (about) {
        report.quote(text.get(i).example(0));
        int predicate = copula + (phrases.word(copula).equals("refers") ? 2 : 1);
        String main = subject == Subject.VARIANT ? LOOSE : Findings.DEFINITION;
        report(
            EnglishPredicate.read(phrases, predicate),
            introduced || subject == Subject.PRONOUN ? OpeningReport.NEXT : main);
        if (!introduced) {
          readRemarks(sentence.substring(0, phrases.token(copula).start()));
        }
      } else if (introduced) {
        return;
      }
      introduced |= about;
    }
  }

  private void report(List<Stated> classes, String main) {
    for (Stated stated : classes) {
      String pattern =
          switch (stated.reading()) {
            case PLAIN ->
                report.hypernyms() == 0 || !main.equals(Findings.DEFINITION)
                    ? main
                    : OpeningReport.AND;
            case DEFINITE -> main.equals(Findings.DEFINITION) ? THE : WEAK;
            case GROUP -> GROUP;
            case DOUBTFUL -> WEAK;
          };
      report.hypernym(stated.name(), pattern);
    }
  }

  /** Reads what stands between the subject and its verb: other names, and the dates of a life. */
  private void readRemarks(String remarks) {
    for (Matcher name = OTHER_NAME.matcher(remarks); name.find(); ) {
      if (!name.group(1).matches("(?:.* )?(?:by|as|in|for|to) .*")) {
        report.otherName(name.group(1));
      }
    }
    if (report.hypernyms() == 0 && BIRTH.matcher(remarks).find()) {
      report.hypernym("person", PERSON);
    }
  }

  private Subject subject(NounPhrases phrases, int copula) {
    if (copula == 1 && phrases.isIn(0, PRONOUNS)) {
      return Subject.PRONOUN;
    }
    // The subject is one of the parts that commas and "or" make: "In physics, force, or pull, is".
    Subject best = Subject.OTHER;
    for (int start = 0, end = 0; end <= copula && !title.isEmpty(); end++) {
      if (end == copula || phrases.isIn(end, AFTER_SUBJECT)) {
        List<Token> part = IntStream.range(start, end).mapToObj(phrases::token).toList();
        Subject found = compare(part);
        best = found.compareTo(best) < 0 ? found : best;
        start = end + 1;
      }
    }
    boolean whole =
        keys(IntStream.range(0, copula).mapToObj(phrases::token).toList()).equals(title);
    return whole ? Subject.TITLE : best;
  }

  private Subject compare(List<Token> part) {
    List<String> words = keys(part);
    if (words.isEmpty()) {
      return Subject.OTHER;
    }
    boolean isName =
        part.stream()
            .skip(1)
            .allMatch(
                word ->
                    !Character.isLowerCase(word.text().charAt(0))
                        || WordLists.NAME_LINKS.contains(word.text()));
    isName &= !WordLists.PREPOSITIONS.contains(words.get(0));
    // "Scott Richard Grimes" is the title Scott Grimes in full.
    boolean inFull = isName && title.size() > 1 && words.containsAll(title);
    // "An isomer in chemistry is".
    if (words.equals(title)
        || inFull
        || (words.contains("in") && words.subList(0, words.indexOf("in")).equals(title))) {
      return Subject.TITLE;
    }
    boolean sameEnd = words.get(words.size() - 1).equals(title.get(title.size() - 1));
    boolean plain = part.stream().skip(1).noneMatch(word -> word.tag() == Tag.FUNCTION);
    return (isName && words.stream().anyMatch(title::contains))
            || (sameEnd && plain && words.containsAll(title))
        ? Subject.VARIANT
        : Subject.OTHER;
  }
}
