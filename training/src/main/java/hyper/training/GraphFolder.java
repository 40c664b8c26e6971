package hyper.training;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.GraphReader;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Store;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.neo4j.graphdb.Transaction;

/**
 * Reads an embedded database as an extraction does, so that many experiments can share it. This is
 * the only class of training and of the benchmarks that uses the plugin's classes; all others use
 * Cypher.
 */
public final class GraphFolder {
  private GraphFolder() {}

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
    database.query("CALL hyper.init()", Map.of());
    try (Transaction tx = database.graph().beginTx()) {
      Store store = new Store(database.graph(), tx, Mapping.DEFAULT, () -> {});
      Set<GraphReader.Part> parts = EnumSet.complementOf(EnumSet.of(GraphReader.Part.RESULTS));
      Workers workers = Workers.of(Runtime.getRuntime().availableProcessors());
      return GraphReader.read(TermIndex.of(store, language.code()), parts, workers).graph();
    }
  }
}
