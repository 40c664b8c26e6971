package hyper.loaders.database;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns what either kind of database returns into strings, numbers, lists and maps. */
final class PlainValues {
  private final UnaryOperator<Object> entities;

  /** Takes a function that opens up nodes and relationships, and leaves other values alone. */
  PlainValues(UnaryOperator<Object> entities) {
    this.entities = entities;
  }

  static Object node(List<String> labels, Map<String, Object> properties) {
    return Map.of("labels", labels.stream().sorted().toList(), "properties", properties);
  }

  static Object relationship(String type, Map<String, Object> properties) {
    return Map.of("type", type, "properties", properties);
  }

  List<@Nullable Object> list(Iterable<?> values) {
    List<@Nullable Object> plain = new ArrayList<>();
    values.forEach(value -> plain.add(value == null ? null : of(value)));
    return plain;
  }

  private Object of(Object original) {
    if (original instanceof String || original instanceof Boolean) {
      return original;
    }
    if (original instanceof Double || original instanceof Float) {
      return ((Number) original).doubleValue();
    }
    if (original instanceof Number number) {
      return number.longValue();
    }
    Object value = entities.apply(original);
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> plain = new TreeMap<>();
      map.forEach((key, item) -> plain.put(String.valueOf(key), item == null ? null : of(item)));
      return plain;
    }
    if (value instanceof Iterable<?> items) {
      return list(items);
    }
    if (value.getClass().isArray()) {
      List<Object> plain = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); i++) {
        plain.add(of(Array.get(value, i)));
      }
      return plain;
    }
    return value.toString();
  }
}
