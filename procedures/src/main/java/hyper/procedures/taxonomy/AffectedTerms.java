package hyper.procedures.taxonomy;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The nodes of the terms around which something has changed.
 *
 * @param hyponyms those whose own proposals or decisions have changed, so that their edges and
 *     those of all below them may. Listings may be among them.
 * @param classes those that may only have gained or lost members
 * @param ruled those that have gained or lost a rule, which also holds for listings
 * @param decided the hyponyms of the pairs whose decisions were written or deleted
 */
public record AffectedTerms(
    Set<Long> hyponyms, Set<Long> classes, Set<Long> ruled, Set<Long> decided) {

  public AffectedTerms() {
    this(
        new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
  }
}
