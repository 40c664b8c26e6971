package hyper.loaders.database;

import java.util.List;

/** Takes the rows of a load in place of the load procedures, and writes them all at the end. */
public interface BulkLoad {
  /** Takes what would be a call of {@code hyper.load.PROCEDURE}, with terms or pairs of terms. */
  void add(String procedure, List<?> rows);

  /** Writes all the rows. The load is still open afterwards. */
  void write();
}
