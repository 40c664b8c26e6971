package hyper.procedures.store;

import java.util.Locale;
import org.neo4j.graphdb.Relationship;

/** Who made an edge or a merge. */
public enum Origin {
  EXTRACTED,
  CLOSURE,
  BACKBONE,
  SEED,
  CURATOR,
  /** Anyone but Hyper. It counts as a seed, and is never changed. */
  FOREIGN;

  private static final Origin[] ALL = values();

  private final String stored = name().toLowerCase(Locale.ROOT);

  /** Beside a user's graph, only a relationship that some mapping has signed is Hyper's. */
  public static Origin of(Mapping mapping, Relationship isA) {
    Object value = isA.getProperty(Property.ORIGIN, null);
    if (value == null) {
      // One that is deleted while it is read shows no properties. Reading it again throws.
      value = isA.getProperty(Property.ORIGIN, null);
    }
    for (Origin origin : ALL) {
      if (origin.stored.equals(value)) {
        return mapping.space().isEmpty() || isA.hasProperty(Property.SIGNATURE) ? origin : FOREIGN;
      }
    }
    return FOREIGN;
  }

  /** The value of the {@code origin} property. */
  public String stored() {
    return stored;
  }

  /** Whether extraction wrote it, and so may change it but must not learn from it. */
  public boolean isResult() {
    return this == EXTRACTED || this == CLOSURE || this == BACKBONE;
  }
}
