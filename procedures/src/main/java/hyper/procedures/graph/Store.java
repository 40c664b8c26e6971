package hyper.procedures.graph;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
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
  private AtomicReference<@Nullable Directory> directory = new AtomicReference<>();
  private boolean checked = true;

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
    if (inner.equals(tx)) {
      return this;
    }
    Store store = new Store(db, inner, mapping, () -> {});
    store.directory = directory;
    store.checked = checked;
    return store;
  }

  /** The same call's access under another mapping. */
  public Store under(Mapping other) {
    return new Store(db, tx, other, checkpoint);
  }

  /** The same, for work that must go on when labels or types of the mapping have disappeared. */
  public Store unchecked() {
    Store store = under(mapping);
    store.checked = false;
    return store;
  }

  /** The user's nodes, if the mapping is of a user's graph. They are read at the first request. */
  public Optional<Directory> directory() {
    if (directory.get() == null && mapping.user().isPresent()) {
      if (checked) {
        new Inventory(this, mapping.user().get()).check();
      }
      directory.set(new Directory(this, mapping.user().get()));
    }
    return Optional.ofNullable(directory.get());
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

  /** Deletes those of the relationships that are still there, and counts them. */
  public long deleteRelationships(List<Long> ids) {
    return writeAll(
        ids,
        BATCH,
        (inner, part) -> {
          List<Relationship> found =
              part.stream().flatMap(id -> Ids.relationship(inner, id).stream()).toList();
          found.forEach(Relationship::delete);
          return found.size();
        });
  }

  /** Deletes nodes with their relationships, so many in a transaction, and counts them. */
  public long deleteNodes(List<Long> ids, int size) {
    return writeAll(
        ids,
        size,
        (inner, part) -> {
          List<Node> found = part.stream().flatMap(id -> Ids.node(inner, id).stream()).toList();
          for (Node node : found) {
            try (ResourceIterable<Relationship> all = node.getRelationships()) {
              all.stream().toList().forEach(Relationship::delete);
            }
            node.delete();
          }
          return found.size();
        });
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
