package hyper.procedures.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
public record TermNodes(Transaction tx, Mapping mapping, String lang) {
  /** Characters in a term's name. A longer key might not fit in Neo4j's index. */
  public static final int MAX_NAME = 1000;

  /** Up to this many relationships, walking them is cheaper than asking for another degree. */
  private static final int FEW = 32;

  /** Deletes those of the term nodes that nothing uses. */
  public static void deleteUnused(Store store, String lang, List<Long> ids) {
    TermNodes seen = new TermNodes(store.tx(), store.mapping(), lang);
    store.changeNodes(
        ids.stream()
            .filter(id -> Ids.node(store.tx(), id).filter(seen::isUnused).isPresent())
            .toList(),
        Store.BATCH,
        (tx, term) -> {
          if (seen.isUnused(term)) {
            term.delete();
          }
        });
  }

  public ResourceIterator<Node> all() {
    return mapping.space().isEmpty()
        ? tx.findNodes(mapping.term(), Property.LANG, lang)
        : tx.findNodes(mapping.term(), Property.LANG, lang, Property.SPACE, mapping.space());
  }

  public Optional<Node> find(String key) {
    try (ResourceIterator<Node> nodes =
        mapping.space().isEmpty()
            ? tx.findNodes(mapping.term(), Property.LANG, lang, Property.KEY, key)
            : tx.findNodes(
                mapping.term(),
                Property.SPACE,
                mapping.space(),
                Property.LANG,
                lang,
                Property.KEY,
                key)) {
      return nodes.hasNext() ? Optional.of(nodes.next()) : Optional.empty();
    }
  }

  /** The node with this id, if it is the term with this key. */
  public Optional<Node> at(long id, String key) {
    return Ids.node(tx, id)
        .filter(
            node ->
                node.getProperties(Property.LANG, Property.KEY)
                        .equals(Map.of(Property.LANG, lang, Property.KEY, key))
                    && node.hasLabel(mapping.term())
                    && mapping.isInSpace(node));
  }

  /** The term with this key. If it has to be created, no load names it. */
  public Node findOrCreate(String name, String key) {
    return find(key).orElseGet(() -> create(name, key));
  }

  /** A new term. If no load names it, reading ignores it. */
  public Node create(String name, String key, long... namedBy) {
    Node node = tx.createNode();
    describe(node::setProperty, mapping, lang, name, key, namedBy);
    // The label comes last, so that the constraint is looked at once.
    node.addLabel(mapping.term());
    return node;
  }

  /** Gives the properties of a new term. */
  public static void describe(
      PropertySetter node, Mapping mapping, String lang, String name, String key, long... namedBy) {
    node.set(Property.NAME, name);
    node.set(Property.LANG, lang);
    node.set(Property.KEY, key);
    node.set(Property.NAMED_BY, namedBy);
    if (!mapping.space().isEmpty()) {
      node.set(Property.SPACE, mapping.space());
    }
  }

  /** Whether no load names a term, it has no relationship, and no user has added to it. */
  public boolean isUnused(Node term) {
    if (!(term.getProperty(Property.NAMED_BY, null) instanceof long[] loads)
        || loads.length > 0
        || term.hasRelationship()) {
      return false;
    }
    Set<String> own =
        Set.of(Property.NAME, Property.LANG, Property.KEY, Property.NAMED_BY, Property.SPACE);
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

  /** A node's relationships of some types, safe to delete while they are visited. */
  public static List<Relationship> around(
      Node node, Direction direction, RelationshipType... types) {
    try (ResourceIterable<Relationship> all = node.getRelationships(direction, types)) {
      return all.stream().toList();
    }
  }
}
