package hyper.core.text.en;

import static hyper.core.text.Characters.at;

import hyper.core.text.Grammar;
import hyper.core.text.LexicalPattern.Slot;
import hyper.core.text.en.EnglishPredicate.Reading;
import hyper.core.text.en.EnglishPredicate.Stated;
import hyper.core.text.en.NounPhrases.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the slots of English patterns. Common nouns are reported in the singular. */
final class EnglishGrammar implements Grammar {
  /** The suffix of a pattern's name when its class may be the wrong noun, or no class. */
  private static final String WEAK = "-weak";

  /** How far before a trigger the conditions on its characters look. */
  private static final int REACH = 50;

  /** A list with a conjunction alone is too often two clauses. */
  private static final int MIN_CO_HYPONYMS = 3;

  private static final Pattern ENDS_IN_LIST = Pattern.compile("[^,]*, [^ ,]+(?: [^ ,]+){0,2},? ");
  private static final Pattern ENDS_IN_PLURAL =
      Pattern.compile("(?:[^s' ]s|men|people|children),? \\(?$");
  private static final Pattern ENDS_IN_NAME = Pattern.compile("\\p{Lu}[^ ]*$|\\)$");
  private static final Pattern DENIAL =
      Pattern.compile(
          "\\b(?:myth|misconception|mistaken(?:ly)?|wrongly|falsely|if|whether|not true)\\b");

  /** The triggers that are common in other uses, and state a class only after a plural. */
  private static final Set<String> AFTER_PLURAL = Set.of("like", "include", "especially");

  private static final Set<String> BEFORE_CLASS = Set.of(",", "(", ":", "–", "—", "-");
  private static final Set<String> RELATIVES = Set.of("which", "who");
  private static final Set<String> BEFORE_SUBJECT =
      Set.of("", ",", ";", ":", "that", "because", "although", "while", "but", "since");

  @Override
  public boolean admits(Match match) {
    String text = match.sentence().text();
    int start = match.start();
    boolean inWord =
        (Character.isLetter(text.charAt(start))
                && at(text, start - 1) != ' '
                && at(text, start - 1) != '(')
            || " ,:".indexOf(at(text, match.end())) < 0;
    if (inWord) {
      return false;
    }
    String before = text.substring(Math.max(0, start - REACH), start);
    String name = match.pattern().name();
    return switch (name) {
      case "such-class-as" -> Tokenizer.lower(before).contains("such ");
      case "list" ->
          ENDS_IN_LIST.matcher(before).region(lastMember(before), before.length()).matches();
      case "apposition" -> ENDS_IN_NAME.matcher(before).find();
      case "are" -> ENDS_IN_PLURAL.matcher(before).find() && !isDenied(match);
      default ->
          AFTER_PLURAL.contains(name)
              ? ENDS_IN_PLURAL.matcher(before).find()
              : match.pattern().left() != Slot.TOPIC || !isDenied(match);
    };
  }

  /** Where the comma before the last member of a list may be. */
  private static int lastMember(String before) {
    return Math.max(0, before.lastIndexOf(',', before.length() - 3));
  }

  private static boolean isDenied(Match match) {
    return match.sentence().text().endsWith("?")
        || DENIAL.matcher(Tokenizer.lower(match.sentence().text())).find();
  }

  private static NounPhrases phrases(Match match) {
    return new NounPhrases(match.sentence().tokens(), match.start());
  }

  @Override
  public List<String> left(Match match) {
    NounPhrases phrases = phrases(match);
    int to = phrases.indexAt(match.start());
    return switch (match.pattern().left()) {
      case CLASS, PREDICATE ->
          classBefore(phrases, to, match).map(phrases::className).stream().toList();
      case LIST -> {
        List<Span> members = Lists.before(phrases, to);
        boolean tooFew =
            match.pattern().name().equals("list") && members.size() < MIN_CO_HYPONYMS - 1;
        yield tooFew ? List.of() : terms(phrases, members);
      }
      case TERM ->
          terms(
              phrases,
              phrases.before(to).filter(span -> standsAlone(phrases, span)).stream().toList());
      case TOPIC -> terms(phrases, subject(phrases, to).stream().toList());
    };
  }

  @Override
  public List<String> right(Match match) {
    NounPhrases phrases = phrases(match);
    int from = phrases.indexAt(match.end());
    from += phrases.isIn(from, BEFORE_CLASS) ? 1 : 0;
    return switch (match.pattern().right()) {
      case LIST -> terms(phrases, Lists.after(phrases, from));
      case TERM, TOPIC -> terms(phrases, Lists.after(phrases, from).stream().limit(1).toList());
      case CLASS -> classAfter(phrases, from).map(phrases::className).stream().toList();
      case PREDICATE -> predicate(phrases, match);
    };
  }

