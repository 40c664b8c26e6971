package hyper.procedures.browse;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * An entity that keeps what a client is sent of it. Neo4j reads a result's own entities only as it
 * sends each row, and fails the query if an extraction has deleted one by then. This is a proxy,
 * since the interfaces differ between versions.
 *
 * @param answers by the name of a method without arguments
 */
record Likeness(Entity original, Map<String, Object> answers) implements InvocationHandler {
  private static final String PROPERTIES = "getAllProperties";

  static Node of(Node node) {
    return new Likeness(
            node, Map.of(PROPERTIES, node.getAllProperties(), "getLabels", node.getLabels()))
        .as(Node.class);
  }

  static Relationship of(Relationship edge) {
    return new Likeness(
            edge,
            Map.of(
                PROPERTIES,
                edge.getAllProperties(),
                "getType",
                edge.getType(),
                "getStartNode",
                edge.getStartNode(),
                "getEndNode",
                edge.getEndNode()))
        .as(Relationship.class);
  }

  private <E extends Entity> E as(Class<E> type) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Throwable {
    Object answer = answers.get(method.getName());
    try {
      return answer != null ? answer : method.invoke(original, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
