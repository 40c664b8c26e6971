package hyper.core.text.en;

import static hyper.core.text.en.Tokenizer.isCapitalised;
import static hyper.core.text.en.Tokenizer.lower;

import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the noun phrases among the tagged words of one sentence. */
final class NounPhrases {
  private static final int MAX_WORDS = 8;
  private static final int MAX_CLASS_WORDS = 3;
  private static final Set<String> QUOTES = Set.of("\"", "“", "”", "_");

  /** Adjectives that sort things, as in "musical instrument", where others only describe them. */
  private static final Pattern CLASSIFYING = Pattern.compile("[a-z]{2,}(al|ic|ar|ary|ive|ory|ing)");

  private static final Token NONE = new Token(-1, "", Tag.PUNCTUATION, "");

  private final List<Token> words;

  /**
   * A noun phrase, by the indexes of its words.
   *
   * @param from where it starts, with its determiners or quotation mark
   * @param start its first own word
   * @param end one past its last own word
   * @param to one past all of it
   */
  record Span(int from, int start, int end, int to) {
    boolean isQuoted() {
      return to > end;
    }
  }

  /** The phrases of a sentence without its remarks in brackets, but for one around this offset. */
  NounPhrases(List<Token> tokens, int offset) {
    List<Token> kept = new ArrayList<>();
    List<Integer> opened = new ArrayList<>();
    for (Token token : tokens) {
      if (token.text().equals(")") && !opened.isEmpty()) {
        int open = opened.remove(opened.size() - 1);
        if (offset < kept.get(open).start() || offset > token.start()) {
          kept.subList(open, kept.size()).clear();
          continue;
        }
      } else if (token.text().equals("(")) {
        opened.add(kept.size());
      }
      if (!token.text().isBlank()) {
        kept.add(token);
      }
    }
    words = withCompounds(kept);
  }

  /** Makes one noun of the three words of "rock and roll" or "bodies of water". */
  private static List<Token> withCompounds(List<Token> words) {
    for (int i = 0; i + 2 < words.size(); i++) {
      Token first = words.get(i);
      if (first.tag() != Tag.PUNCTUATION && words.get(i + 1).tag() == Tag.FUNCTION) {
        String rest = " " + words.get(i + 1).text() + " " + words.get(i + 2).text();
        if (WordLists.COMPOUNDS.contains(Plurals.singular(first.text()) + rest)) {
          words.subList(i, i + 3).clear();
          words.add(i, new Token(first.start(), first.text() + rest, Tag.NOUN, "NOUN"));
        }
      }
    }
    return words;
  }

  /** The index of the first word that starts at this offset or later. */
  int indexAt(int offset) {
    int index = 0;
    while (index < words.size() && words.get(index).start() < offset) {
      index++;
    }
    return index;
  }

  int size() {
    return words.size();
  }

  Token token(int index) {
    return index >= 0 && index < words.size() ? words.get(index) : NONE;
  }

  /** The word in lower case, or the empty string outside the sentence. */
  String word(int index) {
    return lower(token(index).text());
  }

  boolean isIn(int index, Set<String> list) {
    return list.contains(word(index));
  }

  boolean isAdverb(int index) {
    return (token(index).partOfSpeech().equals("ADV") && !Tokenizer.isFunction(word(index)))
        || isIn(index, WordLists.ADVERBS);
  }

  /** Whether a verb starts here that would make a subject of the phrase before it. */
  boolean isFiniteVerb(int index) {
    return isIn(index, WordLists.AUXILIARIES) || token(index).tag() == Tag.VERB;
  }

  private boolean isContent(int index) {
    Token token = token(index);
    return switch (token.tag()) {
      case PUNCTUATION -> false;
      // "May" in "Theresa May", and "I" in "World War I".
      case FUNCTION -> index > 0 && isCapitalised(token.text()) && isName(index - 1);
      default -> true;
    };
  }

