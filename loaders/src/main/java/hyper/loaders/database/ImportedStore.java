package hyper.loaders.database;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.FileUtils;
import org.neo4j.batchimport.api.Configuration;
import org.neo4j.batchimport.api.IndexConfig;
import org.neo4j.batchimport.api.Monitor;
import org.neo4j.batchimport.api.input.Collector;
import org.neo4j.batchimport.api.input.Input;
import org.neo4j.configuration.Config;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.internal.batchimport.DefaultAdditionalIds;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.io.fs.FileSystemAbstraction;
import org.neo4j.io.layout.DatabaseLayout;
import org.neo4j.io.layout.Neo4jLayout;
import org.neo4j.io.pagecache.context.CursorContextFactory;
import org.neo4j.io.pagecache.tracing.PageCacheTracer;
import org.neo4j.kernel.impl.index.schema.IndexImporterFactoryImpl;
import org.neo4j.kernel.impl.scheduler.JobSchedulerFactory;
import org.neo4j.kernel.impl.transaction.log.files.TransactionLogInitializer;
import org.neo4j.logging.internal.NullLogService;
import org.neo4j.memory.EmptyMemoryTracker;
import org.neo4j.scheduler.JobScheduler;
import org.neo4j.storageengine.api.StorageEngineFactory;

/**
 * A store that Neo4j's importer builds beside a database, and that then takes its place. The change
 * is decided by one rename, so a command that is killed leaves one of the two whole.
 *
 * @param home the folder of the database
 */
record ImportedStore(Path home) {
  private static final String NAME = GraphDatabaseSettings.DEFAULT_DATABASE_NAME;

  /** Builds it. The database may be open meanwhile. */
  void build(Input input, int threads) throws IOException {
    Config config =
        Config.newBuilder()
            .set(GraphDatabaseSettings.neo4j_home, folder())
            .set(GraphDatabaseSettings.preallocate_logical_logs, false)
            .set(GraphDatabaseSettings.preallocate_store_files, false)
            .build();
    try (FileSystemAbstraction files = new DefaultFileSystemAbstraction();
        JobScheduler jobs = JobSchedulerFactory.createInitialisedScheduler()) {
      StorageEngineFactory.defaultStorageEngine()
          .batchImporter(
              layout(folder()),
              files,
              PageCacheTracer.NULL,
              new Limits(threads),
              NullLogService.getInstance(),
              new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8),
              false,
              DefaultAdditionalIds.EMPTY,
              config,
              Monitor.NO_MONITOR,
              jobs,
              Collector.STRICT,
              TransactionLogInitializer.getLogFilesInitializer(),
              new IndexImporterFactoryImpl(),
              EmptyMemoryTracker.INSTANCE,
              CursorContextFactory.NULL_CONTEXT_FACTORY)
          .doImport(input);
    }
  }

  private record Limits(int maxNumberOfWorkerThreads) implements Configuration {
    /** The two indexes that every new database has. */
    @Override
    public IndexConfig indexConfig() {
      return IndexConfig.create().withLabelIndex().withRelationshipTypeIndex();
    }
  }

  /** Decides that it replaces the database, which must be closed. {@link #settle} does the rest. */
  void adopt() throws IOException {
    Files.move(layout(home).databaseDirectory(), oldStore(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Puts an adopted store in place, and deletes any other. The database must be closed. */
  void settle() throws IOException {
    DatabaseLayout database = layout(home);
    DatabaseLayout imported = layout(folder());
    if (Files.exists(oldStore()) && !Files.exists(database.databaseDirectory())) {
      if (Files.exists(imported.getTransactionLogsDirectory())) {
        FileUtils.deleteDirectory(database.getTransactionLogsDirectory().toFile());
        Files.move(imported.getTransactionLogsDirectory(), database.getTransactionLogsDirectory());
      }
      Files.move(imported.databaseDirectory(), database.databaseDirectory());
    }
    FileUtils.deleteDirectory(folder().toFile());
  }

  private Path folder() {
    return home.toAbsolutePath().normalize().resolve("data").resolve("importing");
  }

  private Path oldStore() {
    return folder().resolve("replaced");
  }

  private static DatabaseLayout layout(Path home) {
    return Neo4jLayout.of(home.toAbsolutePath().normalize()).databaseLayout(NAME);
  }
}
