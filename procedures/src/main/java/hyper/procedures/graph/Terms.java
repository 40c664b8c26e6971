package hyper.procedures.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** The term nodes of one language, within one transaction. */
public record Terms(Transaction tx, Mapping mapping, String lang) {
  /** Up to this many relationships, walking them is cheaper than asking for another degree. */
  private static final int FEW = 32;

  public Optional<Node> find(String key) {
    try (ResourceIterator<Node> nodes =
        tx.findNodes(mapping.term(), mapping.lang(), lang, mapping.key(), key)) {
      return nodes.hasNext() ? Optional.of(nodes.next()) : Optional.empty();
    }
  }

  /** A new term. If no load names it, reading ignores it. */
  public Node create(String name, String key, long... namedBy) {
    Node node = tx.createNode();
    node.setProperty(mapping.name(), name);
    node.setProperty(mapping.lang(), lang);
    node.setProperty(mapping.key(), key);
    node.setProperty(Property.NAMED_BY, namedBy);
    // The label comes last, so that the constraint is looked at once.
    node.addLabel(mapping.term());
    return node;
  }

  /** Whether no load names a term, it has no relationship, and no user has added to it. */
  public boolean isUnused(Node term) {
    if (!(term.getProperty(Property.NAMED_BY, null) instanceof long[] loads)
        || loads.length > 0
        || term.hasRelationship()) {
      return false;
    }
    Set<String> own = Set.of(mapping.name(), mapping.lang(), mapping.key(), Property.NAMED_BY);
    for (Label label : term.getLabels()) {
      if (!label.name().equals(mapping.term().name())) {
        return false;
      }
    }
    return own.containsAll(term.getAllProperties().keySet());
  }

  /** The relationships between two nodes, found from the end that has fewer. */
  public static List<Relationship> between(
      Node from, Direction direction, RelationshipType type, Node to) {
    int degree = from.getDegree(type, direction);
    if (degree == 0) {
      return List.of();
    }
    if (degree > FEW && to.getDegree(type, direction.reverse()) < degree) {
      return between(to, direction.reverse(), type, from);
    }
    List<Relationship> found = new ArrayList<>(1);
    try (ResourceIterable<Relationship> all = from.getRelationships(direction, type)) {
      for (Relationship relationship : all) {
        if (relationship.getOtherNode(from).equals(to)) {
          found.add(relationship);
        }
      }
    }
    return found;
  }

  /** A node's relationships of one type, safe to delete while they are visited. */
  public static List<Relationship> around(Node node, Direction direction, RelationshipType type) {
    try (ResourceIterable<Relationship> all = node.getRelationships(direction, type)) {
      return all.stream().toList();
    }
  }
}
