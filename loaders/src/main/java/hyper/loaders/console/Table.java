package hyper.loaders.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A result or a summary held in memory. Values are strings, numbers, booleans, lists and maps. */
public final class Table implements Rows {
  private List<String> columns;
  private final List<Row> rows = new ArrayList<>();

  public Table(String... columns) {
    this.columns = List.of(columns);
  }

  /** One row, read by column name. The typed getters are for columns that hold no null. */
  public record Row(List<String> columns, List<@Nullable Object> values) {
    public @Nullable Object get(String column) {
      return values.get(columns.indexOf(column));
    }

    public String text(String column) {
      return (String) present(column);
    }

    public long integer(String column) {
      return ((Number) present(column)).longValue();
    }

    public double number(String column) {
      return ((Number) present(column)).doubleValue();
    }

    public boolean flag(String column) {
      return (Boolean) present(column);
    }

    public List<?> list(String column) {
      return (List<?>) present(column);
    }

    private Object present(String column) {
      return Objects.requireNonNull(get(column), column);
    }
  }

  /** Adds a row, with one value a column. */
  public void add(@Nullable Object... values) {
    row(Arrays.asList(values));
  }

  @Override
  public void columns(List<String> names) {
    columns = List.copyOf(names);
  }

  public List<String> columns() {
    return columns;
  }

  @Override
  public void row(List<@Nullable Object> values) {
    rows.add(new Row(columns, values));
  }

  public List<Row> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** The first row of a result that always has one. */
  public Row first() {
    return rows.get(0);
  }

  public void sendTo(Rows receiver) {
    receiver.columns(columns);
    rows.forEach(row -> receiver.row(row.values()));
    receiver.end();
  }
}
