package hyper.core.graph;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A pure function of a term, computed on first use. Threads that race may each compute it. The
 * function may use the cache for other terms.
 */
public final class TermCache<T> {
  private final AtomicReferenceArray<@Nullable T> early;
  private final Map<Integer, T> late = new ConcurrentHashMap<>();
  private final IntFunction<T> function;

  public TermCache(EvidenceGraph graph, IntFunction<T> function) {
    this.early = new AtomicReferenceArray<>(graph.size());
    this.function = function;
  }

  public T get(int term) {
    T value = term < early.length() ? early.getAcquire(term) : late.get(term);
    if (value == null) {
      value = function.apply(term);
      if (term < early.length()) {
        early.setRelease(term, value);
      } else {
        late.put(term, value);
      }
    }
    return value;
  }
}
