package hyper.procedures.read;

import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * What curators have rejected, pair by pair or by rule. A rule rejects a category as the hypernym
 * of those of its members that have some ending, which may be empty. An accepted pair is an
 * exception.
 */
public final class Rejections {
  private final Mapping mapping;
  private final Merges merges;
  private final LoadSet committed;
  private final Map<Node, List<Relationship>> rules = new HashMap<>();

  public Rejections(Store store, Merges merges, LoadSet committed) {
    mapping = store.mapping();
    this.merges = merges;
    this.committed = committed;
    store.scan(
        store.tx().findRelationships(mapping.topicRule()),
        rule ->
            rules
                .computeIfAbsent(merges.survivor(rule.getEndNode()), absent -> new ArrayList<>())
                .add(rule));
  }

  /** A term's rejected hypernyms, each with the rejection or rule behind it. */
  public Map<Node, Relationship> of(Node term) {
    Map<Node, Relationship> found = byRule(term);
    for (Relationship rejection : merges.around(term, Direction.OUTGOING, mapping.notIsA())) {
      found.put(merges.survivor(rejection.getEndNode()), rejection);
    }
    return found;
  }

  /** The members of a category whose keys have this ending. */
  public List<Node> members(Node category, String ending) {
    return merges.around(category, Direction.INCOMING, mapping.categoryTypes()).stream()
        .filter(committed::owns)
        .map(tag -> merges.survivor(tag.getStartNode()))
        .distinct()
        .filter(member -> !member.equals(merges.survivor(category)) && endsWith(member, ending))
        .toList();
  }

  /** Visits each member and category that a rule parts. */
  void forEachByRule(BiConsumer<Node, Node> visitor) {
    for (Node category : rules.keySet()) {
      members(category, "").stream()
          .filter(member -> rule(member, category).isPresent())
          .forEach(member -> visitor.accept(member, category));
    }
  }

  Map<Node, Relationship> byRule(Node term) {
    Map<Node, Relationship> found = new HashMap<>();
    if (!rules.isEmpty()) {
      for (Relationship tag : merges.around(term, Direction.OUTGOING, mapping.categoryTypes())) {
        Node category = merges.survivor(tag.getEndNode());
        if (committed.owns(tag)) {
          rule(term, category).ifPresent(rule -> found.put(category, rule));
        }
      }
    }
    return found;
  }

  private Optional<Relationship> rule(Node member, Node category) {
    return rules.getOrDefault(category, List.of()).stream()
        .filter(rule -> endsWith(member, Values.text(rule, Property.ENDING)))
        .findFirst()
        .filter(
            rule ->
                merges.between(member, mapping.isA(), category).stream()
                    .noneMatch(isA -> Origin.of(mapping, isA) == Origin.CURATOR));
  }

  private boolean endsWith(Node term, String ending) {
    return ending.isEmpty() || merges.twins().key(merges.survivor(term)).endsWith(ending);
  }
}
