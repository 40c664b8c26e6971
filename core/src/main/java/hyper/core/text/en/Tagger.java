package hyper.core.text.en;

import static hyper.core.text.en.Tokenizer.isCapitalised;
import static hyper.core.text.en.Tokenizer.lower;

import hyper.core.text.Segmenter;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Tags the words of a sentence with OpenNLP's model. The model knows only some thousands of words,
 * and guesses wildly at the rest, so each word's form first narrows the tags that it may have.
 */
final class Tagger implements Segmenter {
  static final Tagger INSTANCE = new Tagger();

  private static final Set<String> OPEN = Set.of("NOUN", "ADJ", "VERB", "ADV");
  private static final Set<String> NOUN_OR_VERB = Set.of("NOUN", "VERB");
  private static final Set<String> NOUN_OR_ADJECTIVE = Set.of("NOUN", "ADJ");
  private static final Set<String> CAPITALISED = Set.of("PROPN", "ADJ");
  private static final Set<String> OPENING = Set.of("PROPN", "NOUN", "ADJ", "VERB", "ADV");
  private static final Set<String> ANY = Set.of();

  private static final Pattern LIKE_PARTICIPLE = Pattern.compile(".*[aeiouy].*([^e]ed|ing)");

  private static final Map<String, String> CERTAIN =
      Map.of(
          "the", "DET", "a", "DET", "an", "DET", "of", "ADP", "in", "ADP", "by", "ADP", "and",
          "CCONJ", "is", "AUX", "was", "AUX", "are", "AUX");

  private static final int MAX_CACHED = 200_000;
  private static final Map<String, Tag> USUAL = new ConcurrentHashMap<>();

  private Tagger() {}

  /** A word's tag depends on its neighbours, so a sentence is one piece. */
  @Override
  public boolean endsPiece(String text, int index) {
    return false;
  }

  @Override
  public List<Token> segment(String piece, int offset) {
    List<Token> tokens = new ArrayList<>();
    int end = offset;
    for (Token word : tag(Tokenizer.words(piece, offset))) {
      if (word.start() > end) {
        tokens.add(new Token(end, " ".repeat(word.start() - end), Tag.PUNCTUATION, ""));
      }
      tokens.add(word);
      end = word.end();
    }
    return tokens;
  }

  /** The words of a sentence, each with its tag. Adverbs count as function words. */
  static List<Token> tag(List<Token> words) {
    String[] texts = words.stream().map(Token::text).toArray(String[]::new);
    String[] parts = new String[texts.length];
    List<Token> tagged = new ArrayList<>(texts.length);
    for (int i = 0; i < texts.length; i++) {
      Token word = words.get(i);
      boolean open = word.tag() == Tag.UNKNOWN;
      String certain = open ? "" : certainTag(word);
      parts[i] =
          certain.isEmpty()
              ? OpenNlp.best(texts, parts, i, open ? possible(texts[i], i == 0) : ANY)
              : certain;
      tagged.add(new Token(word.start(), texts[i], open ? coarse(parts[i]) : word.tag(), parts[i]));
    }
    return tagged;
  }

  /** Half of all words need no model, which is most of the cost. For others, the empty string. */
  private static String certainTag(Token token) {
    String word = lower(token.text());
    return switch (token.tag()) {
      case PUNCTUATION -> "PUNCT";
      case NUMBER -> "NUM";
      default -> CERTAIN.getOrDefault(word, "");
    };
  }

  /** The usual tag of an open word in lower case, for names, which have no context. */
  static Tag usualTag(String word) {
    Tag tag = USUAL.get(word);
    if (tag == null) {
      String[] context = {"the", word, "of"};
      tag = coarse(OpenNlp.best(context, new String[] {"DET", "", ""}, 1, possible(word, false)));
      if (tag != Tag.VERB && OpenNlp.knows(word)) {
        String alone = OpenNlp.best(new String[] {word}, new String[1], 0, OPEN);
        tag = alone.equals("ADJ") ? Tag.MODIFIER : tag;
      }
      if (USUAL.size() < MAX_CACHED) {
        USUAL.put(word, tag);
      }
    }
    return tag;
  }

  /** Whether a word is common in lower case, as "river" is and "paris" is not. */
  static boolean isCommon(String word) {
    return OpenNlp.knowsInLowerCase(word) || OpenNlp.knowsInLowerCase(word + "s");
  }

  static boolean isParticiple(String word) {
    return WordLists.PARTICIPLES.contains(word)
        || ((word.endsWith("ed") || word.endsWith("ing"))
            && LIKE_PARTICIPLE.matcher(word).matches());
  }

  private static Set<String> possible(String word, boolean first) {
    if (isCapitalised(word)) {
      return first ? OPENING : CAPITALISED;
    }
    if (OpenNlp.knows(lower(word)) || word.endsWith("ly") || isParticiple(word)) {
      return OPEN;
    }
    return Plurals.isPlural(word) ? NOUN_OR_VERB : NOUN_OR_ADJECTIVE;
  }

  private static Tag coarse(String part) {
    return switch (part) {
      case "PROPN" -> Tag.NAME;
      case "ADJ" -> Tag.MODIFIER;
      case "VERB" -> Tag.VERB;
      case "ADV" -> Tag.FUNCTION;
      default -> Tag.NOUN;
    };
  }
}
