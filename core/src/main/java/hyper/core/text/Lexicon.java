package hyper.core.text;

import hyper.core.WordList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A language's patterns and word lists. Words are held as keys. */
public record Lexicon(List<LexicalPattern> patterns, Set<String> stopWords) {

  /**
   * Reads patterns.txt (a name and a template on each line) and stop-words.txt from the package of
   * a language.
   */
  public static Lexicon of(Class<? extends Language> language) {
    List<LexicalPattern> patterns =
        WordList.lines(language, "patterns.txt").stream()
            .map(line -> line.split("\\s+", 2))
            .map(parts -> LexicalPattern.parse(parts[0], parts[1]))
            .toList();
    return new Lexicon(patterns, WordList.words(language, "stop-words.txt"));
  }

  /** A copy with more patterns, which go before those with the same trigger, and stop words. */
  Lexicon with(List<LexicalPattern> morePatterns, Collection<String> moreStopWords) {
    return new Lexicon(
        Stream.concat(morePatterns.stream(), patterns.stream()).toList(),
        Stream.concat(stopWords.stream(), moreStopWords.stream())
            .collect(Collectors.toUnmodifiableSet()));
  }
}
