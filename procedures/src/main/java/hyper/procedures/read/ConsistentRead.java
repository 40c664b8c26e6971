package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.procedures.store.Load;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.TransientTransactionFailureException;

/** Reading while others write. */
public final class ConsistentRead {
  private static final int ATTEMPTS = 8;

  /** Doubles with each attempt, so that they cannot all fall within one commit. */
  private static final long FIRST_PAUSE_MILLIS = 5;

  private ConsistentRead() {}

  /**
   * Reads again if a source or a model was switched meanwhile. Neo4j gives no snapshot, so the
   * reader might otherwise see half of a load that is being swept and none of its successor.
   */
  public static <T> T of(Store store, Supplier<T> reader) {
    for (int attempt = 1; ; attempt++) {
      RuntimeException overtaken = null;
      try {
        List<Long> before = committedLoads(store);
        T result = reader.get();
        if (before.equals(committedLoads(store))) {
          return result;
        }
      } catch (NotFoundException | TransientTransactionFailureException e) {
        // Something was deleted, or a node was rearranged while its relationships were read.
        overtaken = e;
      }
      if (attempt == ATTEMPTS) {
        String message =
            "Sources or models kept changing: call again once loading is done, and run CALL hyper.extract() if that does not help.";
        throw overtaken == null
            ? new HyperException(message)
            : new HyperException(message, overtaken);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << (attempt - 1)));
      store.check();
    }
  }

  private static List<Long> committedLoads(Store store) {
    return Load.all(store.tx()).stream()
        .filter(
            load ->
                load.state() == Load.State.COMMITTED
                    && load.source().space().equals(store.mapping().space()))
        .map(Load::id)
        .toList();
  }
}
