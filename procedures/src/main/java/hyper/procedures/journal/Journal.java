package hyper.procedures.journal;

import hyper.procedures.store.Ids;
import hyper.procedures.store.LockConflict;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.neo4j.graphdb.Transaction;

/** The runs on one language of one mapping. Old ones are forgotten, so its size is bounded. */
public record Journal(Store store, String lang) {
  private static final int MAX_RUNS = 30;

  /** Some five million changes. */
  private static final long MAX_BYTES = 64L << 20;

  /** A page holds up to {@link Store#BATCH} changes. */
  private static final int PAGE_BATCH = 50;

  /** The runs that are kept, oldest first. */
  public List<Run> runs() {
    return Run.all(store.tx()).stream()
        .filter(run -> run.space().equals(store.mapping().space()) && run.lang().equals(lang))
        .toList();
  }

  /** The run that a rollback would take back. */
  public Optional<Run> latestStanding() {
    return runs().stream().filter(Run::stands).reduce((earlier, later) -> later);
  }

  /** Gives a job a new run's id, and records how it ends. */
  public <T> T record(String procedure, LongFunction<T> job) {
    long id =
        store.write(
            tx -> {
              running(tx).forEach(dead -> dead.become(Run.State.INTERRUPTED));
              return Run.create(tx, store.mapping(), lang, procedure).id();
            });
    RunningJob.identify(store, id);
    T result;
    try {
      result = job.apply(id);
    } catch (LockConflict e) {
      // Recording the failure would only meet the same lock.
      throw e;
    } catch (RuntimeException e) {
      try {
        end(
            id,
            e instanceof Guard.Stop ? Run.State.STOPPED : Run.State.FAILED,
            String.valueOf(e.getMessage()));
      } catch (RuntimeException terminated) {
        e.addSuppressed(terminated);
      }
      throw e;
    }
    end(id, Run.State.DONE, "");
    return result;
  }

  /**
   * Records that the runs which a crash ended are over. Only a server that takes writes can tell.
   */
  public static void closeInterrupted(Store store) {
    if (!running(store.tx()).isEmpty() && RunningJob.current(store).isEmpty()) {
      store.change(
          tx -> {
            if (RunningJob.current(store.in(tx)).isEmpty()) {
              running(tx).forEach(dead -> dead.become(Run.State.INTERRUPTED));
            }
          });
    }
  }

  private static List<Run> running(Transaction tx) {
    return Run.all(tx).stream().filter(run -> run.state() == Run.State.RUNNING).toList();
  }

  /** Deletes runs, and counts the nodes that held them. */
  public long forget(List<Run> runs) {
    // A run goes before its pages, so that none is ever seen with a part of its journal.
    long deleted =
        store.deleteNodes(runs.stream().map(run -> Ids.of(run.node())).toList(), Store.BATCH);
    return deleted + store.deleteNodes(Run.strayPages(store.tx()), PAGE_BATCH);
  }

  private void end(long id, Run.State state, String message) {
    store.change(tx -> Run.of(tx, id).end(state, message));
    forget(surplus());
  }

  /** The oldest runs beyond the limits, but never the one that a rollback needs. */
  private List<Run> surplus() {
    List<Run> runs = runs();
    int first = runs.size();
    long bytes = 0;
    while (first > 0 && runs.size() - first < MAX_RUNS) {
      bytes += runs.get(first - 1).bytes();
      if (bytes > MAX_BYTES) {
        break;
      }
      first--;
    }
    List<Run> surplus = new ArrayList<>(runs.subList(0, first));
    latestStanding().ifPresent(surplus::remove);
    return surplus;
  }
}
