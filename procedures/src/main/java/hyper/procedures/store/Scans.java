package hyper.procedures.store;

import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * Scans on several threads. Listing ids is cheap and reading records is not, so the threads take
 * blocks of ids from one list, and each reads its blocks in a transaction of its own.
 */
public final class Scans {
  /** Beyond this, the threads wait for the list and for the receiver. */
  private static final int MAX_THREADS = 8;

  private static final int BLOCK = 1024;

  private final Store store;
  private final int threads;

  /**
   * Only the caller's transaction sees what it has written, and a user's graph is read through a
   * directory that belongs to that transaction. Both are scanned on the calling thread.
   */
  public Scans(Store store, int concurrency) {
    this.store = store;
    boolean shareable = store.mapping().user().isEmpty() && Uncommitted.isNone(store.tx());
    threads = shareable ? Math.min(concurrency, MAX_THREADS) : 1;
  }

  /** Makes a value of an entity, or null to pass over it. The value must not hold the entity. */
  public interface Reader<E, T> {
    @Nullable T read(E entity);
  }

  /** Reads on any thread, and hands the values over one at a time, in no set order. */
  public <T> void nodes(Label label, Reader<Node, T> reader, Consumer<T> receiver) {
    scan(new Scan<>(store.tx().findNodes(label), Ids::node, reader, receiver));
  }

  /** The same for relationships. */
  public <T> void relationships(
      RelationshipType type, Reader<Relationship, T> reader, Consumer<T> receiver) {
    scan(new Scan<>(store.tx().findRelationships(type), Ids::relationship, reader, receiver));
  }

  private void scan(Scan<?, ?> scan) {
    List<Transaction> own = new ArrayList<>();
    try {
      while (threads > 1 && own.size() < threads) {
        own.add(store.db().beginTx());
      }
      Workers.of(threads).forEach(threads, i -> scan.run(own.isEmpty() ? store.tx() : own.get(i)));
    } finally {
      own.forEach(Transaction::close);
      scan.listed.close();
    }
  }

  private interface Finder<E> {
    Optional<E> find(Transaction tx, long id);
  }

  private final class Scan<E extends Entity, T> {
    private final Thread caller = Thread.currentThread();
    private final Object receiving = new Object();
    private final ResourceIterator<E> listed;
    private final Finder<E> finder;
    private final Reader<E, T> reader;
    private final Consumer<T> receiver;
    private volatile boolean failed;

    Scan(ResourceIterator<E> listed, Finder<E> finder, Reader<E, T> reader, Consumer<T> receiver) {
      this.listed = listed;
      this.finder = finder;
      this.reader = reader;
      this.receiver = receiver;
    }

    void run(Transaction tx) {
      long[] ids = new long[BLOCK];
      List<T> values = new ArrayList<>();
      try {
        for (int count = take(ids); count > 0; count = take(ids)) {
          for (int i = 0; i < count; i++) {
            long id = ids[i];
            Ids.unlessDeleted(() -> finder.find(tx, id).map(reader::read).ifPresent(values::add));
          }
          synchronized (receiving) {
            values.forEach(receiver);
          }
          values.clear();
        }
      } catch (RuntimeException | Error e) {
        failed = true;
        throw e;
      }
    }

    /** Fills the block with the next ids, and counts them. */
    private synchronized int take(long[] ids) {
      if (Thread.currentThread().equals(caller)) {
        store.check();
      }
      int count = 0;
      while (!failed && count < ids.length && listed.hasNext()) {
        ids[count++] = Ids.of(listed.next());
      }
      return count;
    }
  }
}
