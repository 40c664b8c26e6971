package hyper.procedures.query;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;

/**
 * An entity that can still be sent to a client once it is deleted. Neo4j reads a result's entities
 * only as it sends each row, and fails the query if an extraction has deleted one by then. This is
 * a proxy, since the interfaces differ between versions.
 *
 * @param answers what it last said, by the name of a method without arguments
 * @param labels and {@code properties} are shown to the client besides the entity's own
 */
record EntityCopy(
    Entity original,
    Map<String, Object> answers,
    List<Label> labels,
    Map<String, Object> properties)
    implements InvocationHandler {
  private static final String PROPERTIES = "getAllProperties";
  private static final String LABELS = "getLabels";

  static Node of(Node node, Label label, Map<String, Object> properties) {
    return new EntityCopy(
            node,
            Map.of(PROPERTIES, node.getAllProperties(), LABELS, node.getLabels()),
            List.of(label),
            properties)
        .as(Node.class);
  }

  /** Once its type has been read, a relationship keeps that and its ends by itself. */
  static Relationship of(Relationship edge) {
    return new EntityCopy(
            edge,
            Map.of(PROPERTIES, edge.getAllProperties(), "getType", edge.getType()),
            List.of(),
            Map.of())
        .as(Relationship.class);
  }

  private <E extends Entity> E as(Class<E> type) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Throwable {
    Object answer = liveOrLast(method, arguments);
    if (method.getName().equals(LABELS) && answer instanceof Iterable<?> own) {
      return Stream.concat(StreamSupport.stream(own.spliterator(), false), labels.stream())
          .toList();
    }
    if (method.getName().equals(PROPERTIES) && answer instanceof Map<?, ?> own) {
      Map<Object, Object> all = new HashMap<>(own);
      all.putAll(properties);
      return all;
    }
    return answer;
  }

  private @Nullable Object liveOrLast(Method method, Object @Nullable [] arguments)
      throws Throwable {
    Object last = answers.get(method.getName());
    try {
      Object answer = method.invoke(original, arguments);
      // One that is deleted while it is read shows no properties.
      return last != null && Map.of().equals(answer) ? last : answer;
    } catch (InvocationTargetException e) {
      if (last != null && e.getTargetException() instanceof NotFoundException) {
        return last;
      }
      throw e.getTargetException();
    }
  }
}
