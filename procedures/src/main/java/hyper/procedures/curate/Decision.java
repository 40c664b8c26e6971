package hyper.procedures.curate;

import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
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
 * What a curator decided. It belongs to no source, so no reload or drop can take it away.
 *
 * @param hyponym a term; or a star and an ending, for members of the hypernym; or the term to merge
 * @param at when; if it is not given, now
 */
public record Decision(
    String hyponym, String hypernym, Type type, String by, Optional<ZonedDateTime> at) {

  /** What was decided, in the order in which the rows of one file are applied. */
  public enum Type {
    REJECT,
    ACCEPT,
    /** A tag is the type of every listing that has it. */
    TYPE,
    /** Two names that extraction must never merge. */
    PART,
    MERGE;

    /** What a stored decision says. */
    static Type of(Mapping mapping, Relationship stored) {
      if (stored.isType(mapping.isA()) || stored.isType(mapping.placedIn())) {
        return ACCEPT;
      }
      if (stored.isType(mapping.typeRule())) {
        return TYPE;
      }
      if (stored.isType(mapping.mergedInto())) {
        return MERGE;
      }
      return stored.isType(mapping.notMerged()) ? PART : REJECT;
    }

    /** Whether it says if two names are one term. */
    boolean isOfNames() {
      return this == PART || this == MERGE;
    }

    /** Its spelling in a table. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The ending in a name such as *公司, unless a term has that very name. */
  static Optional<String> ending(TermIndex index, String name) {
    String key = Languages.of(index.lang()).key(name);
    return key.equals(Question.ANY) || (key.startsWith(Question.ANY) && index.at(key).isEmpty())
        ? Optional.of(key.substring(Question.ANY.length()).strip())
        : Optional.empty();
  }

  /** The time of a stored decision, as rows show it. */
  static String print(Relationship stored) {
    return Values.decidedAt(stored).map(DateTimeFormatter.ISO_DATE_TIME::format).orElse("");
  }

  /** Whether a decision of this time stands against it: this one is dated earlier. */
  boolean isBefore(Optional<ZonedDateTime> time) {
    return time.isPresent() && at.filter(time.get()::isAfter).isPresent();
  }

  /** Whether it adds nothing to a stored decision with the same answer. */
  boolean repeats(Relationship stored) {
    return at.isEmpty()
        || Values.decidedAt(stored).filter(time -> !time.isBefore(at.get())).isPresent();
  }

  /** The same with a time, so that all that is written for it shows the same one. */
  Decision dated() {
    return new Decision(hyponym, hypernym, type, by, Optional.of(time()));
  }

  private ZonedDateTime time() {
    return at.orElseGet(() -> ZonedDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS));
  }

  Relationship write(Mapping mapping, Node from, RelationshipType as, Node to) {
    Relationship stored = from.createRelationshipTo(to, as);
    mapping.sign(stored::setProperty);
    stored.setProperty(Property.ORIGIN, Origin.CURATOR.stored());
    stored.setProperty(Property.BY, by);
    stored.setProperty(Property.AT, time());
    return stored;
  }
}
