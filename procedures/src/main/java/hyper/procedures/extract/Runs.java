package hyper.procedures.extract;

import hyper.core.HyperException;
import hyper.procedures.graph.Root;
import hyper.procedures.graph.Store;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Lets one job at a time write a database's results and models. Only the server that takes writes
 * can run one, so the record is kept in its memory, where no crash can leave it behind.
 */
public final class Runs {
  private static final Map<String, String> RUNNING = new ConcurrentHashMap<>();

  private Runs() {}

  public static <T> T alone(Store store, String procedure, Supplier<T> job) {
    String database = Root.identity(store.tx());
    String other = RUNNING.putIfAbsent(database, procedure);
    if (other != null) {
      throw new HyperException(
          other
              + " is already running on this database: wait for it, or find it with SHOW"
              + " TRANSACTIONS and terminate it.");
    }
    try {
      return job.get();
    } finally {
      RUNNING.remove(database);
    }
  }
}
