package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.database.BoltDatabase;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.loaders.database.ServerLockFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that works on a database. */
public abstract class GraphCommand implements Runnable {
  protected final Console console;

  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--db",
      paramLabel = "DIR",
      order = 100,
      description = "The folder of an embedded database (default: " + Home.DEFAULT_FOLDER + ").")
  private @Nullable Path folder;

  @Option(
      names = "--uri",
      paramLabel = "URI",
      order = 101,
      description =
          "A Neo4j server with the plugin (default: NEO4J_URI). Reads NEO4J_USERNAME,"
              + " NEO4J_PASSWORD and NEO4J_DATABASE.")
  private @Nullable String uri;

  protected GraphCommand(Console console) {
    this.console = console;
  }

  /** Opens a database that must be there already. */
  protected final Database open() {
    return open(false);
  }

  /** Opens the database, creating an embedded one if need be, and prepares it for loading. */
  protected final Database create() {
    return initialized(open(true));
  }

  static Database initialized(Database database) {
    try {
      database.query("CALL hyper.init()", Map.of());
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  final boolean namesDatabase() {
    return folder != null || uri != null;
  }

  /** The fault of a wrong call, which ends the command with status 2. */
  protected final ParameterException wrongCall(String message) {
    return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
  }

  final Database open(boolean create) {
    if (folder != null && uri != null) {
      throw wrongCall("Give either --db or --uri, not both.");
    }
    String server = uri != null ? uri : console.environment().getOrDefault("NEO4J_URI", "");
    if (uri != null || (folder == null && !server.isEmpty())) {
      return BoltDatabase.open(server, console.environment());
    }
    Home home = new Home(folder == null ? Path.of(Home.DEFAULT_FOLDER) : folder);
    if (!create && !home.exists()) {
      throw new HyperException(
          "There is no database in "
              + home.folder()
              + ": check --db, or make one with 'hyper build' or 'hyper load'.");
    }
    return ServerLockFile.follow(home)
        .orElseGet(
            // That also migrates a graph of an earlier format, which no reading call could do.
            () ->
                Progress.during(
                    console, "Starting Neo4j", () -> initialized(EmbeddedDatabase.open(home))));
  }
}
