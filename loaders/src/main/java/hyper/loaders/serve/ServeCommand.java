package hyper.loaders.serve;

import hyper.core.HyperException;
import hyper.loaders.command.ProfileOption;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.database.BoltDatabase;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.loaders.database.Password;
import hyper.loaders.database.ServerLockFile;
import hyper.loaders.serve.page.CurationPage;
import hyper.loaders.serve.page.PageServer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** {@code hyper serve}. */
@Command(
    name = "serve",
    description = "Run Neo4j with the curation page and Browser, for this machine only.")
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
      names = "--uri",
      paramLabel = "URI",
      description =
          "Serve only the page, for a Neo4j server with the plugin. Reads NEO4J_USERNAME,"
              + " NEO4J_PASSWORD and NEO4J_DATABASE.")
  private @Nullable String uri;

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "The port of the page and Browser (default: ${DEFAULT-VALUE}).")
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
    CommandLine command = Objects.requireNonNull(spec).commandLine();
    if (Math.min(http, bolt) < 1 || Math.max(http, bolt) > LAST_PORT || http == bolt) {
      throw new ParameterException(
          command,
          "--http-port and --bolt-port must be two different numbers from 1 to " + LAST_PORT);
    }
    ParseResult given = command.getParseResult();
    if (uri != null && (given.hasMatchedOption("--db") || given.hasMatchedOption("--bolt-port"))) {
      throw new ParameterException(
          command, "With --uri no database is started: leave out --db and --bolt-port.");
    }
    Ports ports = new Ports(http, bolt);
    if (uri == null) {
      serveDatabase(new Home(folder), ports);
    } else {
      servePage(uri, ports);
    }
  }

  /** The account of the environment only checks the server. Curators log in with their own. */
  private void servePage(String server, Ports ports) {
    ports.requireFreeHttp();
    try (Database database = BoltDatabase.open(server, console.environment())) {
      database.query("RETURN hyper.version()", Map.of());
      requireProfile(database, "The server");
    }
    String name = console.environment().getOrDefault("NEO4J_DATABASE", "");
    CurationPage page = CurationPage.open(server, name, profile.name());
    try (StopSignal stop = new StopSignal();
        page) {
      PageServer web = new PageServer(ports.httpAddress());
      try (web) {
        console.out().println("Page:      " + ports.page());
        console.out().flush();
        console.say("Log in with your account on " + server + ". Ctrl-C stops the page.");
        stop.await();
      }
      console.say("Stopped.");
    }
  }

  private void serveDatabase(Home home, Ports ports) {
    ServerLockFile.address(home)
        .ifPresent(
            address -> {
              throw new HyperException(
                  "'hyper serve' already runs on %s, at %s: use that one, or stop it first."
                      .formatted(folder, address));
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
      CurationPage page = CurationPage.open(ports.boltUri(), "", profile.name());
      try (page) {
        greet(database, home, ports);
        stop.await();
      }
      console.say("Stopping...");
    }
  }

  /** The password is set behind closed ports, so Neo4j's well-known first one never works. */
  private Database start(Home home, Ports ports) {
    try (EmbeddedDatabase closed = EmbeddedDatabase.open(home)) {
      requireProfile(closed, folder.toString());
      closed.setPassword(new Password(home).obtain());
    }
    BrowserCopy browser = new BrowserCopy(home);
    try (browser) {
      return EmbeddedDatabase.open(home, ports.settings(profile.name()));
    }
  }

  private void requireProfile(Database database, String place) {
    Optional<String> name = profile.name();
    if (name.isPresent() && !ProfileOption.stored(database).contains(name.get())) {
      throw new HyperException(
          "%s has no profile '%s': CALL hyper.profiles() lists them.".formatted(place, name.get()));
    }
  }

  private void greet(Database database, Home home, Ports ports) {
    console.out().println("Page:      " + ports.page());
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
