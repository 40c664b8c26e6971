package hyper.readers;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The items of an open file, in order. For one thread; faults are {@code HyperException}s. */
public interface Cursor<T> extends AutoCloseable {
  /** The next item, or null at the end. */
  @Nullable T next();

  @Override
  void close();

  /** Hands over every remaining item, then closes the file. */
  default void forEach(Consumer<? super T> consumer) {
    try (Cursor<T> items = this) {
      for (T item = items.next(); item != null; item = items.next()) {
        consumer.accept(item);
      }
    }
  }
}
