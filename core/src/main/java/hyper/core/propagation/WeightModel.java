package hyper.core.propagation;

/** How the counts of a pair's patterns make one weight, before IDF. */
public enum WeightModel {
  /** Eq. 1: Σc. */
  LINEAR,
  /** Eq. 3: Σ√c, since a pattern that matched once is likely to match again. */
  SQRT,
  /** Eq. 4: (Σ√c)², which restores the balance between counts and IDF. */
  SQUARED;

  /** The weight, given Σc and Σ√c over the patterns. */
  double weigh(double counts, double roots) {
    return switch (this) {
      case LINEAR -> counts;
      case SQRT -> roots;
      case SQUARED -> roots * roots;
    };
  }
}
