package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * One load of one source. Each batch is written while the next is prepared. Nothing counts until
 * {@link #commit}, and closing without it takes all back.
 */
final class Upload implements AutoCloseable {
  private final Database database;
  private final Map<String, Long> load;
  private List<List<?>> batch = new ArrayList<>();
  private String procedure = "";
  private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
  private boolean committed;

  /** Begins a load. The configuration is that of {@code hyper.source.begin}. */
  Upload(Database database, String source, Map<String, ?> config) {
    this.database = database;
    long id =
        database
            .query(
                "CALL hyper.source.begin($source, $config) YIELD load RETURN load",
                Map.of("source", source, "config", config))
            .first()
            .integer("load");
    this.load = Map.of("load", id);
  }

  /** Adds a row for {@code hyper.load.NAME}. */
  void add(String name, List<?> row) {
    if (!name.equals(procedure)) {
      send();
      procedure = name;
    }
    batch.add(row);
  }

  /** Sends the batch if it has this many rows. The caller knows where a batch may end. */
  void sendAt(int rows) {
    if (batch.size() >= rows) {
      send();
    }
  }

  /** Makes the load count, and returns the row of its source. */
  Table commit() {
    send();
    await();
    committed = true;
    return database.query("CALL hyper.source.commit($load)", load);
  }

  private void send() {
    if (batch.isEmpty()) {
      return;
    }
    String call = "CALL hyper.load." + procedure + "($rows, $config)";
    Map<String, ?> parameters = Map.of("rows", batch, "config", load);
    batch = new ArrayList<>();
    await();
    writing =
        CompletableFuture.supplyAsync(
            () -> database.query(call, parameters),
            task -> new Thread(task, "hyper-upload").start());
  }

  private void await() {
    try {
      writing.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof HyperException fault ? fault : e;
    }
  }

  @Override
  public void close() {
    if (!committed) {
      writing.handle((result, fault) -> true).join();
      database.query("CALL hyper.source.abort($load)", load);
    }
  }
}
