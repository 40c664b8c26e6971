package hyper.core.text.en;

import static hyper.core.text.en.Tokenizer.isCapitalised;
import static hyper.core.text.en.Tokenizer.lower;

import hyper.core.text.Phrase;
import hyper.core.text.Title;
import hyper.core.text.Token;
import hyper.core.text.Word;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The grammar of one name. Its main word is the last before any preposition, participle or comma:
 * "bank" in "central bank of England".
 */
final class EnglishHeads {
  private static final int ENDING_LETTERS = 3;
  private static final int MAX_HEAD_WORDS = 3;
  private static final int MIN_PREFIX = 3;
  private static final int MIN_AFTER_PREFIX = 6;
  private static final Set<String> CLOSERS = Set.of(",", ":", "(", "who", "that", "which", "whose");

  private final List<Token> tokens;
  private final List<String> words;
  private final int main;

  private EnglishHeads(String name) {
    tokens = Tokenizer.words(name, 0);
    words = tokens.stream().map(Token::text).toList();
    main = mainWord(words.stream().map(Tokenizer::lower).toList());
  }

  private static int mainWord(List<String> words) {
    for (int i = 1; i < words.size() - 1; i++) {
      String word = words.get(i);
      if ((WordLists.PREPOSITIONS.contains(word) || CLOSERS.contains(word))
          && !WordLists.COMPOUNDS.contains(String.join(" ", words.subList(i - 1, i + 2)))) {
        // "Films directed by", but not "office building in".
        String before = words.get(i - 1);
        return i > 1 && Tagger.isParticiple(before) && !before.endsWith("ing") ? i - 2 : i - 1;
      }
      if (word.endsWith("ing") && WordLists.PARTICIPLES.contains(word)) {
        return i - 1;
      }
    }
    return words.size() - 1;
  }

  /** As {@link English#possibleHeads}. */
  static List<String> possibleHeads(String key) {
    if (key.indexOf(' ') < 0) {
      return List.of(key);
    }
    List<String> words = List.of(key.replace(",", " ,").replace("(", "( ").split(" "));
    int end = mainWord(words) + 1;
    List<String> heads = new ArrayList<>(List.of(key));
    // "Artificial body of water" is a body of water, and no water.
    int starts = end > 2 && WordLists.PREPOSITIONS.contains(words.get(end - 2)) ? end - 2 : end;
    for (int start = end == words.size() ? 1 : 0; start < starts; start++) {
      heads.add(String.join(" ", words.subList(start, end)));
    }
    return heads;
  }

  static Phrase phrase(String name) {
    Title title = Title.of(name);
    EnglishHeads phrase = new EnglishHeads(title.name());
    if (phrase.words.isEmpty()) {
      return new Phrase(List.of(), List.of(), 0, title.qualifier(), false);
    }
    List<Word> words =
        IntStream.range(0, phrase.words.size())
            .mapToObj(i -> new Word(English.fold(phrase.words.get(i)), phrase.tag(i)))
            .toList();
    List<String> heads = new ArrayList<>(phrase.heads());
    int wordHeads = heads.size();
    phrase.headAfterPrefix().ifPresent(heads::add);
    String main = words.get(phrase.main).text();
    String ending =
        phrase.isPlural() ? "plural" : main.substring(Math.max(0, main.length() - ENDING_LETTERS));
    return new Phrase(
        words, heads, wordHeads, title.qualifier(), phrase.isNounPhrase(), phrase.main, ending);
  }

  /** The class in a label such as "1998 movie" or "musical artist". */
  static String className(String label) {
    EnglishHeads phrase = new EnglishHeads(label);
    return phrase.isNounPhrase() && phrase.isCommonNoun() && !phrase.isName(phrase.main)
        ? phrase.narrowestClass()
        : "";
  }

  /** The class in a category whose main word is a plural: "church" for Churches in Kent. */
  static String categoryClass(String category) {
    EnglishHeads phrase = new EnglishHeads(Title.of(category).name());
    boolean plural =
        phrase.isNounPhrase()
            && phrase.isPlural()
            && (phrase.main == 0 || !isCapitalised(phrase.words.get(phrase.main)));
    // "Towns and villages in Kent" does not tell which a member is.
    boolean joined = plural && phrase.main > 1 && phrase.words.get(phrase.main - 1).equals("and");
    boolean empty =
        plural && English.INSTANCE.isStopWord(English.fold(phrase.words.get(phrase.main)));
    return plural && !joined && !empty ? phrase.narrowestClass() : "";
  }

  private String narrowestClass() {
    int start = main;
    while (start > 0 && main - start < MAX_HEAD_WORDS - 1 && narrows(start - 1)) {
      start--;
    }
    return spell(start, main + 1);
  }

  private boolean narrows(int index) {
    boolean common = !isCapitalised(words.get(index)) || (index == 0 && tag(0) == Tag.NOUN);
    return common
        && !Plurals.isPlural(words.get(index))
        && NounPhrases.isPartOfClass(lower(words.get(index)), tag(index));
  }

