package hyper.readers;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The items of an open file, in order. For one thread; faults are {@code HyperException}s. */
public interface Cursor<T> extends AutoCloseable {
  /** The next item, or null at the end. */
  @Nullable T next();

  @Override
  void close();

  /** Over items that are read already. */
  static <T> Cursor<T> of(List<T> items) {
    Iterator<T> remaining = items.iterator();
    return new Cursor<>() {
      @Override
      public @Nullable T next() {
        return remaining.hasNext() ? remaining.next() : null;
      }

      @Override
      public void close() {}
    };
  }

  /** Hands over every remaining item, then closes the file. */
  default void forEach(Consumer<? super T> consumer) {
    try (Cursor<T> items = this) {
      for (T item = items.next(); item != null; item = items.next()) {
        consumer.accept(item);
      }
    }
  }
}