  @Override
  public String name(Match match, List<String> members) {
    String name = match.pattern().name();
    if (!match.pattern().left().isClass()) {
      NounPhrases phrases = phrases(match);
      boolean afterPreposition =
          match.pattern().left() == Slot.LIST
              && members.size() == 1
              && phrases
                  .before(phrases.indexAt(match.start()))
                  .filter(span -> phrases.word(span.from() - 1).equals("of"))
                  .isPresent();
      return afterPreposition ? name + WEAK : name;
    }
    NounPhrases phrases = phrases(match);
    boolean sure =
        classBefore(phrases, phrases.indexAt(match.start()), match)
            .filter(span -> phrases.isPlural(span) && owner(phrases, span).isEmpty())
            .isPresent();
    return sure || match.pattern().right() == Slot.TERM ? name : name + WEAK;
  }

  private static List<String> terms(NounPhrases phrases, List<Span> spans) {
    return spans.stream().map(phrases::term).toList();
  }

  /** In "cities in Europe such as Paris", the class is the plural and not the nearest noun. */
  private static Optional<Span> classBefore(NounPhrases phrases, int index, Match match) {
    int to = phrases.isIn(index - 1, BEFORE_CLASS) ? index - 1 : index;
    Optional<Span> nearest = phrases.before(to);
    if (match.pattern().name().equals("such-class-as")) {
      return nearest.filter(span -> phrases.hasDeterminer(span, Set.of("such")));
    }
    return nearest
        .map(
            span ->
                phrases.isPlural(span) && !phrases.isName(span)
                    ? span
                    : owner(phrases, span).orElse(span))
        .filter(span -> !phrases.isName(span));
  }

  /** The plural that this phrase qualifies through a preposition, unless that is "kinds of". */
  private static Optional<Span> owner(NounPhrases phrases, Span phrase) {
    return phrases.isIn(phrase.from() - 1, WordLists.PREPOSITIONS)
        ? phrases
            .before(phrase.from() - 1)
            .filter(span -> phrases.isPlural(span) && !isKindWord(phrases, span))
        : Optional.empty();
  }

  private static boolean isKindWord(NounPhrases phrases, Span phrase) {
    return WordLists.KIND_WORDS.contains(English.fold(phrases.word(phrase.end() - 1)));
  }

  private static Optional<Span> classAfter(NounPhrases phrases, int from) {
    return phrases
        .after(from)
        .flatMap(
            span ->
                isKindWord(phrases, span) && phrases.word(span.to()).equals("of")
                    ? phrases.after(span.to() + 1)
                    : Optional.of(span))
        .filter(span -> !phrases.isName(span));
  }

  /** A trigger may end with the first words of the predicate, as "is a" and "is one of" do. */
  private static List<String> predicate(NounPhrases phrases, Match match) {
    int from = phrases.indexAt(match.end());
    int first = phrases.indexAt(match.start());
    boolean endsWithArticle = phrases.isIn(from - 1, WordLists.DETERMINERS);
    List<Stated> classes =
        EnglishPredicate.read(
            phrases,
            phrases.isIn(first, WordLists.AUXILIARIES)
                ? first + 1
                : endsWithArticle ? from - 1 : from);
    if (classes.isEmpty() && !endsWithArticle && !phrases.isIn(from - 1, WordLists.AUXILIARIES)) {
      return classAfter(phrases, from).map(phrases::className).stream().toList();
    }
    return classes.stream()
        .filter(stated -> stated.reading() == Reading.PLAIN)
        .map(Stated::name)
        .toList();
  }

  /** The subject of the verb at this index, if it can be understood outside its sentence. */
  private static Optional<Span> subject(NounPhrases phrases, int verb) {
    int to = phrases.isAdverb(verb - 1) ? verb - 1 : verb;
    boolean singularVerb = phrases.word(verb).equals("is") || phrases.word(verb).equals("was");
    boolean relative = phrases.isIn(to - 1, RELATIVES) && phrases.word(to - 2).equals(",");
    return phrases
        .before(relative ? to - 2 : to)
        // In "Morelos is a state", the first word only looks like a plural.
        .filter(span -> !singularVerb || phrases.isName(span) || !phrases.isPlural(span))
        .filter(span -> relative || opensClause(phrases, span))
        .filter(span -> standsAlone(phrases, span));
  }

  private static boolean opensClause(NounPhrases phrases, Span phrase) {
    return phrases.isIn(phrase.from() - 1, BEFORE_SUBJECT);
  }

  /** "The film" and "its capital" point back to something, and "Ohio" may end "Dayton, Ohio". */
  private static boolean standsAlone(NounPhrases phrases, Span phrase) {
    if (!phrases.isName(phrase)) {
      return !phrases.hasDeterminer(phrase, WordLists.POINTERS)
          && (phrase.from() == phrase.start() || phrases.hasDeterminer(phrase, Set.of("a", "an")));
    }
    return !(phrases.word(phrase.from() - 1).equals(",")
            && phrases.before(phrase.from() - 1).filter(phrases::isName).isPresent())
        && !phrases.word(phrase.from() - 1).equals("of");
  }
}
