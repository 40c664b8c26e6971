package hyper.procedures.store;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Relationship;

/** Reads properties, whichever of Neo4j's number and array types a writer happened to use. */
public final class Values {
  private static final String SETTING = "setting.";

  /** The class of Cypher's VECTOR, which the oldest supported Neo4j does not have. */
  private static final Optional<Class<?>> NATIVE_VECTOR = nativeVector();

  private Values() {}

  /** When a stored decision was made. */
  public static Optional<ZonedDateTime> decidedAt(Relationship decision) {
    return decision.getProperty(Property.AT, null) instanceof ZonedDateTime time
        ? Optional.of(time)
        : Optional.empty();
  }

  public static float number(Entity entity, String property, float otherwise) {
    return entity.getProperty(property, null) instanceof Number number
        ? number.floatValue()
        : otherwise;
  }

  public static long whole(Entity entity, String property) {
    return entity.getProperty(property, null) instanceof Number number ? number.longValue() : 0;
  }

  public static String text(Entity entity, String property) {
    return entity.getProperty(property, "").toString();
  }

  public static List<String> texts(Entity entity, String property) {
    return entity.getProperty(property, null) instanceof String[] texts
        ? List.of(texts)
        : List.of();
  }

  /** The numbers of a list property; none if it is absent or holds something else. */
  public static float[] floats(Entity entity, String property) {
    Object value = entity.getProperty(property, null);
    if (value instanceof float[] floats) {
      return floats;
    }

    if (value instanceof double[] doubles) {
      float[] floats = new float[doubles.length];
      for (int i = 0; i < floats.length; i++) {
        floats[i] = (float) doubles[i];
      }
      return floats;
    }
    List<?> items = items(value);
    float[] floats = new float[items.size()];
    for (int i = 0; i < floats.length; i++) {
      if (!(items.get(i) instanceof Number number)) {
        return new float[0];
      }
      floats[i] = number.floatValue();
    }
    return floats;
  }

  /** The items of a list, an array or a native vector. Any other value is a list of one. */
  public static List<?> items(@Nullable Object value) {
    if (value == null) {
      return List.of();
    }
    if (value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList();
    }
    if (value instanceof List<?> list) {
      return list;
    }
    return NATIVE_VECTOR.filter(type -> type.isInstance(value)).isPresent()
        ? coordinates(value)
        : List.of(value);
  }

  private static List<Object> coordinates(Object vector) {
    try {
      Class<?> type = NATIVE_VECTOR.orElseThrow();
      Method coordinate = type.getMethod("doubleValue", int.class);
      int dimensions = (int) type.getMethod("dimensions").invoke(vector);
      List<Object> coordinates = new ArrayList<>(dimensions);
      for (int i = 0; i < dimensions; i++) {
        coordinates.add(coordinate.invoke(vector, i));
      }
      return coordinates;
    } catch (ReflectiveOperationException e) {
      throw new HyperException(
          "This server's VECTOR values cannot be read: store lists instead.", e);
    }
  }

  private static Optional<Class<?>> nativeVector() {
    try {
      return Optional.of(Class.forName("org.neo4j.values.storable.VectorValue"));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  /** Stores the values of configuration keys on a node. */
  public static void putSettings(Entity entity, Map<String, Object> settings) {
    settings.forEach(
        (key, value) ->
            entity.setProperty(
                SETTING + key,
                value instanceof List<?> list
                    ? list.stream().map(String::valueOf).toArray(String[]::new)
                    : value));
  }

  /** Those of the stored settings that are among the keys. */
  public static Settings settings(Entity entity, List<Key<?>> keys) {
    Map<String, Object> settings = settings(entity);
    settings.keySet().retainAll(keys.stream().map(Key::name).toList());
    return Settings.of(settings, keys);
  }

  /** Stores settings in place of all that the node had. */
  public static void replaceSettings(Entity entity, Settings settings) {
    settings(entity).keySet().forEach(key -> entity.removeProperty(SETTING + key));
    putSettings(entity, settings.given());
  }

  /** The values that {@link #putSettings} stored. */
  public static Map<String, Object> settings(Entity entity) {
    Map<String, Object> settings = new TreeMap<>();
    for (String property : entity.getPropertyKeys()) {
      if (property.startsWith(SETTING)) {
        Object value = entity.getProperty(property);
        settings.put(
            property.substring(SETTING.length()),
            value instanceof String[] texts ? List.of(texts) : value);
      }
    }
    return settings;
  }
}
