package hyper.procedures.store;

import hyper.core.HyperException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lets one job at a time write a database's results and models. Only the server that takes writes
 * can run one, so the record is kept in its memory, where no crash can leave it behind.
 */
public final class RunningJob {
  private static final Map<String, Progress> RUNNING = new ConcurrentHashMap<>();

  /**
   * How far the job has come.
   *
   * @param run its id, or 0 if it is no run
   * @param total the items of this step, or 0 if they are not counted
   */
  public record Progress(
      String procedure,
      ZonedDateTime startedAt,
      long run,
      String step,
      long done,
      long total,
      Store store) {}

  private RunningJob() {}

  public static <T> T alone(Store store, String procedure, Supplier<T> job) {
    String database = Root.identity(store.tx());
    Progress other =
        RUNNING.putIfAbsent(
            database,
            new Progress(procedure, ZonedDateTime.now(ZoneOffset.UTC), 0, "working", 0, 0, store));
    if (other != null) {
      throw new HyperException(
          other.procedure()
              + " is already running on this database: wait for it, or find it with SHOW"
              + " TRANSACTIONS and terminate it.");
    }
    try {
      store.awaitWriters();
      return job.get();
    } finally {
      RUNNING.remove(database);
    }
  }

  /** The job that is running on the store's database. */
  public static Optional<Progress> current(Store store) {
    return Optional.ofNullable(RUNNING.get(Root.identity(store.tx())));
  }

  /** Names the step that the store's job is at. A call that only reads has no job to report on. */
  public static void report(Store store, String step) {
    report(store, step, 0, 0);
  }

  /** Says how many of a step's items are done. */
  public static void report(Store store, String step, long done, long total) {
    update(
        store,
        job -> new Progress(job.procedure, job.startedAt, job.run, step, done, total, store));
  }

  public static void identify(Store store, long run) {
    update(store, job -> new Progress(job.procedure, job.startedAt, run, "reading", 0, 0, store));
  }

  private static void update(Store store, UnaryOperator<Progress> change) {
    RUNNING.forEach(
        (database, job) -> {
          if (job.store.equals(store)) {
            RUNNING.replace(database, job, change.apply(job));
          }
        });
  }
}