  private boolean isPlural() {
    return Plurals.isPlural(words.get(main));
  }

  private boolean isCommonNoun() {
    return tokens.get(main).tag() == Tag.UNKNOWN && !words.get(main).endsWith("'s");
  }

  private boolean isNounPhrase() {
    if (words.isEmpty()) {
      return false;
    }
    Tag last = tag(main);
    boolean opensWell = tag(0) != Tag.FUNCTION || isCapitalised(words.get(0));
    return opensWell
        && last != Tag.FUNCTION
        && last != Tag.PUNCTUATION
        && (last != Tag.NUMBER || words.size() > 1);
  }

  /** The first capital of a title or a category tells nothing, unless the word is rare. */
  private boolean isName(int index) {
    String word = words.get(index);
    return isCapitalised(word) && (index > 0 || !isSentenceCase());
  }

  private boolean isSentenceCase() {
    return main == 0
        ? isPlural() || Tagger.isCommon(lower(words.get(0)))
        : !isCapitalised(words.get(main)) && Tagger.isCommon(lower(words.get(0)));
  }

  private Tag tag(int index) {
    Tag tag = tokens.get(index).tag();
    String word = lower(words.get(index));
    if (tag != Tag.UNKNOWN) {
      // "Can" and "will" are nouns too.
      return words.size() == 1 && WordLists.AUXILIARIES.contains(word) ? Tag.NOUN : tag;
    }
    if (isName(index)) {
      return Tag.NAME;
    }
    Tag usual = Tagger.usualTag(word);
    if (usual == Tag.NOUN || (index == main && usual != Tag.MODIFIER && !word.endsWith("ed"))) {
      return word.endsWith("ing") && Tagger.isParticiple(word) ? Tag.VERBAL_NOUN : Tag.NOUN;
    }
    return usual == Tag.VERB && !Tagger.isParticiple(word) ? Tag.NOUN : Tag.MODIFIER;
  }

  /** The shorter phrases that end with the main word, longest first and in the singular. */
  private List<String> heads() {
    if (words.size() < 2 || !isCommonNoun()) {
      return List.of();
    }
    String last = lower(Plurals.singular(words.get(main)));
    if (isCapitalised(words.get(main)) && main > 0 && !isInTitleCase()) {
      String first = lower(words.get(0));
      if (WordLists.NAME_ENDS.contains(last)) {
        return List.of(last);
      }
      return WordLists.NAME_STARTS.contains(first) ? List.of(first) : List.of();
    }
    if (main == 0 && isName(0) && !WordLists.NAME_ENDS.contains(last)) {
      return List.of();
    }
    List<String> heads = new ArrayList<>();
    boolean compound = main > 1 && WordLists.PREPOSITIONS.contains(words.get(main - 1));
    int shortest = compound ? main - 2 : main;
    int longest = main == words.size() - 1 ? 1 : 0;
    for (int start = shortest; start >= Math.max(longest, main + 1 - MAX_HEAD_WORDS); start--) {
      String word = words.get(start);
      boolean describes = start < shortest && WordLists.EPITHETS.contains(lower(word));
      if (tokens.get(start).tag() != Tag.UNKNOWN || word.length() == 1 || describes) {
        break;
      }
      heads.add(0, spell(start, main + 1));
    }
    return heads;
  }

  /** The rest of a word that starts with a prefix such as bio, or ends with a noun such as fish. */
  private Optional<String> headAfterPrefix() {
    String word = lower(Plurals.singular(words.get(main)));
    return IntStream.rangeClosed(MIN_PREFIX, isName(main) ? 0 : word.length() - 1)
        .filter(end -> partsAt(word, end))
        .mapToObj(end -> word.substring(word.charAt(end) == '-' ? end + 1 : end))
        .findFirst();
  }

  private static boolean partsAt(String word, int index) {
    return WordLists.WORD_ENDS.contains(word.substring(index))
        || (word.length() - index >= MIN_AFTER_PREFIX
            && WordLists.PREFIXES.contains(word.substring(0, index)));
  }

  /** Whether capitals only mark a heading, as in a shop's "Dog Toys", and no name. */
  private boolean isInTitleCase() {
    if (tokens.stream()
        .anyMatch(token -> token.tag() == Tag.FUNCTION && !token.text().equals("and"))) {
      return false;
    }
    return isPlural()
        || words.stream().limit(main + 1L).map(Tokenizer::lower).allMatch(Tagger::isCommon);
  }

  /** These words as a common noun: in the singular, and with capitals only for a name before it. */
  private String spell(int start, int end) {
    List<String> spelt = new ArrayList<>();
    for (int i = start; i < end; i++) {
      String word = i == end - 1 ? Plurals.singular(words.get(i)) : words.get(i);
      boolean keepsCase =
          !word.substring(1).equals(lower(word.substring(1)))
              || (i < main && isName(i) && !isCapitalised(words.get(main)));
      spelt.add(keepsCase ? word : lower(word));
    }
    return String.join(" ", spelt);
  }
}
