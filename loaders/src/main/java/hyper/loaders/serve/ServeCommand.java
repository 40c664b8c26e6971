package hyper.loaders.serve;

import hyper.core.HyperException;
import hyper.loaders.command.ProfileOption;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.loaders.database.Password;
import hyper.loaders.database.ServerLockFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code hyper serve}. */
@Command(
    name = "serve",
    description = "Run Neo4j with the plugin, Browser and the guide, for this machine only.")
public final class ServeCommand implements Runnable {
  private static final int LAST_PORT = 65_535;

  private final Console console;

  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--db",
      paramLabel = "DIR",
      description = "The folder of the database (default: ${DEFAULT-VALUE}).")
  private Path folder = Path.of(Home.DEFAULT_FOLDER);

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "Browser's port (default: ${DEFAULT-VALUE}).")
  private int http = 7474;

  @Option(
      names = "--bolt-port",
      paramLabel = "PORT",
      description = "The drivers' port (default: ${DEFAULT-VALUE}).")
  private int bolt = 7687;

  @Mixin private ProfileOption profile = new ProfileOption();

  public ServeCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    if (Math.min(http, bolt) < 1 || Math.max(http, bolt) > LAST_PORT || http == bolt) {
      throw new ParameterException(
          Objects.requireNonNull(spec).commandLine(),
          "--http-port and --bolt-port must be two different numbers from 1 to " + LAST_PORT);
    }
    Home home = new Home(folder);
    Ports ports = new Ports(http, bolt);
    ServerLockFile.address(home)
        .ifPresent(
            uri -> {
              throw new HyperException(
                  "'hyper serve' already runs on %s, at %s: use that one, or stop it first."
                      .formatted(folder, uri));
            });
    ports.requireFree();
    try (StopSignal stop = new StopSignal()) {
      serve(home, ports, stop);
      console.say("Stopped.");
    }
  }

  private void serve(Home home, Ports ports, StopSignal stop) {
    try (ServerLockFile lockFile = new ServerLockFile(home);
        Database database = Progress.during(console, "Starting Neo4j", () -> start(home, ports))) {
      database.query("CALL hyper.init()", Map.of());
      lockFile.publish(ports.boltUri());
      greet(database, home, ports);
      stop.await();
      console.say("Stopping...");
    }
  }

  /** The password is set behind closed ports, so Neo4j's well-known first one never works. */
  private Database start(Home home, Ports ports) {
    try (EmbeddedDatabase closed = EmbeddedDatabase.open(home)) {
      profile.name().ifPresent(name -> requireProfile(closed, name));
      closed.setPassword(new Password(home).obtain());
    }
    BrowserCopy browser = new BrowserCopy(home);
    try (browser) {
      return EmbeddedDatabase.open(home, ports.settings(profile.name()));
    }
  }

  private void requireProfile(Database database, String name) {
    if (!ProfileOption.stored(database).contains(name)) {
      throw new HyperException(
          "%s has no profile '%s': CALL hyper.profiles() lists them.".formatted(folder, name));
    }
  }

  private void greet(Database database, Home home, Ports ports) {
    console.out().println("Browser:   " + ports.browser());
    console.out().println("Bolt:      " + ports.boltUri());
    console.out().println("User:      neo4j");
    console.out().println("Password:  in " + new Password(home).file().toAbsolutePath());
    console.out().flush();
    if (profile.name().isPresent()) {
      console.say("In Browser, $profile names your graph: CALL hyper.review({profile: $profile})");
    } else if (ProfileOption.stored(database).isEmpty()
        && database.query("CALL hyper.source.list()", Map.of()).rows().isEmpty()) {
      console.say("Nothing is loaded yet. For a sample, run: hyper demo --db " + folder);
    }
    console.say("Other commands keep working on this database. Ctrl-C stops the server.");
  }
}
