package hyper.core.evaluation;

import hyper.core.text.Language;
import java.util.List;
import java.util.regex.Pattern;

/** A term and the words that count as its hypernym: one row of the measure P@1. */
public record GoldTerm(String term, List<String> accepted) {
  /** Longer suggestions are clauses that happen to end with the right word. */
  private static final int MAX_CHARACTERS = 12;

  private static final Pattern PUNCTUATION = Pattern.compile("\\p{P}");

  /** Whether a suggestion is an accepted word, or a short noun phrase that ends with one. */
  public boolean accepts(String suggestion, Language language) {
    String key = language.key(suggestion);
    return endsWithAccepted(key, language)
        && !key.equals(language.key(term))
        && key.codePointCount(0, key.length()) <= MAX_CHARACTERS
        && !PUNCTUATION.matcher(key).find()
        && (accepted.stream().map(language::key).anyMatch(key::equals)
            || language.phrase(suggestion).nounPhrase());
  }

  /** Whether the term's own ending gives no answer away: the rows of hard P@1. */
  public boolean isHard(Language language) {
    return !endsWithAccepted(language.key(term), language);
  }

  private boolean endsWithAccepted(String key, Language language) {
    return accepted.stream().map(language::key).anyMatch(key::endsWith);
  }
}
