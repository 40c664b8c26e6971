package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.CategoryGuess.Reason;
import org.jspecify.annotations.Nullable;

/**
 * A category that a type may belong in, going by their names.
 *
 * @param strength 1 if the type is the category's whole name
 * @param condition what the category's name says beyond the type, as "bicycle" in "bicycle locks"
 * @param ifMet what is added to the strength for a listing that mentions the condition
 */
record Match(int node, double strength, Reason reason, @Nullable Topic condition, double ifMet) {
  /** Most conditions are not met. */
  private static final double CHANCE_OF_CONDITION = 0.25;

  /** How far a word that the listing only implies meets a condition. */
  private static final double IMPLIED = 0.6;

  /** The same for a purpose: a cleaner that is an appliance is no cleaner for appliances. */
  private static final double IMPLIED_PURPOSE = 0.3;

  Match(int node, double strength, Reason reason) {
    this(node, strength, reason, null, 0);
  }

  /** The strength that can be hoped for before a listing is seen. */
  double promise() {
    return strength + CHANCE_OF_CONDITION * ifMet;
  }

  double strengthFor(Wording wording) {
    double share =
        condition == null
            ? 0
            : condition.shareIn(wording, condition.isPurpose() ? IMPLIED_PURPOSE : IMPLIED);
    return strength + ifMet * share * share * share;
  }
}