  private boolean isName(int index) {
    Token token = token(index);
    if (index > 0 || token.tag() == Tag.FUNCTION) {
      return isCapitalised(token.text()) && (index > 0 && token.tag() != Tag.PUNCTUATION);
    }
    // The capital of a sentence's first word tells nothing.
    return isCapitalised(token.text())
        && (isName(1) || !(Tagger.isCommon(word(0)) || Plurals.isPlural(token.text())));
  }

  private boolean isNoun(int index) {
    return token(index).tag() == Tag.NOUN || (isName(index) && isContent(index));
  }

  boolean isName(Span phrase) {
    int last = phrase.end - 1;
    return phrase.isQuoted()
        || isName(last)
        || (token(last).tag() == Tag.NUMBER && last > phrase.start);
  }

  boolean isPlural(Span phrase) {
    String last = token(phrase.end - 1).text().split(" of ", 2)[0];
    return Plurals.isPlural(last) || last.equals("species");
  }

  /** Whether one of the phrase's determiners is in this list. */
  boolean hasDeterminer(Span phrase, Set<String> list) {
    for (int i = phrase.from; i < phrase.start; i++) {
      if (isIn(i, list)) {
        return true;
      }
    }
    return false;
  }

  /** The noun phrase that starts at this index. */
  Optional<Span> after(int from) {
    int start = from;
    while (isIn(start, WordLists.DETERMINERS)
        || isIn(start, WordLists.POINTERS)
        || (isIn(start, WordLists.NUMBERS) && !isName(start))
        || isAdverb(start)) {
      start++;
    }
    if (isIn(start, QUOTES)) {
      return quoted(from, start + 1);
    }
    int end = start;
    boolean afterNoun = false;
    for (int i = start; i - start < MAX_WORDS; i++) {
      int link = nameLink(i);
      if (link > 0) {
        i += link;
      } else if (!isContent(i) || (afterNoun && opensClause(i)) || (i == from && isVerb(i))) {
        break;
      }
      afterNoun |= token(i).tag() == Tag.NOUN;
      if (mayEndPhrase(i, start, afterNoun)) {
        end = i + 1;
      } else if (isName(i - 1) && i > start && from == start && token(i).tag() == Tag.VERB) {
        break;
      }
    }
    return end > start ? Optional.of(new Span(from, start, end, end)) : Optional.empty();
  }

  private Optional<Span> quoted(int from, int start) {
    for (int end = start + 1; end <= start + MAX_WORDS && isName(start); end++) {
      if (isIn(end, QUOTES)) {
        int inner = word(end - 1).equals(",") || word(end - 1).equals(".") ? end - 1 : end;
        return Optional.of(new Span(from, start, inner, end + 1));
      }
    }
    return Optional.empty();
  }

  /** How many words from this index join two parts of a name, as "of the" does. */
  private int nameLink(int index) {
    if (!isName(index - 1) || !WordLists.NAME_LINKS.contains(token(index).text())) {
      return 0;
    }
    int length = word(index + 1).equals("the") ? 2 : 1;
    return isName(index + length) ? length : 0;
  }

  /** A verb with an object, as against an unknown noun that the model took for a verb. */
  private boolean isVerb(int index) {
    return token(index).tag() == Tag.VERB && Tagger.isCommon(word(index)) && isContent(index + 1);
  }

  /** Whether a word after a noun starts what follows the phrase: "a city located in". */
  private boolean opensClause(int index) {
    String word = word(index);
    if (isName(index) || token(index).tag() == Tag.NUMBER) {
      return !isName(index - 1) && token(index - 1).tag() == Tag.NOUN;
    }
    if (!Tagger.isParticiple(word)) {
      return token(index).tag() == Tag.VERB && (Tagger.isCommon(word) || isPluralAt(index - 1));
    }
    // "A figure skating coach" goes on, and "a firm making toys" does not.
    boolean inCompound =
        token(index + 1).tag() == Tag.NOUN && !isPluralAt(index + 1) && !isPluralAt(index - 1);
    // "A church building in" ends with a noun, and "a novelist writing in" seldom does.
    boolean noun = WordLists.NOUNS_IN_ING.contains(word);
    return WordLists.PARTICIPLES.contains(word) || !(inCompound || noun);
  }

