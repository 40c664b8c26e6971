package hyper.readers.table;

import hyper.readers.Place;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A checked row of a table.
 *
 * @param toMap its values by column name; a blank optional cell without a default is absent
 */
public record Row(TableKind kind, Place place, Map<String, Object> toMap) {
  public boolean has(String column) {
    return toMap.containsKey(column);
  }

  public String text(String column) {
    return (String) value(column);
  }

  public double number(String column) {
    return (Double) value(column);
  }

  public long count(String column) {
    return (Long) value(column);
  }

  public boolean label(String column) {
    return (Boolean) value(column);
  }

  public List<String> list(String column) {
    return ((List<?>) value(column)).stream().map(String.class::cast).toList();
  }

  private Object value(String column) {
    return Objects.requireNonNull(toMap.get(column), column);
  }
}
