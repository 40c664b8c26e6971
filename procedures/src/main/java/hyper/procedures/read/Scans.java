package hyper.procedures.read;

import hyper.core.work.Workers;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Uncommitted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * Scans on several threads. Listing ids is cheap and reading records is not, so each thread lists
 * all ids in a transaction of its own, and reads the blocks that it comes to first.
 */
public final class Scans {
  /** Beyond this, listing the ids once more costs as much as a thread saves. */
  private static final int MAX_THREADS = 8;

  private static final int BLOCK_BITS = 10;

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
    scan(tx -> tx.findNodes(label), reader, receiver);
  }

  /** The same for relationships. */
  public <T> void relationships(
      RelationshipType type, Reader<Relationship, T> reader, Consumer<T> receiver) {
    scan(tx -> tx.findRelationships(type), reader, receiver);
  }

  private <E extends Entity, T> void scan(
      Function<Transaction, ResourceIterator<E>> find, Reader<E, T> reader, Consumer<T> receiver) {
    Scan<E, T> scan = new Scan<>(reader, receiver);
    List<Transaction> own = new ArrayList<>();
    try {
      while (threads > 1 && own.size() < threads) {
        own.add(store.db().beginTx());
      }
      Workers.of(threads)
          .forEach(threads, i -> scan.run(i, find.apply(own.isEmpty() ? store.tx() : own.get(i))));
    } finally {
      own.forEach(Transaction::close);
    }
  }

  private final class Scan<E extends Entity, T> {
    private final Thread caller = Thread.currentThread();
    private final Map<Long, Integer> owners = new ConcurrentHashMap<>();
    private final Reader<E, T> reader;
    private final Consumer<T> receiver;
    private volatile boolean failed;

    Scan(Reader<E, T> reader, Consumer<T> receiver) {
      this.reader = reader;
      this.receiver = receiver;
    }

    void run(int thread, ResourceIterator<E> entities) {
      List<T> values = new ArrayList<>();
      long block = -1;
      boolean mine = false;
      try (entities) {
        while (!failed && entities.hasNext()) {
          E entity = entities.next();
          if (Ids.of(entity) >>> BLOCK_BITS != block) {
            handOver(values);
            block = Ids.of(entity) >>> BLOCK_BITS;
            mine = owners.computeIfAbsent(block, unclaimed -> thread) == thread;
          }
          if (mine) {
            Ids.unlessDeleted(() -> read(entity, values));
          }
        }
        handOver(values);
      } catch (RuntimeException | Error e) {
        failed = true;
        throw e;
      }
    }

    private void read(E entity, List<T> values) {
      T value = reader.read(entity);
      if (value != null) {
        values.add(value);
      }
    }

    private void handOver(List<T> values) {
      if (Thread.currentThread().equals(caller)) {
        store.check();
      }
      if (!values.isEmpty()) {
        synchronized (this) {
          values.forEach(receiver);
        }
        values.clear();
      }
    }
  }
}
