package hyper.core.taxonomy;

/** The scores of the proposals that an extraction replaces. Any thread may ask. */
@FunctionalInterface
public interface EarlierScores {
  /** For a first extraction. */
  EarlierScores NONE = (hyponym, hypernym) -> Float.NaN;

  /** The pair's score, or NaN if it was not proposed. */
  float of(int hyponym, int hypernym);
}
