package hyper.procedures.graph;

import hyper.core.HyperException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Transaction;

/**
 * Ends an inner transaction that waits for a lock when its caller is terminated, or when it has
 * waited too long. Neo4j does not know that the caller waits for the inner transaction, so it sees
 * no deadlock when the lock is the caller's own.
 */
final class Watchdog {
  private static final int TICK_MILLIS = 100;
  private static final int TICKS_A_SECOND = 1000 / TICK_MILLIS;

  /** Hyper's own lock is rightly held for long by a large import in one transaction. */
  private static final int QUEUE_SECONDS = 300;

  /** A batch that waits for nothing takes well under a second. */
  private static final int BATCH_SECONDS = 30;

  private final CountDownLatch done = new CountDownLatch(1);
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
  private volatile boolean queued = true;
  private volatile @Nullable RuntimeException reason;

  private Watchdog() {}

  /** Takes Hyper's lock, does the work and commits it, under watch. */
  static <T> T commit(Transaction inner, Runnable checkpoint, Function<Transaction, T> work) {
    Watchdog watchdog = new Watchdog();
    new Thread(() -> watchdog.watch(inner, checkpoint), "hyper-watchdog").start();
    try {
      Root.lock(inner);
      watchdog.queued = false;
      T result = work.apply(inner);
      inner.commit();
      return result;
    } catch (RuntimeException e) {
      RuntimeException reason = watchdog.reason;
      throw reason == null ? e : reason;
    } finally {
      watchdog.done.countDown();
      watchdog.gone.join();
    }
  }

  private void watch(Transaction inner, Runnable checkpoint) {
    try {
      // Ticks are counted, not the clock read, so that a pause of the whole JVM counts as one.
      int queuedTicks = 0;
      int batchTicks = 0;
      while (!done.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        checkpoint.run();
        if (queued
            ? ++queuedTicks > QUEUE_SECONDS * TICKS_A_SECOND
            : ++batchTicks > BATCH_SECONDS * TICKS_A_SECOND) {
          throw new HyperException(
              "Hyper gave up waiting for a lock that this or another open transaction holds:"
                  + " commit that transaction, then call again.");
        }
      }
    } catch (RuntimeException e) {
      reason = e;
      inner.terminate();
    } catch (InterruptedException e) {
      inner.terminate();
    } finally {
      gone.complete(true);
    }
  }
}
