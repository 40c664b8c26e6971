package hyper.procedures.graph;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.DeadlockDetectedException;

/**
 * One call's access to the database. It reads in the caller's transaction and writes in small
 * transactions of its own. Those could neither see nor wait out what the caller has written, so
 * after a caller's write it writes in the caller's transaction too.
 */
public final class Store {
  /** Changes in one transaction: about 10 MB of transaction state. */
  public static final int BATCH = 5_000;

  private static final int ATTEMPTS = 5;
  private static final int CHECK_EVERY = 1024;
  private static final String SIZE =
      "MATCH (n) RETURN count(n) AS size UNION ALL MATCH ()-[r]->() RETURN count(r) AS size";

  private final GraphDatabaseService db;
  private final Transaction tx;
  private final Mapping mapping;
  private final Runnable checkpoint;
  private @Nullable Boolean callerHasWritten;
  private long ownWrites;

  /** Opens the store. The checkpoint throws once the caller's transaction is terminated. */
  public Store(GraphDatabaseService db, Transaction tx, Mapping mapping, Runnable checkpoint) {
    this.db = db;
    this.tx = tx;
    this.mapping = mapping;
    this.checkpoint = checkpoint;
    Root.checkFormat(tx);
  }

  public GraphDatabaseService db() {
    return db;
  }

  /** The caller's transaction. */
  public Transaction tx() {
    return tx;
  }

  public Mapping mapping() {
    return mapping;
  }

  /** The store as the work of {@link #write} sees it. It is for reading and direct changes. */
  public Store in(Transaction inner) {
    return inner == tx ? this : new Store(db, inner, mapping, () -> {});
  }

  /** Throws if the call has been terminated. */
  public void check() {
    checkpoint.run();
  }

  /** Visits and closes a scan, passing over what others delete, until the call is terminated. */
  public <T> void scan(ResourceIterator<T> items, Consumer<T> visitor) {
    try (items) {
      for (long seen = 0; items.hasNext(); seen++) {
        if (seen % CHECK_EVERY == 0) {
          check();
        }
        T item = items.next();
        Ids.unlessDeleted(() -> visitor.accept(item));
      }
    }
  }

  /** How often other calls have written. Ask in {@link #tx} or within {@link #write}. */
  public long othersWrites(Transaction seenFrom) {
    return Root.Counter.WRITES.read(seenFrom) - ownWrites;
  }

  /**
   * Does the work atomically under Hyper's lock, and again after a deadlock. It may run on another
   * thread, so it must use only the transaction that it is given.
   */
  public <T> T write(Function<Transaction, T> work) {
    check();
    ownWrites++;
    if (callerHasWritten()) {
      Root.lock(tx);
      return work.apply(tx);
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return Watchdog.commit(db.beginTx(), checkpoint, work);
      } catch (DeadlockDetectedException e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /** Writes each run of at most {@code size} items as {@link #write} does, and adds up results. */
  public <T> long writeAll(List<T> items, int size, Batch<T> batch) {
    long total = 0;
    for (int start = 0; start < items.size(); start += size) {
      List<T> part = items.subList(start, Math.min(items.size(), start + size));
      total += write(inner -> batch.write(inner, part));
    }
    return total;
  }

  /** Writes some items, and counts the changes. */
  @FunctionalInterface
  public interface Batch<T> {
    long write(Transaction tx, List<T> items);
  }

  /**
   * Whether the caller sees another graph than everyone else. The public API offers no more direct
   * test; a caller that only set properties passes unnoticed and is left to the {@link Watchdog}.
   */
  boolean callerHasWritten() {
    if (callerHasWritten == null) {
      try (Transaction other = db.beginTx()) {
        List<Object> before = size(other);
        List<Object> seen = size(tx);
        long writes = Root.Counter.WRITES.read(tx);
        callerHasWritten =
            writes > Root.Counter.WRITES.read(other)
                || (!seen.equals(before) && before.equals(size(other)));
      }
    }
    return callerHasWritten;
  }

  private static List<Object> size(Transaction tx) {
    try (Result result = tx.execute(SIZE)) {
      return result.columnAs("size").stream().toList();
    }
  }
}
