package hyper.core.graph;

import java.util.Optional;

/** The ways in which one term links to others, apart from {@link Evidence}. */
public enum Relation {
  /** To the categories that it is tagged with. */
  CATEGORY,
  /** To similar terms, whichever end stored the link. The value is the similarity. */
  SIMILAR,
  /** From a link label to its targets. The value is the count. */
  LINK_TARGET,
  /** From a target to its link labels: the reverse of {@link #LINK_TARGET}. */
  LINK_LABEL,
  /** To terms seen in one list with it, whichever end stored the link. The value is the count. */
  CO_HYPONYM,
  /** To its hypernyms in a loaded taxonomy. */
  SEED,
  /** To the hypernyms that a curator accepted. */
  ACCEPTED,
  /** To the hypernyms that a curator rejected. */
  REJECTED,
  /** From a synonym to the term that it counts as. */
  MERGED_INTO,
  /** From a term to the synonyms that count as it: the reverse of {@link #MERGED_INTO}. */
  MERGED_FROM;

  /** The relation under which a link shows at its other end too, if it does. */
  public Optional<Relation> mirror() {
    return switch (this) {
      case SIMILAR, CO_HYPONYM -> Optional.of(this);
      case LINK_TARGET -> Optional.of(LINK_LABEL);
      case LINK_LABEL -> Optional.of(LINK_TARGET);
      case MERGED_INTO -> Optional.of(MERGED_FROM);
      case MERGED_FROM -> Optional.of(MERGED_INTO);
      default -> Optional.empty();
    };
  }

  /** Whether parallel links add up, as counts do. Otherwise the largest value stands. */
  public boolean isCounted() {
    return this == LINK_TARGET || this == LINK_LABEL || this == CO_HYPONYM;
  }
}