  private boolean isPluralAt(int index) {
    return Plurals.isPlural(token(index).text());
  }

  private boolean mayEndPhrase(int index, int start, boolean afterNoun) {
    String word = word(index);
    if (word.endsWith("'s")) {
      return false;
    }
    if (isNoun(index) || (token(index).tag() == Tag.NUMBER && index > start && isName(index - 1))) {
      return true;
    }
    // The model takes many rare nouns for verbs or adjectives.
    boolean rare = !Tagger.isCommon(word) && !Tagger.isParticiple(word) && word.indexOf('-') < 0;
    return token(index).tag() != Tag.NUMBER
        && rare
        && !isContent(index + 1)
        && !(afterNoun
            && token(index).tag() == Tag.MODIFIER
            && isIn(index + 1, WordLists.PREPOSITIONS));
  }

  /** The noun phrase that ends just before this index. */
  Optional<Span> before(int to) {
    Optional<Span> longest = Optional.empty();
    for (int from = to - 1; from >= Math.max(0, to - MAX_WORDS - 2); from--) {
      Optional<Span> phrase = after(from).filter(span -> span.to == to);
      if (phrase.isPresent() && !(isFiniteVerb(from) && longest.isPresent())) {
        longest = phrase;
      } else if (longest.isPresent() && nameLink(from) == 0 && nameLink(from - 1) != 2) {
        break;
      }
    }
    return longest;
  }

  /** The phrase as a term: a name as it is spelt, or a common noun in the singular. */
  String term(Span phrase) {
    int start = phrase.start;
    if (isName(phrase)) {
      while (!phrase.isQuoted()
          && start < phrase.end - 1
          && word(start).equals(token(start).text())
          && token(start).tag() != Tag.NUMBER) {
        start++;
      }
      return spelling(start, phrase.end);
    }
    for (int i = start; i < phrase.end - 1; i++) {
      boolean describes = isIn(i, WordLists.EPITHETS) || token(i).tag() == Tag.NUMBER;
      start = describes && !isName(i) ? i + 1 : start;
    }
    return commonNoun(start, phrase.end);
  }

  /** The class that the phrase names: its last nouns, without names, dates and descriptions. */
  String className(Span phrase) {
    int start = phrase.end - 1;
    while (start > phrase.start
        && phrase.end - start < MAX_CLASS_WORDS
        && !isName(start - 1)
        && isPartOfClass(word(start - 1), token(start - 1).tag())
        && (start == phrase.end - 1 || isNoun(start))) {
      start--;
    }
    // The model may take a verb for a noun, and then its subject too: "growers favour apples".
    boolean maybeClause =
        IntStream.range(Math.max(phrase.start, start - 1), phrase.end - 2)
            .anyMatch(this::isPluralAt);
    return commonNoun(maybeClause ? phrase.end - 1 : start, phrase.end);
  }

  /** Whether a word before a class's noun narrows the class, and does not just describe it. */
  static boolean isPartOfClass(String word, Tag tag) {
    if (WordLists.EPITHETS.contains(word) || word.endsWith("'s") || tag == Tag.NUMBER) {
      return false;
    }
    return tag.isNoun()
        || WordLists.CLASSIFIERS.contains(word)
        || CLASSIFYING.matcher(word).matches();
  }

  private String commonNoun(int start, int end) {
    String text = spelling(start, end);
    text = start == 0 && !isName(0) ? lower(text.substring(0, 1)) + text.substring(1) : text;
    int noun = text.contains(" of ") ? text.indexOf(" of ") : text.length();
    int space = text.lastIndexOf(' ', noun - 1) + 1;
    return text.substring(0, space)
        + Plurals.singular(text.substring(space, noun))
        + text.substring(noun);
  }

  private String spelling(int start, int end) {
    StringBuilder text = new StringBuilder();
    for (int i = start; i < end; i++) {
      text.append(i > start && token(i).start() > token(i - 1).end() ? " " : "")
          .append(token(i).text());
    }
    return text.toString();
  }
}
