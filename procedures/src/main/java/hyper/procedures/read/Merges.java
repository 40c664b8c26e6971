package hyper.procedures.read;

import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The terms that curators have joined. A merged term keeps its node and all that was loaded about
 * it, so nothing is lost; readers count it for the term that it was merged into.
 */
public final class Merges {
  private final Twins twins;
  private final Map<Node, Node> into = new HashMap<>();
  private final Map<Node, List<Node>> from = new HashMap<>();

  public Merges(Store store) {
    twins = new Twins(store);
    store.scan(
        store.tx().findRelationships(store.mapping().mergedInto()),
        merge -> add(merge.getStartNode(), merge.getEndNode()));
  }

  public Twins twins() {
    return twins;
  }

  /** Takes in a merge. One that was made by hand and contradicts the others is left out. */
  public void add(Node merged, Node kept) {
    Node term = twins.first(merged);
    Node target = twins.first(kept);
    if (!isMerged(term) && !survivor(target).equals(term)) {
      into.put(term, target);
      from.computeIfAbsent(target, absent -> new ArrayList<>()).add(term);
    }
  }

  public boolean isMerged(Node term) {
    return !into.isEmpty() && into.containsKey(twins.first(term));
  }

  /** The term that stands for this one: itself, unless it was merged. */
  public Node survivor(Node term) {
    Node survivor = twins.first(term);
    for (Node next = into.get(survivor); next != null; next = into.get(next)) {
      survivor = next;
    }
    return survivor;
  }

  /** The nodes that count as one term with this one: the survivor, then the others by key. */
  public List<Node> group(Node term) {
    Node survivor = survivor(term);
    if (!from.containsKey(survivor)) {
      return twins.all(survivor);
    }
    List<Node> group = new ArrayList<>(List.of(survivor));
    for (int i = 0; i < group.size(); i++) {
      group.addAll(from.getOrDefault(group.get(i), List.of()));
    }
    group.subList(1, group.size()).sort(Comparator.comparing(twins::key));
    return group.stream().flatMap(node -> twins.all(node).stream()).toList();
  }

  /** A term's relationships of some types, under any of its names. */
  public List<Relationship> around(Node term, Direction direction, RelationshipType... types) {
    List<Relationship> found = new ArrayList<>();
    group(term).forEach(node -> found.addAll(Terms.around(node, direction, types)));
    return found;
  }

  /** The relationships from one term to another, under any of their names. */
  public List<Relationship> between(Node start, RelationshipType type, Node end) {
    List<Relationship> found = new ArrayList<>();
    for (Node first : group(start)) {
      group(end)
          .forEach(last -> found.addAll(Terms.between(first, Direction.OUTGOING, type, last)));
    }
    return found;
  }
}
