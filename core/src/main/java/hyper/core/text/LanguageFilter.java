package hyper.core.text;

import hyper.core.HyperException;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Keeps other languages out of one input. Text that is clearly in another language is to be
 * skipped, and an input of next to nothing else was given with the wrong language. Thread-safe.
 */
public final class LanguageFilter {
  private static final String UNCLEAR = "";
  private static final Map<String, String> NAMES =
      Map.of(
          "ja",
          "Japanese",
          "zh",
          "Chinese",
          "ko",
          "Korean",
          "en",
          "English",
          LanguageGuess.OTHER_LATIN,
          "a language in Latin letters other than English");

  /** Text of one language has a few lines in another, but not one in this many. */
  private static final int FOREIGN_PER_OWN = 20;

  /** Many names and short lines are the same in Japanese and Chinese, but not so many. */
  private static final int UNCLEAR_PER_FOREIGN = 4;

  /** A row or two of foreign names do not tell a table's language. */
  private static final int ROWS_THAT_TELL = 3;

  private final String code;
  private final Map<String, Long> counts = new ConcurrentHashMap<>();

  public LanguageFilter(Language language) {
    this.code = language.code();
  }

  /** Counts a text, and names its language if that is clearly another one. */
  public Optional<String> foreignLanguage(String text) {
    LanguageGuess guess = LanguageGuess.of(text);
    counts.merge(guess.clear() ? guess.code() : UNCLEAR, 1L, Long::sum);
    return guess.clear() && !guess.code().equals(code)
        ? Optional.ofNullable(NAMES.get(guess.code()))
        : Optional.empty();
  }

  /** Counts the terms of a table's row. No row is skipped, since a term may be a foreign name. */
  public void countTerms(String terms) {
    foreignLanguage(terms);
  }

  /** What it has counted, for {@link #add} on another machine. */
  public Map<String, Long> counts() {
    return new TreeMap<>(counts);
  }

  public void add(Map<String, Long> more) {
    more.forEach((language, count) -> counts.merge(language, count, Long::sum));
  }

  /**
   * Refuses the texts that were counted if they are in another language.
   *
   * @param input what a message calls them
   * @param option how the user gives a language, with %s for its code: "--lang %s"
   */
  public void requireTextInLanguage(String input, String option) {
    refuseJapaneseOrChinese(input, option, 1);
    String other = commonest("en", "ko", LanguageGuess.OTHER_LATIN);
    if (count(code) == 0 && count(other) > count(UNCLEAR)) {
      throw other.equals("en")
          ? wrongLanguage(input, option, other)
          : new HyperException(
              "%s: this is %s, and Hyper mines only English, Japanese and Chinese. Check the input."
                  .formatted(input, NAMES.get(other)));
    }
  }

  /** The same for a table. One in Latin letters passes, since brands are spelt so everywhere. */
  public void requireTermsInLanguage(String input, String option) {
    refuseJapaneseOrChinese(input, option, ROWS_THAT_TELL);
  }

  private void refuseJapaneseOrChinese(String input, String option, int least) {
    String other = commonest("ja", "zh");
    long foreign = count(other);
    if (foreign >= least
        && foreign > FOREIGN_PER_OWN * count(code)
        && foreign * UNCLEAR_PER_FOREIGN >= count(UNCLEAR)) {
      throw wrongLanguage(input, option, other);
    }
  }

  private HyperException wrongLanguage(String input, String option, String other) {
    return new HyperException(
        "%s: this is %s, not %s. Use %s."
            .formatted(input, NAMES.get(other), NAMES.get(code), option.replace("%s", other)));
  }

  /** Of these languages, the foreign one that was counted most often. */
  private String commonest(String... languages) {
    return Stream.of(languages)
        .filter(language -> !language.equals(code))
        .max(Comparator.comparingLong(this::count))
        .orElseThrow();
  }

  private long count(String language) {
    return counts.getOrDefault(language, 0L);
  }
}
