package hyper.core.taxonomy;

/** The scores of the proposals that an extraction replaces. Any thread may ask. */
@FunctionalInterface
public interface EarlierScores {
  /** For a first extraction. */
  EarlierScores NONE = (hyponym, hypernym) -> Float.NaN;

  /** The pair's score, or NaN if it was not proposed. */
  float of(int hyponym, int hypernym);

  /**
   * A pair's earlier score if that is enough for an edge and the new one is near it. New data shift
   * nearly every score a little, and rewriting all those edges would bury the changes that matter.
   */
  static float steady(float before, float now, double least, double minChange) {
    return before >= least && Math.abs(now - before) < minChange ? before : now;
  }
}
