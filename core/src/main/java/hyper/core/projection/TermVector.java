package hyper.core.projection;

import java.util.List;

/**
 * A term's vector of unit length, which callers do not change.
 *
 * @param lenders the terms that it was borrowed from, if the term has no vector of its own
 */
public record TermVector(float[] values, Source source, List<String> lenders) {
  /** Stands for the vector of a term that has none and can borrow none. */
  public static final TermVector NONE = new TermVector(new float[0], Source.NONE, List.of());

  /** Where a vector comes from, the most trustworthy first. */
  public enum Source {
    OWN,
    /** The name without its qualifier. */
    NAME,
    HEAD,
    /** The mean of the name's words. */
    PARTS,
    NONE
  }

  public boolean isPresent() {
    return source != Source.NONE;
  }

  public boolean isBorrowed() {
    return !lenders.isEmpty();
  }
}
