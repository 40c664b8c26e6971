package hyper.core.text.en;

import hyper.core.text.Word.Tag;
import hyper.core.text.en.NounPhrases.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the classes in what follows "is" or "are": "a kind of large, flightless bird". */
final class EnglishPredicate {
  private static final int MAX_CLASSES = 6;
  private static final Set<String> ARTICLES = Set.of("a", "an", "the", "any");
  private static final Set<String> INDEFINITE = Set.of("a", "an", "any");
  private static final Set<String> NAME_WORDS = Set.of("name", "term", "word");

  /** Nouns for people, which seldom modify another noun. */
  private static final Pattern AGENT =
      Pattern.compile(".*(er|or|ist|ian|ess|man|ant|ete|poet|model)");

  /** How a class is stated. */
  enum Reading {
    /** "Is a bird", "is a kind of bird", "are birds". */
    PLAIN,
    /** "Is the capital". */
    DEFINITE,
    /** "Is a family of birds". */
    GROUP,
    /** The noun may only modify a later one, as in "film and stage actor", or is capitalised. */
    DOUBTFUL
  }

  record Stated(String name, Reading reading) {}

  private final NounPhrases phrases;
  private final List<Stated> classes = new ArrayList<>();

  private EnglishPredicate(NounPhrases phrases) {
    this.phrases = phrases;
  }

  /** The classes of the predicate that starts at this index; none if it is negated or no noun. */
  static List<Stated> read(NounPhrases phrases, int from) {
    EnglishPredicate predicate = new EnglishPredicate(phrases);
    predicate.readFrom(from);
    return predicate.classes;
  }

  private void readFrom(int from) {
    int at = from;
    while (phrases.isAdverb(at)) {
      at++;
    }
    if ((phrases.word(at).equals("one") || phrases.word(at).equals("any"))
        && phrases.word(at + 1).equals("of")) {
      phrase(at + 2).filter(phrases::isPlural).ifPresent(span -> readClass(span, Reading.PLAIN));
    } else if (phrases.isIn(at, ARTICLES)) {
      Reading reading = phrases.isIn(at, INDEFINITE) ? Reading.PLAIN : Reading.DEFINITE;
      phrase(at).ifPresent(span -> readClass(span, reading));
    } else if (!Tagger.isParticiple(phrases.word(at)) && phrases.token(at).tag() != Tag.NUMBER) {
      phrase(at)
          .filter(span -> phrases.isPlural(span) && !phrases.isName(span))
          .ifPresent(span -> readClass(span, Reading.PLAIN));
    }
  }

  /** The phrase at an index, past any adjectives that commas or "and" part from its noun. */
  private Optional<Span> phrase(int from) {
    int start = from;
    for (int i = from; i < from + 2 * MAX_CLASSES; i++) {
      Tag tag = phrases.token(i).tag();
      boolean link = phrases.word(i).equals(",") || phrases.isIn(i, Lists.CONJUNCTIONS);
      if (link && i > from && !phrases.isIn(i + 1, ARTICLES)) {
        start = i + 1;
      } else if (tag == Tag.NOUN
          || phrases.isIn(i, WordLists.PREPOSITIONS)
          || (tag == Tag.PUNCTUATION && !phrases.word(i).equals("-"))
          || (tag == Tag.FUNCTION
              && !phrases.isIn(i, WordLists.DETERMINERS)
              && !phrases.isAdverb(i))
          || (tag == Tag.NAME && phrases.word(i + 1).equals(","))) {
        break;
      } else if (tag == Tag.VERB || tag == Tag.PUNCTUATION) {
        start = i + 1; // "A retired teacher".
      }
    }
    int found = start;
    return phrases.after(found).or(() -> phrases.after(from)).or(() -> lastWordAsNoun(from));
  }

  /** In "is a musical by", the model sees an adjective and no noun. */
  private Optional<Span> lastWordAsNoun(int from) {
    int end = from + 1;
    while (Set.of(Tag.MODIFIER, Tag.NUMBER).contains(phrases.token(end).tag())) {
      end++;
    }
    return phrases.isIn(from, INDEFINITE)
            && phrases.token(end - 1).tag() == Tag.MODIFIER
            && !phrases.word(end).equals(",")
            && !phrases.isIn(end, Lists.CONJUNCTIONS)
        ? Optional.of(new Span(from, from + 1, end, end))
        : Optional.empty();
  }

