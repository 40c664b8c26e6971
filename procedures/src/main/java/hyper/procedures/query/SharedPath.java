package hyper.procedures.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Path;
import org.neo4j.graphdb.Relationship;

/**
 * A path that shares its beginning with others. Neo4j's own class for one is not in every version.
 */
final class SharedPath implements Path {
  private final @Nullable SharedPath before;
  private final @Nullable Relationship last;
  private final Node end;
  private final int length;

  /** The path that has not left this node. */
  SharedPath(Node start) {
    this(null, null, start, 0);
  }

  private SharedPath(
      @Nullable SharedPath before, @Nullable Relationship last, Node end, int length) {
    this.before = before;
    this.last = last;
    this.end = end;
    this.length = length;
  }

  /** This path with one more step, to this node. */
  SharedPath then(Relationship step, Node to) {
    return new SharedPath(this, step, to, length + 1);
  }

  @Override
  public Node startNode() {
    return nodes().get(0);
  }

  @Override
  public Node endNode() {
    return end;
  }

  @Override
  public @Nullable Relationship lastRelationship() {
    return last;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public List<Node> nodes() {
    return only(Node.class, forwards());
  }

  @Override
  public List<Node> reverseNodes() {
    return only(Node.class, backwards());
  }

  @Override
  public List<Relationship> relationships() {
    return only(Relationship.class, forwards());
  }

  @Override
  public List<Relationship> reverseRelationships() {
    return only(Relationship.class, backwards());
  }

  @Override
  public Iterator<Entity> iterator() {
    return forwards().iterator();
  }

  @Override
  public String toString() {
    return forwards().toString();
  }

  private List<Entity> backwards() {
    List<Entity> entities = new ArrayList<>();
    for (SharedPath route = this; route != null; route = route.before) {
      entities.add(route.end);
      if (route.last != null) {
        entities.add(route.last);
      }
    }
    return entities;
  }

  private List<Entity> forwards() {
    List<Entity> entities = backwards();
    Collections.reverse(entities);
    return entities;
  }

  private static <T> List<T> only(Class<T> type, List<Entity> entities) {
    return entities.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
