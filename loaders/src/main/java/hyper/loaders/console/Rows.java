package hyper.loaders.console;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives a result as it arrives: its columns once, then each row, then its end. */
public interface Rows {
  default void columns(List<String> names) {}

  void row(List<@Nullable Object> values);

  default void end() {}
}
