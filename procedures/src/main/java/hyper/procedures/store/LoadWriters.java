package hyper.procedures.store;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import org.neo4j.graphdb.ConstraintViolationException;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.DeadlockDetectedException;

/**
 * Writes the rows of a load on several threads, in transactions that share Hyper's lock. No reader
 * minds, since an open load does not count, and whatever commits or discards it waits for them.
 * After a write of the caller's they write in the caller's transaction, as {@link Store} does.
 */
public record LoadWriters(Store store, long load, int threads) {
  /** Beyond this the writers only wait for Neo4j's one transaction log. */
  private static final int MAX_THREADS = 16;

  /**
   * Writes some changes, given by their numbers, and counts what it likes. It may be run again, and
   * must lock a term before it reads what it will change.
   */
  public interface Work extends ToLongBiFunction<Transaction, int[]> {}

  /** Writes a pair's relationship, and says whether it is a new one. It may be run again. */
  public interface Linker {
    boolean link(int pair, Node start, Node end);
  }

  /** Makes changes that each have a node of their own, and adds up the counts. */
  public long changeNodes(int changes, Work work) {
    return change(changes, change -> change, change -> change, work);
  }

  /**
   * Links pairs of nodes, given their ids, and counts the new relationships. A pair is left out if
   * a user has deleted one of its nodes.
   */
  public long link(int pairs, IntToLongFunction from, IntToLongFunction to, Linker linker) {
    return change(
        pairs,
        from,
        to,
        (tx, part) -> {
          long created = 0;
          for (int pair : part) {
            Optional<Node> start = Ids.node(tx, from.applyAsLong(pair));
            Optional<Node> end = Ids.node(tx, to.applyAsLong(pair));
            if (start.isPresent() && end.isPresent() && linker.link(pair, start.get(), end.get())) {
              created++;
            }
          }
          return created;
        });
  }

  private long change(int changes, IntToLongFunction one, IntToLongFunction other, Work work) {
    if (!Uncommitted.isNone(store.tx())) {
      return store.write(checked(work, IntStream.range(0, changes).toArray()));
    }
    int writers = Math.min(threads, MAX_THREADS);
    Tiles tiles = new Tiles(changes, one, other, writers);
    Map<Transaction, Tiles.Batch> running = new HashMap<>();
    long total = 0;
    try (BatchRunner<Long> runner = new BatchRunner<>(store.tx(), store::check)) {
      while (true) {
        store.check();
        Optional<Tiles.Batch> next = running.size() < writers ? tiles.take() : Optional.empty();
        if (next.isPresent()) {
          Function<Transaction, Long> batch = checked(work, next.get().changes());
          Transaction inner = store.db().beginTx();
          running.put(inner, next.get());
          runner.start(inner, sharingLock(batch));
        } else if (running.isEmpty()) {
          return total;
        } else {
          BatchRunner.Ended<Long> ended = runner.awaitAny();
          Tiles.Batch batch = Objects.requireNonNull(running.remove(ended.inner()));
          total += resultOrAlone(ended, checked(work, batch.changes()));
          tiles.finish(batch);
        }
      }
    }
  }

  /**
   * Batches with no node in common can still meet on a relationship between their nodes, and those
   * of two loads can create the same term. The one that loses runs again with the lock to itself.
   */
  private long resultOrAlone(BatchRunner.Ended<Long> ended, Function<Transaction, Long> batch) {
    try {
      return ended.result();
    } catch (DeadlockDetectedException | ConstraintViolationException e) {
      return store.write(batch);
    }
  }

  private static Function<Transaction, Long> sharingLock(Function<Transaction, Long> batch) {
    return tx -> {
      Root.share(tx);
      return batch.apply(tx);
    };
  }

  private Function<Transaction, Long> checked(Work work, int[] changes) {
    return tx -> {
      if (load != Load.DIRECT) {
        Load.open(tx, load);
      }
      return work.applyAsLong(tx, changes);
    };
  }
}
