package hyper.procedures.graph;

import hyper.core.HyperException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.neo4j.graphdb.Transaction;

/**
 * Runs an inner transaction on a thread of its own, so that the caller can give up on it. Neo4j
 * sees no deadlock when that transaction waits for one of the caller's locks, and cannot terminate
 * it once it is committing. When the caller fails, its locks are released and the thread ends.
 */
final class Watchdog {
  private static final int TICK_MILLIS = 100;
  private static final int TICKS_A_SECOND = 1000 / TICK_MILLIS;

  /** Hyper's own lock is rightly held for long by a large import in one transaction. */
  private static final int QUEUE_SECONDS = 300;

  /** A batch that waits for nothing takes well under a second. */
  private static final int BATCH_SECONDS = 30;

  private Watchdog() {}

  /** Takes Hyper's lock, does the work, commits and closes. The work uses no other transaction. */
  static <T> T commit(Transaction inner, Runnable checkpoint, Function<Transaction, T> work) {
    AtomicBoolean queued = new AtomicBoolean(true);
    FutureTask<T> batch =
        new FutureTask<>(
            () -> {
              try (inner) {
                Root.lock(inner);
                queued.set(false);
                T result = work.apply(inner);
                inner.commit();
                return result;
              }
            });
    new Thread(batch, "hyper-writer").start();
    try {
      return await(batch, queued, checkpoint);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HyperException("The call was interrupted: call again.", e);
    } finally {
      if (!batch.isDone()) {
        inner.terminate();
      }
    }
  }

  /** Counts ticks and reads no clock, so that a pause of the whole JVM counts as one. */
  private static <T> T await(FutureTask<T> batch, AtomicBoolean queued, Runnable checkpoint)
      throws ExecutionException, InterruptedException {
    int queuedTicks = 0;
    int batchTicks = 0;
    while (queuedTicks < QUEUE_SECONDS * TICKS_A_SECOND
        && batchTicks < BATCH_SECONDS * TICKS_A_SECOND) {
      try {
        return batch.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        checkpoint.run();
        if (queued.get()) {
          queuedTicks++;
        } else {
          batchTicks++;
        }
      }
    }
    throw new Stalled();
  }
}
