package hyper.procedures.graph;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.ResourceIterator;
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

  private final GraphDatabaseService db;
  private final Transaction tx;
  private final Mapping mapping;
  private final Runnable checkpoint;
  private final LongConsumer reservation;
  private long ownWrites;
  private AtomicReference<@Nullable Directory> directory = new AtomicReference<>();
  private boolean checked = true;

  /** A store that accounts for no memory. */
  public Store(GraphDatabaseService db, Transaction tx, Mapping mapping, Runnable checkpoint) {
    this(db, tx, mapping, checkpoint, bytes -> {});
  }

  /**
   * Opens the store. The checkpoint throws once the call must stop, and the reservation if it
   * cannot have so many bytes.
   */
  public Store(
      GraphDatabaseService db,
      Transaction tx,
      Mapping mapping,
      Runnable checkpoint,
      LongConsumer reservation) {
    this.db = db;
    this.tx = tx;
    this.mapping = mapping;
    this.checkpoint = checkpoint;
    this.reservation = reservation;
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
    return new Store(db, tx, other, checkpoint, reservation);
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

  /** Throws if the call has been terminated, or the heap is full. */
  public void check() {
    checkpoint.run();
  }

  /** Reserves the heap that the next step will allocate, or refuses the call with that amount. */
  public void reserve(long bytes) {
    reservation.accept(bytes);
  }

  /** Visits and closes a scan, passing over what others delete, until the call is terminated. */
  public <T> void scan(ResourceIterator<T> items, Consumer<T> visitor) {
    scanWhile(() -> true, items, visitor);
  }

  /** The same, for as long as more is wanted. */
  public <T> void scanWhile(
      BooleanSupplier wanted, ResourceIterator<T> items, Consumer<T> visitor) {
    try (items) {
      for (long seen = 0; wanted.getAsBoolean() && items.hasNext(); seen++) {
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
    if (!Uncommitted.isNone(tx)) {
      Root.lock(tx);
      return work.apply(tx);
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return new Watchdog(tx, checkpoint).commit(db.beginTx(), work);
      } catch (DeadlockDetectedException e) {
        if (attempt == ATTEMPTS) {
          throw new Stalled();
        }
      }
    }
  }

  /** Waits for whoever is writing, which may be the last batch of a call that was stopped. */
  public void awaitWriters() {
    Watchdog.awaitWriters(tx);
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
}