  private void readClass(Span phrase, Reading reading) {
    String noun = English.fold(phrases.word(phrase.end() - 1));
    String next = phrases.word(phrase.to());
    if (next.equals("of") && WordLists.KIND_WORDS.contains(noun)) {
      phrase(phrase.to() + 1).ifPresent(inner -> readInner(inner, Reading.PLAIN));
    } else if (next.equals("of") && WordLists.GROUP_WORDS.contains(noun)) {
      phrase(phrase.to() + 1)
          .filter(inner -> phrases.isPlural(inner) || noun.equals("genus"))
          .ifPresent(inner -> readInner(inner, Reading.GROUP));
    } else if (NAME_WORDS.contains(noun) && (next.equals("for") || next.equals("of"))) {
      if (phrases.isIn(phrase.to() + 1, INDEFINITE)) {
        phrase(phrase.to() + 1).ifPresent(inner -> readClass(inner, Reading.PLAIN));
      }
    } else {
      readConjuncts(phrase, reading);
    }
  }

  /** What follows "a kind of" is no class if it is a name, as in "a variety of English". */
  private void readInner(Span inner, Reading reading) {
    if (!phrases.isName(inner) && !phrases.hasDeterminer(inner, Set.of("the"))) {
      readClass(inner, reading);
    }
  }

  private void readConjuncts(Span first, Reading reading) {
    List<Span> conjuncts = new ArrayList<>(List.of(first));
    for (boolean more = true; more && conjuncts.size() < MAX_CLASSES; ) {
      int to = conjuncts.get(conjuncts.size() - 1).to();
      int at = phrases.word(to).equals(",") ? to + 1 : to;
      boolean joined = phrases.isIn(at, Lists.CONJUNCTIONS);
      Optional<Span> next =
          joined || at > to
              ? conjunct(joined ? at + 1 : at, phrases.isPlural(first))
              : Optional.empty();
      next.ifPresent(conjuncts::add);
      more = next.isPresent() && !joined;
    }
    for (int i = 0; i < conjuncts.size(); i++) {
      Span phrase = conjuncts.get(i);
      boolean doubtful =
          conjuncts.stream().skip(i + 1L).anyMatch(later -> mayModify(phrase, later));
      add(phrase, doubtful ? Reading.DOUBTFUL : reading);
    }
  }

  private Optional<Span> conjunct(int from, boolean plural) {
    boolean verb = phrases.token(from).tag() == Tag.VERB && !phrases.word(from).equals("retired");
    return phrases
        .after(phrases.word(from).equals("retired") ? from + 1 : from)
        .filter(span -> !verb && !phrases.isName(span) && phrases.isPlural(span) == plural)
        .filter(span -> !phrases.hasDeterminer(span, WordLists.POINTERS))
        .filter(span -> !phrases.isIn(span.to(), WordLists.AUXILIARIES));
  }

  private boolean mayModify(Span phrase, Span next) {
    boolean nextIsCompound = next.from() == next.start() && next.end() - next.start() > 1;
    return nextIsCompound && !AGENT.matcher(phrases.word(phrase.end() - 1)).matches();
  }

  /** Whether the true noun may come later: "a chess Grandmaster", "a pop/rock song". */
  private boolean isCutShort(Span phrase) {
    int next = phrase.to();
    return phrases.word(next).equals("/")
        || Tokenizer.isCapitalised(phrases.token(next).text())
        || (phrases.isAdverb(next) && phrases.token(next + 1).tag() == Tag.NOUN);
  }

  private void add(Span phrase, Reading reading) {
    String noun = English.fold(phrases.word(phrase.end() - 1));
    boolean related =
        WordLists.RELATIONS.contains(noun)
            && (reading == Reading.DEFINITE
                || Set.of("of", "to").contains(phrases.word(phrase.to())));
    if (related || phrase.isQuoted()) {
      return;
    }
    if (!phrases.isName(phrase)) {
      boolean nation =
          phrases.word(phrase.end() - 1).equals("people")
              && phrases.hasDeterminer(phrase, INDEFINITE);
      classes.add(
          new Stated(
              nation ? "ethnic group" : phrases.className(phrase),
              isCutShort(phrase) ? Reading.DOUBTFUL : reading));
    } else if (phrases.hasDeterminer(phrase, INDEFINITE) && Tagger.isCommon(noun)) {
      classes.add(new Stated(noun, Reading.DOUBTFUL));
    }
  }
}
