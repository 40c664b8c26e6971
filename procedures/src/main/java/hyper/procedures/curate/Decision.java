package hyper.procedures.curate;

import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * A curator's ruling. It belongs to no source, so no reload or drop can take it away.
 *
 * @param hyponym a term; or a star and an ending, for members of the hypernym; or the term to merge
 * @param at when; if it is not given, now
 */
public record Decision(
    String hyponym, String hypernym, Answer answer, String by, Optional<ZonedDateTime> at) {
  /** What was ruled, in the order in which the rows of one file are applied. */
  public enum Answer {
    REJECT,
    ACCEPT,
    MERGE;

    /** Its spelling in a table. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Who made a stored ruling and when, to follow a verb. */
  public static String signature(Relationship ruling) {
    String by = Values.text(ruling, Property.BY);
    return (by.isEmpty() ? "" : " by " + by)
        + time(ruling).map(at -> " at " + print(at.truncatedTo(ChronoUnit.SECONDS))).orElse("");
  }

  static Optional<ZonedDateTime> time(Relationship ruling) {
    return ruling.getProperty(Property.AT, null) instanceof ZonedDateTime time
        ? Optional.of(time)
        : Optional.empty();
  }

  static String print(ZonedDateTime time) {
    return DateTimeFormatter.ISO_DATE_TIME.format(time);
  }

  /** Whether a ruling of this time stands against it: this one is dated earlier. */
  boolean isBefore(Optional<ZonedDateTime> time) {
    return time.isPresent() && at.filter(time.get()::isAfter).isPresent();
  }

  /** Whether it adds nothing to a stored ruling with the same answer. */
  boolean repeats(Relationship ruling) {
    return at.isEmpty() || time(ruling).filter(time -> !time.isBefore(at.get())).isPresent();
  }

  Relationship write(Mapping mapping, Node from, RelationshipType type, Node to) {
    Relationship ruling = from.createRelationshipTo(to, type);
    mapping.sign(ruling);
    ruling.setProperty(Property.ORIGIN, Origin.CURATOR.stored());
    ruling.setProperty(Property.BY, by);
    ruling.setProperty(
        Property.AT,
        at.orElseGet(() -> ZonedDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS)));
    return ruling;
  }
}
