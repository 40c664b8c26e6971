package hyper.core.text;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that Hyper knows of one language. Implementations are thread-safe, and load their
 * dictionaries only when a call needs them: {@link #key} needs none.
 */
public interface Language extends Spelling {
  /** Whether spaces part its words. Where they do not, a word may start at any character. */
  default boolean hasSpaces() {
    return false;
  }

  /** Whether a key ends with another. In English only whole words count: "scar" is no "car". */
  default boolean endsWith(String key, String ending) {
    return key.endsWith(ending);
  }

  /** Whether a key holds another, in the same sense. */
  default boolean contains(String key, String part) {
    return key.contains(part);
  }

  /**
   * The parts of a key that may be its head, longest first, and starting with the key itself. They
   * are its endings, but for a phrase such as "bank of england", which has "bank".
   */
  default List<String> possibleHeads(String key) {
    return IntStream.range(0, key.length()).mapToObj(key::substring).toList();
  }

  /** Whether the second key is among the {@link #possibleHeads} of the first. */
  default boolean hasHead(String key, String head) {
    return key.endsWith(head);
  }

  /** Whether a spelling should name its term only if there is no other, as a plural should. */
  default boolean isInflected(String name) {
    return false;
  }

  /** The sentences of a text, in the form that mining reads: see {@link TextNormalizer}. */
  List<NormalizedSentence> sentences(String text);

  /** One line, such as a heading or a list's item, in that form. */
  default String normalize(String line) {
    return sentences(line).stream()
        .map(NormalizedSentence::text)
        .collect(Collectors.joining(hasSpaces() ? " " : ""));
  }

  /** The words of running text, folded like keys, with punctuation marked as such. */
  List<Word> words(String text);

  /** The grammar of a term's name: its words and its heads. */
  Phrase phrase(String name);

  /**
   * The class that an infobox's name gives, or the empty string. Every wiki uses some infoboxes
   * under their English names, which are no classes of its own language.
   */
  default String infoboxClass(String infobox) {
    return infobox.chars().anyMatch(c -> c >= '\u3040') ? className(infobox) : "";
  }

  /**
   * The class that a title's qualifier or an infobox's name gives (映画 for 1998年の映画), or the empty
   * string if it is a name, a place or a date.
   */
  default String className(String label) {
    Phrase phrase = phrase(label);
    List<Word> words = phrase.words();
    boolean common =
        words.stream().allMatch(word -> word.tag().isNoun() && !word.tag().isProper())
            && words.stream().anyMatch(word -> word.tag() != Word.Tag.UNKNOWN);
    return phrase.nounPhrase() && common ? label : "";
  }

  /**
   * The class that a wiki's category names by its grammar, or the empty string. In English a plural
   * does: "Rivers of France" holds rivers, and "River ecology" does not.
   */
  default String categoryClass(String category) {
    return "";
  }

  /** An article's title as running text would spell it: "cable car" for Cable car. */
  default String termOfTitle(String title, List<NormalizedSentence> text) {
    return title;
  }

  /** The classes that a name's ending implies without naming them: 疾病 for 肺炎. */
  default List<String> impliedClasses(String name) {
    return List.of();
  }

  /**
   * A function from a name to its reading in kana, in a language that has them. It is for one
   * thread, and may hold a large dictionary until it is dropped.
   */
  default UnaryOperator<String> readings() {
    return UnaryOperator.identity();
  }

  /** Whether the low-rank smoothing of pattern counts improves the scores in this language. */
  default boolean gainsFromSmoothing() {
    return false;
  }

  /** Whether the word with this key is too empty to be a class (こと, 一种). */
  boolean isStopWord(String key);

  /** Whether members of this class are themselves classes or words (分類群, 職業, 词语). */
  default boolean isClassOfClasses(String key) {
    return Backbone.shipped()
        .endings(this)
        .concept(key)
        .filter(Concept::isClassOfClasses)
        .isPresent();
  }

  /** The patterns that this language's paper lists, which its baselines are limited to. */
  Set<String> publishedPatterns();

  /** A copy that also knows a user's own patterns and stop words. */
  Language with(List<LexicalPattern> patterns, Collection<String> stopWords);

  /** Reports the evidence and co-hyponyms that the patterns find in running text. */
  void mine(List<NormalizedSentence> text, Findings findings);

  /** The same for text that is not yet normalized. */
  default void mine(String text, Findings findings) {
    mine(sentences(text), findings);
  }

  /** Reports the classes and other names that an article's opening gives its title. */
  void define(String title, List<NormalizedSentence> text, Findings findings);

  /** The text's words, a list for each paragraph. Wrapped lines are one paragraph. */
  default Stream<List<Word>> wordsByParagraph(String text) {
    return WrappedLines.mend(text, this).lines().map(this::words);
  }
}
