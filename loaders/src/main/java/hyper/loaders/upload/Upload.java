package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.loaders.console.Table;
import hyper.loaders.database.BulkLoad;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * One load of one source. Each batch is written while the next is prepared. Nothing counts until
 * {@link #commit}, and closing without it takes all back.
 */
public final class Upload implements AutoCloseable {
  /** With fewer rows, starting the database again costs more than the bulk importer saves. */
  private static final long BULK_ROWS = 150_000;

  /** A batch ends early once its rows have this much text, as with long descriptions. */
  private static final long BATCH_CHARACTERS = 3_000_000;

  private final Job job;
  private final Database database;
  private final long id;
  private final Map<String, Object> rowConfig;
  private Optional<BulkLoad> bulk = Optional.empty();
  private List<List<?>> batch = new ArrayList<>();
  private long characters;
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
    this.job = job;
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
    id =
        database
            .query(
                "CALL hyper.source.begin($source, $config) YIELD load RETURN load",
                Map.of("source", source, "config", job.config(settings)))
            .first()
            .integer("load");
    this.rowConfig =
        job.config(
            kind.namesTerms()
                ? Map.of("load", id, "inTransactions", true, "concurrency", job.reading().threads())
                : Map.of("load", id));
  }

  /** Takes note, before the first row, of how many rows of terms or pairs will come. */
  void expect(long rows) {
    if (rows >= BULK_ROWS) {
      bulk = database.bulkLoad(id, job.scratch(), job.reading().threads());
    }
  }

  /** Adds a row for {@code hyper.load.NAME}. */
  void add(String name, List<?> row) {
    if (!name.equals(procedure)) {
      send();
      procedure = name;
    }
    batch.add(row);
    characters += characters(row);
  }

  private static long characters(@Nullable Object cell) {
    long sum = cell instanceof String text ? text.length() : 0;
    if (cell instanceof List<?> list) {
      for (Object part : list) {
        sum += characters(part);
      }
    }
    return sum;
  }

  /** Sends the batch if it has this many rows, or much text. The caller knows where it may end. */
  void sendAt(int rows) {
    if (batch.size() >= rows || characters > BATCH_CHARACTERS) {
      send();
    }
  }

  /** Makes the load count, and returns the row of its source. */
  public Table commit() {
    send();
    await();
    bulk.ifPresent(BulkLoad::write);
    committed = true;
    return database.query("CALL hyper.source.commit($load)", Map.of("load", id));
  }

  private void send() {
    if (batch.isEmpty()) {
      return;
    }
    String name = procedure;
    List<List<?>> rows = batch;
    batch = new ArrayList<>();
    characters = 0;
    await();
    writing =
        CompletableFuture.runAsync(
            () -> write(name, rows), task -> new Thread(task, "hyper-upload").start());
  }

  private void write(String name, List<List<?>> rows) {
    bulk.ifPresentOrElse(
        importer -> importer.add(name, rows),
        () ->
            database.query(
                "CALL hyper.load." + name + "($rows, $config)",
                Map.of("rows", rows, "config", rowConfig)));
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
      database.query("CALL hyper.source.abort($load)", Map.of("load", id));
    }
  }
}
