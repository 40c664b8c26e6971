package hyper.benchmarks.fusion;

/**
 * A model-labelled pair.
 *
 * @param answer i for an instance, s for a subclass, n for neither
 * @param arbitrary whether the pair was made up by reversing or mixing others, rather than drawn
 *     from candidates
 */
public record Label(
    String language, String hyponym, String hypernym, char answer, boolean arbitrary) {
  boolean isA() {
    return answer != 'n';
  }
}
