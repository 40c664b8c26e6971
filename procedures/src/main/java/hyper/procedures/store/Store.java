package hyper.procedures.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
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
    return inner.equals(tx) ? this : new Store(db, inner, mapping, () -> {});
  }

  /** The same call's access under another mapping. */
  public Store under(Mapping other) {
    return new Store(db, tx, other, checkpoint, reservation);
  }

  /** Throws if the call has been terminated. */
  public void check() {
    checkpoint.run();
  }

  /** Reserves the heap that the next step will allocate, or refuses the call with that amount. */
  public void reserve(long bytes) {
    reservation.accept(bytes);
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

  /** The ids of those entities of a scan that pass a test. */
  public <T extends Entity> List<Long> ids(ResourceIterator<T> entities, Predicate<T> wanted) {
    List<Long> ids = new ArrayList<>();
    scan(
        entities,
        entity -> {
          if (wanted.test(entity)) {
            ids.add(Ids.of(entity));
          }
        });
    return ids;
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
      try (BatchRunner<T> runner = new BatchRunner<>(tx, checkpoint)) {
        runner.start(
            db.beginTx(),
            inner -> {
              Root.lock(inner);
              return work.apply(inner);
            });
        return runner.awaitAny().result();

      } catch (DeadlockDetectedException e) {
        if (attempt == ATTEMPTS) {
          throw new LockConflict();
        }
      }
    }
  }

  /** As {@link #write}, for work without a result. */
  public void change(Consumer<Transaction> work) {
    write(
        inner -> {
          work.accept(inner);
          return true;
        });
  }

  /** Changes those of the nodes that are still there, so many in a transaction. */
  public long changeNodes(List<Long> ids, int size, BiConsumer<Transaction, Node> work) {
    return changeEach(ids, size, Ids::node, work);
  }

  /** The same for relationships. */
  public long changeRelationships(List<Long> ids, Consumer<Relationship> work) {
    return changeEach(ids, BATCH, Ids::relationship, (inner, found) -> work.accept(found));
  }

  private <E> long changeEach(
      List<Long> ids,
      int size,
      BiFunction<Transaction, Long, Optional<E>> finder,
      BiConsumer<Transaction, E> work) {
    return writeAll(
        ids,
        size,
        (inner, part) -> {
          long changed = 0;
          for (long id : part) {
            Optional<E> found = finder.apply(inner, id);
            found.ifPresent(entity -> work.accept(inner, entity));
            changed += found.isPresent() ? 1 : 0;
          }
          return changed;
        });
  }

  /** Waits for whoever is writing, which may be the last batch of a call that was stopped. */
  public void awaitWriters() {
    BatchRunner.awaitWriters(tx);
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
    return changeEach(ids, BATCH, Ids::relationship, Ids::delete);
  }

  /** Deletes nodes with their relationships, so many in a transaction, and counts them. */
  public long deleteNodes(List<Long> ids, int size) {
    return changeNodes(
        ids,
        size,
        (inner, node) -> {
          node.getRelationships().stream().toList().forEach(Relationship::delete);
          node.delete();
        });
  }

  /** Writes some items, and counts the changes. */
  @FunctionalInterface
  public interface Batch<T> {
    long write(Transaction tx, List<T> items);
  }
}
