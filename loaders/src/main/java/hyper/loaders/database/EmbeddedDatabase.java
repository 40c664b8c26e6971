package hyper.loaders.database;

import hyper.core.HyperException;
import hyper.loaders.console.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilderImplementation;
import org.neo4j.exceptions.KernelException;
import org.neo4j.graphdb.ConstraintViolationException;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.QueryExecutionException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.TransactionFailureException;
import org.neo4j.graphdb.TransientFailureException;
import org.neo4j.kernel.api.procedure.GlobalProcedures;
import org.neo4j.kernel.internal.GraphDatabaseAPI;

/** Neo4j inside this process, with the plugin. No port is open unless settings open one. */
public final class EmbeddedDatabase implements Database {
  private static final long LOG_FILE_BYTES = 16L << 20;
  private static final PlainValues VALUES = new PlainValues(EmbeddedDatabase::opened);

  private final DatabaseManagementService service;
  private final GraphDatabaseService graph;
  private final DiskWatch disk;

  private EmbeddedDatabase(DatabaseManagementService service, DiskWatch disk) {
    this.disk = disk;
    this.service = service;
    this.graph = service.database(GraphDatabaseSettings.DEFAULT_DATABASE_NAME);
  }

  /** Starts the database in this home, creating it if there is none. */
  public static EmbeddedDatabase open(Home home) {
    return open(home, Map.of());
  }

  /** Starts it with more settings, written as in neo4j.conf. */
  public static EmbeddedDatabase open(Home home, Map<String, String> settings) {
    home.prepare();
    DiskWatch disk = new DiskWatch(home);
    EmbeddedDatabase database = new EmbeddedDatabase(disk.await(() -> start(home, settings)), disk);
    try {
      if (!database.graph.isAvailable()) {
        throw unopened(home, new IllegalStateException("The store is unavailable."));
      }
      database.registerPlugin();
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** The database itself, for benchmarks that look below the procedures. */
  public GraphDatabaseService graph() {
    return graph;
  }

  /** Gives the account {@code neo4j} this password, whatever it had. */
  public void setPassword(String password) {
    try {
      service
          .database(GraphDatabaseSettings.SYSTEM_DATABASE_NAME)
          .executeTransactionally(
              "CREATE OR REPLACE USER neo4j SET PASSWORD $password CHANGE NOT REQUIRED",
              Map.of("password", password));
    } catch (QueryExecutionException e) {
      throw Refusal.of(e.getMessage(), e);
    }
  }

  private static DatabaseManagementService start(Home home, Map<String, String> settings) {
    try {
      return configured(home).setConfigRaw(settings).build();
    } catch (RuntimeException e) {
      throw unopened(home, e);
    }
  }

  private static DatabaseManagementServiceBuilderImplementation configured(Home home) {
    return new DatabaseManagementServiceBuilderImplementation(
            home.folder().toAbsolutePath().normalize())
        .setConfig(GraphDatabaseSettings.udc_enabled, false)
        .setConfig(GraphDatabaseSettings.pagecache_memory, Runtime.getRuntime().maxMemory() / 2)
        // Left alone, logs and reserved space would be many times the size of the graph.
        .setConfig(GraphDatabaseSettings.keep_logical_logs, "keep_none")
        .setConfig(GraphDatabaseSettings.logical_log_rotation_threshold, LOG_FILE_BYTES)
        .setConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
        .setConfig(GraphDatabaseSettings.preallocate_store_files, false)
        .setConfig(GraphDatabaseInternalSettings.dump_diagnostics, false);
  }

  private static HyperException unopened(Home home, RuntimeException cause) {
    return new HyperException(
        "Neo4j could not open the database in " + home.folder() + ": see " + home.log() + ".",
        cause);
  }

  /** The plugin is looked up by name, so that the command can reach it through Cypher only. */
  private void registerPlugin() {
    GlobalProcedures procedures =
        ((GraphDatabaseAPI) graph)
            .getDependencyResolver()
            .resolveDependency(GlobalProcedures.class);
    try {
      Supplier<?> plugin =
          Class.forName("hyper.procedures.Plugin")
              .asSubclass(Supplier.class)
              .getConstructor()
              .newInstance();
      for (Object type : (List<?>) plugin.get()) {
        procedures.registerProcedure((Class<?>) type);
        procedures.registerFunction((Class<?>) type);
      }
    } catch (ReflectiveOperationException | KernelException e) {
      throw new IllegalStateException("The plugin could not be registered: " + e, e);
    }
  }

  @Override
  public void stream(String cypher, Map<String, ?> parameters, Rows rows) {
    try {
      graph.executeTransactionally(cypher, new HashMap<>(parameters), result -> send(result, rows));
    } catch (QueryExecutionException
        | TransactionFailureException
        | ConstraintViolationException
        | TransientFailureException e) {
      disk.explain(e);
      throw Refusal.of(e.getMessage(), e);
    } catch (RuntimeException e) {
      disk.explain(e);
      throw e;
    }
    rows.end();
  }

  private static Rows send(Result result, Rows rows) {
    List<String> columns = result.columns();
    rows.columns(columns);
    while (result.hasNext()) {
      Map<String, Object> row = result.next();
      rows.row(VALUES.list(columns.stream().map(row::get).toList()));
    }
    return rows;
  }

  private static Object opened(Object value) {
    if (value instanceof Node node) {
      List<String> labels = new ArrayList<>();
      node.getLabels().forEach(label -> labels.add(label.name()));
      return PlainValues.node(labels, node.getAllProperties());
    }
    if (value instanceof Relationship relationship) {
      return PlainValues.relationship(
          relationship.getType().name(), relationship.getAllProperties());
    }
    return value;
  }

  @Override
  public void close() {
    disk.await(
        () -> {
          service.shutdown();
          return service;
        });
  }
}
