package hyper.core.catalogue.placing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A category for a listing.
 *
 * @param score the probability that the listing belongs in the category or below it
 * @param reason what spoke most for the category
 * @param word the listing's type or other word that the reason is about; empty for {@link
 *     Reason#WORDING}
 * @param wider the guess for the category's parent, whose score is at least as high
 */
public record CategoryGuess(
    String categoryId, double score, Reason reason, String word, @Nullable CategoryGuess wider) {

  /** What can speak for a category. */
  public enum Reason {
    /** The category's name is the word. */
    NAME,
    /** Its name is a synonym of the word. */
    SYNONYM,
    /** Its name is a wider class of the word. */
    WIDER_CLASS,
    /** Its name shares a part with the word. */
    SIMILAR_NAME,
    /** It holds categories for related goods. */
    RELATED_GOODS,
    /** It has examples of the same type. */
    EXAMPLES,
    /** The title is worded like the titles of its other products. */
    WORDING
  }

  /** The deepest guess on the path to this one, itself included, that reaches the score. */
  public Optional<CategoryGuess> deepestReaching(double minScore) {
    if (score >= minScore) {
      return Optional.of(this);
    }
    return wider == null ? Optional.empty() : wider.deepestReaching(minScore);
  }
}
