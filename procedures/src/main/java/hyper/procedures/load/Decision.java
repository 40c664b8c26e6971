package hyper.procedures.load;

import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Terms;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * A curator's ruling on a pair. It belongs to no source, so no reload or drop can take it away.
 *
 * @param by who ruled, or the empty string
 * @param at when; if it is not given, now
 */
public record Decision(boolean accepted, String by, Optional<ZonedDateTime> at) {

  /** The pair's standing decisions. */
  public static List<Relationship> between(Mapping mapping, Node hyponym, Node hypernym) {
    List<Relationship> found =
        new ArrayList<>(Terms.between(hyponym, Direction.OUTGOING, mapping.notIsA(), hypernym));
    Terms.between(hyponym, Direction.OUTGOING, mapping.isA(), hypernym).stream()
        .filter(isA -> Origin.of(mapping, isA) == Origin.CURATOR)
        .forEach(found::add);
    return found;
  }

  /** Of two rulings on one pair, the one that stands: the next, unless it is dated earlier. */
  Decision then(Decision next) {
    return at.filter(next::isBefore).isPresent() ? this : next;
  }

  /**
   * Records the decision in place of the pair's earlier decision and extracted edge, unless a later
   * one stands. Says whether the pair was undecided.
   */
  public boolean write(Mapping mapping, Node hyponym, Node hypernym) {
    List<Relationship> standing = between(mapping, hyponym, hypernym);
    for (Relationship other : standing) {
      boolean later =
          other.getProperty(Property.AT, null) instanceof ZonedDateTime time && isBefore(time);
      boolean repeated = at.isEmpty() && other.isType(mapping.isA()) == accepted;
      if (later || (repeated && standing.size() == 1)) {
        return false;
      }
    }
    standing.forEach(Relationship::delete);
    Terms.between(hyponym, Direction.OUTGOING, mapping.isA(), hypernym).stream()
        .filter(isA -> Origin.of(mapping, isA).isResult())
        .forEach(Relationship::delete);
    Relationship decision =
        hyponym.createRelationshipTo(hypernym, accepted ? mapping.isA() : mapping.notIsA());
    mapping.sign(decision);
    decision.setProperty(Property.ORIGIN, Origin.CURATOR.stored());
    decision.setProperty(Property.AT, at.orElseGet(() -> ZonedDateTime.now(ZoneOffset.UTC)));
    if (!by.isEmpty()) {
      decision.setProperty(Property.BY, by);
    }
    if (accepted) {
      decision.setProperty(Property.SCORE, 1.0);
      decision.setProperty(Property.DEPTH, 1L);
    }
    return standing.isEmpty();
  }

  private boolean isBefore(ZonedDateTime time) {
    return at.filter(time::isAfter).isPresent();
  }
}
