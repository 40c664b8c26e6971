package hyper.training;

import java.util.Arrays;

/**
 * A model-labelled pair.
 *
 * @param answer i for an instance, s for a subclass, n for neither
 */
public record Label(String language, String hyponym, String hypernym, char answer, Source source) {
  /** Where a pair comes from. */
  public enum Source {
    /** The candidates or the edges of a graph. */
    DRAWN(""),
    /** Such a pair, reversed or given another's hypernym. */
    MIXED("*"),
    /** A made-up item of a shop's catalogue, and its tag. */
    CATALOGUE("+");

    private final String mark;

    Source(String mark) {
      this.mark = mark;
    }

    /** What follows the answer in a file. */
    String mark() {
      return mark;
    }

    static Source of(String markedAnswer) {
      String mark = markedAnswer.substring(1);
      return Arrays.stream(values()).filter(one -> one.mark.equals(mark)).findAny().orElseThrow();
    }
  }

  public boolean isA() {
    return answer != 'n';
  }

  public boolean isInstance() {
    return answer == 'i';
  }
}
