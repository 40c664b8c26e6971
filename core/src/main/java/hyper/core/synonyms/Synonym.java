package hyper.core.synonyms;

/**
 * A term that should count as another.
 *
 * @param survivor the name that stands for the concept; it is never itself a synonym
 * @param reason a short sentence for a curator
 */
public record Synonym(int term, int survivor, Origin origin, String reason) {
  /** What says that the two are one. */
  public enum Origin {
    BACKBONE,
    EXTRACTED
  }
}
