package hyper.benchmarks.fusion;

/**
 * A model-labelled pair.
 *
 * @param answer i for an instance, s for a subclass, n for neither
 */
public record Label(String language, String hyponym, String hypernym, char answer, Source source) {
  /** Where a pair comes from. */
  public enum Source {
    /** The candidates of a standard graph. */
    DRAWN,
    /** Such candidates, reversed or given another's hypernym. Marked * in the files. */
    MIXED,
    /** A made-up item and its tag. Marked + in the files. */
    CATALOGUE;

    public static Source of(String answer) {
      return answer.endsWith("*") ? MIXED : answer.endsWith("+") ? CATALOGUE : DRAWN;
    }
  }

  boolean isA() {
    return answer != 'n';
  }
}
