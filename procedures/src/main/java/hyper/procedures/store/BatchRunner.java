package hyper.procedures.store;

import hyper.core.HyperException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.DeadlockDetectedException;

/**
 * Runs a batch in an inner transaction. Neo4j does not know that the caller waits for it, so it
 * would see no deadlock if the batch waited for one of the caller's locks. The batch therefore has
 * a thread of its own, and once it is slow the caller queues for Hyper's lock, which the batch
 * holds or wants. That is a wait that Neo4j knows, can terminate, and checks for deadlock.
 */
record BatchRunner(Transaction caller, Runnable checkpoint) {
  private static final int PATIENCE_MILLIS = 200;

  /** Neo4j cannot terminate a batch that is committing. One that waits for no lock ends by then. */
  private static final int LAST_COMMIT_MILLIS = 1000;

  /** Takes Hyper's lock, does the work, commits and closes. The work uses no other transaction. */
  <T> T commit(Transaction inner, Function<Transaction, T> work) {
    FutureTask<T> batch =
        new FutureTask<>(
            () -> {
              try (inner) {
                Root.lock(inner);
                T result = work.apply(inner);
                inner.commit();
                return result;
              }
            });
    Thread writer = new Thread(batch, "hyper-writer");
    writer.start();
    try {
      try {
        return await(batch);
      } finally {
        if (!batch.isDone()) {
          inner.terminate();
        }
        writer.join(LAST_COMMIT_MILLIS);
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HyperException("The call was interrupted: call again.", e);
    }
  }

  private <T> T await(FutureTask<T> batch) throws ExecutionException, InterruptedException {
    while (true) {
      try {
        return batch.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException slow) {
        checkpoint.run();
        awaitWriters(caller);
      }
    }
  }

  /** Waits until no other transaction holds Hyper's lock. */
  static void awaitWriters(Transaction caller) {
    try {
      Root.hold(caller).release();
    } catch (DeadlockDetectedException e) {
      throw new LockConflict();
    }
  }
}
