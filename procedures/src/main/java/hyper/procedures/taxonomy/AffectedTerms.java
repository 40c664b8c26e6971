package hyper.procedures.taxonomy;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The nodes of the terms around which something has changed.
 *
 * @param hyponyms those whose own proposals or decisions have changed, so that their edges and
 *     those of all below them may
 * @param classes those that may only have gained or lost members
 */
public record AffectedTerms(Set<Long> hyponyms, Set<Long> classes) {

  public AffectedTerms() {
    this(new LinkedHashSet<>(), new LinkedHashSet<>());
  }
}
