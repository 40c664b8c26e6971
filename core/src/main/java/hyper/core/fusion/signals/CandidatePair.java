package hyper.core.fusion.signals;

import hyper.core.graph.Evidence;
import java.util.List;

/**
 * A pair, and what the hyponym's own name, evidence, categories and seeds say for it.
 *
 * @param origins a set of {@link CandidateOrigin}s, as bits
 * @param headed how many of the hyponym's categories and defined classes have the hypernym as a
 *     head
 */
public record CandidatePair(
    int hyponym, int hypernym, int origins, List<Evidence> evidence, int headed) {
  /** A pair for which the hyponym's name, evidence, categories and seeds say nothing. */
  public static CandidatePair bare(int hyponym, int hypernym) {
    return new CandidatePair(hyponym, hypernym, 0, List.of(), 0);
  }

  public boolean has(CandidateOrigin origin) {
    return (origins & origin.bit()) != 0;
  }

  /** Its most reliable origin. Most features have a weight of their own for each origin. */
  public CandidateOrigin origin() {
    return CandidateOrigin.first(origins);
  }

  CandidatePair with(CandidateOrigin origin) {
    int more =
        origin == CandidateOrigin.CATEGORY_HEAD || origin == CandidateOrigin.DEFINITION_HEAD
            ? 1
            : 0;
    return new CandidatePair(hyponym, hypernym, origins | origin.bit(), evidence, headed + more);
  }
}
