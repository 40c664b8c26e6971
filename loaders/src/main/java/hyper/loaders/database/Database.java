package hyper.loaders.database;

import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * A Neo4j database with the plugin. Each statement commits by itself, and its values are the same
 * embedded and over Bolt: strings, longs, doubles, booleans, and lists and maps of those. What goes
 * wrong is a {@link hyper.core.HyperException}.
 */
public interface Database extends AutoCloseable {
  /** Runs a statement, and hands its rows over as they come. */
  void stream(String cypher, Map<String, ?> parameters, Rows rows);

  /** Runs a statement, and returns its whole result. */
  default Table query(String cypher, Map<String, ?> parameters) {
    Table table = new Table();
    stream(cypher, parameters, table);
    return table;
  }

  /**
   * A faster way to write the rows of an open load, if the database is embedded and otherwise
   * empty. Nothing else may write to the database until the rows are written.
   *
   * @param scratch a folder for temporary files
   */
  default Optional<BulkLoad> bulkLoad(long load, Path scratch, int threads) {
    return Optional.empty();
  }

  @Override
  void close();
}
