package hyper.loaders.upload;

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
public final class Upload implements AutoCloseable {
  private final Database database;
  private final Map<String, Long> load;
  private final Map<String, Object> rowConfig;
  private List<List<?>> batch = new ArrayList<>();
  private String procedure = "";
  private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
  private boolean committed;

  /**
   * Begins a load.
   *
   * @param notes on the input, to recognise it by
   * @param replaces the other sources that its commit drops
   */
  public Upload(
      Job job,
      String source,
      LoadKind kind,
      Fingerprint fingerprint,
      boolean append,
      List<String> notes,
      List<String> replaces) {
    this.database = job.database();
    Map<String, ?> settings =
        Map.of(
            "kind",
            kind.toString(),
            "append",
            append,
            "fingerprint",
            fingerprint.toString(),
            "contents",
            notes,
            "replaces",
            replaces);
    long id =
        database
            .query(
                "CALL hyper.source.begin($source, $config) YIELD load RETURN load",
                Map.of("source", source, "config", job.config(settings)))
            .first()
            .integer("load");
    this.load = Map.of("load", id);
    this.rowConfig = job.config(load);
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
  public Table commit() {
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
    Map<String, ?> parameters = Map.of("rows", batch, "config", rowConfig);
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
