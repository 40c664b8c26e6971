package hyper.loaders.database;

import hyper.procedures.ingest.FirstLoad;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Takes the rows of a load in place of the load procedures, and writes them all at the end. */
public final class BulkLoad {
  private final EmbeddedDatabase database;
  private final ImportInput rows;
  private final int threads;

  BulkLoad(EmbeddedDatabase database, FirstLoad load, Path scratch, int threads) {
    this.database = database;
    this.rows = new ImportInput(load, scratch);
    this.threads = threads;
  }

  /** Takes what would be a call of {@code hyper.load.PROCEDURE}, with terms or pairs of terms. */
  public void add(String procedure, List<List<?>> batch) {
    rows.add(procedure, batch);
  }

  /** Writes all the rows. The load is still open afterwards. */
  public void write() {
    database.replaceStore(store -> store.build(rows.input(), threads));
    // The importer makes neither constraints nor indexes of properties.
    database.query("CALL hyper.init()", Map.of());
  }
}
