package hyper.loaders.database;

import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import java.util.Map;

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

  @Override
  void close();
}
