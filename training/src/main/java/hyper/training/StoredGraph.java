package hyper.training;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.text.Language;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.Overlay;
import java.nio.file.Path;
import java.util.EnumSet;
import org.neo4j.graphdb.Transaction;

/**
 * Reads an embedded database as an extraction does, so that many experiments can share it. This is
 * the only class of training and of the benchmarks that uses the plugin's classes; all others use
 * Cypher.
 */
public final class StoredGraph {
  private StoredGraph() {}

  /** Opens a database that must exist. */
  public static EmbeddedDatabase open(Path folder) {
    Home home = new Home(folder);
    if (!home.exists()) {
      throw new HyperException("There is no database in " + folder + ": build it with 'hyper'.");
    }
    return EmbeddedDatabase.open(home);
  }

  public static ArrayGraph read(Path folder, Language language) {
    try (EmbeddedDatabase database = open(folder)) {
      return read(database, language);
    }
  }

  public static ArrayGraph read(EmbeddedDatabase database, Language language) {
    try (Transaction tx = database.graph().beginTx()) {
      Store store = new Store(database.graph(), tx, Mapping.DEFAULT, () -> {});
      return GraphReader.read(
              store,
              language.code(),
              EnumSet.allOf(GraphReader.Part.class),
              Overlay.NONE,
              Runtime.getRuntime().availableProcessors())
          .graph();
    }
  }
}
