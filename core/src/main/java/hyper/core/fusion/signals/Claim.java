package hyper.core.fusion.signals;

import hyper.core.graph.Evidence;
import java.util.List;

/**
 * A pair, and what the hyponym's own name, evidence, categories and seeds say for it.
 *
 * @param origins a set of {@link Origin}s, as bits
 * @param headed how many of the hyponym's categories and defined classes have the hypernym as a
 *     head
 */
public record Claim(int hyponym, int hypernym, int origins, List<Evidence> evidence, int headed) {
  /** A pair that nothing of the hyponym's own speaks for. */
  public static Claim bare(int hyponym, int hypernym) {
    return new Claim(hyponym, hypernym, 0, List.of(), 0);
  }

  public boolean has(Origin origin) {
    return (origins & origin.bit()) != 0;
  }

  /** Its most telling origin, in whose light all other signals are weighed. */
  public Origin origin() {
    return Origin.first(origins);
  }

  Claim with(Origin origin) {
    int more = origin == Origin.CATEGORY_HEAD || origin == Origin.DEFINITION_HEAD ? 1 : 0;
    return new Claim(hyponym, hypernym, origins | origin.bit(), evidence, headed + more);
  }
}
