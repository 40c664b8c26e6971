package hyper.procedures.store;

import hyper.core.HyperException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.DeadlockDetectedException;

/**
 * Runs batches in inner transactions. Neo4j does not know that the caller waits for them, so it
 * would see no deadlock if a batch waited for one of the caller's locks. Each batch therefore has a
 * thread of its own, and once they are slow the caller queues for Hyper's lock, which each of them
 * holds or wants. That is a wait that Neo4j knows, can terminate, and checks for deadlock.
 */
final class BatchRunner<T> implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 200;

  /** Neo4j cannot terminate a batch that is committing. One that waits for no lock ends by then. */
  private static final int LAST_COMMIT_MILLIS = 1000;

  private final Transaction caller;
  private final Runnable checkpoint;
  private final Map<FutureTask<T>, Writer> running = new HashMap<>();
  private final BlockingQueue<FutureTask<T>> ended = new LinkedBlockingQueue<>();

  private record Writer(Transaction inner, Thread thread) {}

  BatchRunner(Transaction caller, Runnable checkpoint) {
    this.caller = caller;
    this.checkpoint = checkpoint;
  }

  /**
   * Starts work, after which the transaction commits and closes. The work must first take Hyper's
   * lock, and use no other transaction.
   */
  void start(Transaction inner, Function<Transaction, T> work) {
    FutureTask<T> batch =
        new FutureTask<>(
            () -> {
              try (inner) {
                T result = work.apply(inner);
                inner.commit();
                return result;
              }
            }) {
          @Override
          protected void done() {
            ended.add(this);
          }
        };
    Thread thread = new Thread(batch, "hyper-writer");
    running.put(batch, new Writer(inner, thread));
    thread.start();
  }

  /** Waits for one of the batches to end. */
  Ended<T> awaitAny() {
    try {
      while (true) {
        FutureTask<T> batch = ended.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        if (batch != null) {
          return new Ended<>(Objects.requireNonNull(running.remove(batch)).inner(), batch);
        }
        checkpoint.run();
        awaitWriters(caller);
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** A batch that has ended, with the transaction that it was started in. */
  record Ended<T>(Transaction inner, Future<T> batch) {
    /** Returns or throws what its work did. */
    T result() {
      try {
        return batch.get();
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
      } catch (InterruptedException e) {
        throw interrupted(e);
      }
    }
  }

  /** Stops the batches that still run. */
  @Override
  public void close() {
    running.keySet().removeIf(Future::isDone);
    running.values().forEach(writer -> writer.inner().terminate());
    try {
      for (Writer writer : running.values()) {
        writer.thread().join(LAST_COMMIT_MILLIS);
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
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

  private static HyperException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new HyperException("The call was interrupted: call again.", cause);
  }
}
