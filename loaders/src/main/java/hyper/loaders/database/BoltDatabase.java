package hyper.loaders.database;

import hyper.core.HyperException;
import hyper.loaders.console.Rows;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Path;
import org.neo4j.driver.types.Relationship;

/** A Neo4j server, reached with the account that the NEO4J_* variables name. */
public final class BoltDatabase implements Database {
  private static final int CONNECT_SECONDS = 10;
  private static final int FETCH_SIZE = 10_000;
  private static final PlainValues VALUES = new PlainValues(BoltDatabase::opened);

  private final URI uri;
  private final Driver driver;
  private final SessionConfig sessions;

  private BoltDatabase(URI uri, Driver driver, String name) {
    this.uri = uri;
    this.driver = driver;
    // With shared bookmarks, each statement sees the earlier ones on any member of a cluster.
    SessionConfig.Builder builder =
        SessionConfig.builder().withBookmarkManager(driver.executableQueryBookmarkManager());
    this.sessions = (name.isEmpty() ? builder : builder.withDatabase(name)).build();
  }

  public static Database open(String address, Map<String, String> environment) {
    String password = environment.getOrDefault("NEO4J_PASSWORD", "");
    AuthToken account =
        password.isEmpty()
            ? AuthTokens.none()
            : AuthTokens.basic(environment.getOrDefault("NEO4J_USERNAME", "neo4j"), password);
    Config config =
        Config.builder()
            .withLogging(Logging.none())
            .withTelemetryDisabled(true)
            .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .withFetchSize(FETCH_SIZE)
            .build();
    if (address.contains("@")) {
      throw new HyperException(
          "The URI must not hold an account: set NEO4J_USERNAME and NEO4J_PASSWORD instead.");
    }
    try {
      URI uri = new URI(address);
      return new BoltDatabase(
          uri,
          GraphDatabase.driver(uri, account, config),
          environment.getOrDefault("NEO4J_DATABASE", ""));
    } catch (URISyntaxException | IllegalArgumentException e) {
      // The address is not repeated, since a mistyped one may hold a password.
      throw new HyperException("That is no Bolt URI: write it like bolt://localhost:7687.");
    }
  }

  @Override
  public void stream(String cypher, Map<String, ?> parameters, Rows rows) {
    try (Session session = driver.session(sessions)) {
      Result result = session.run(cypher, new HashMap<String, Object>(parameters));
      // Waits for the first row, so that a statement that fails at once prints no header.
      boolean more = result.hasNext();
      rows.columns(result.keys());
      for (; more; more = result.hasNext()) {
        rows.row(VALUES.list(result.next().values().stream().map(Value::asObject).toList()));
      }
    } catch (Neo4jException e) {
      throw explained(e);
    }
    rows.end();
  }

  private HyperException explained(Neo4jException e) {
    String server = "Neo4j at " + uri.getScheme() + "://" + uri.getAuthority();
    if (e instanceof ServiceUnavailableException || e instanceof SessionExpiredException) {
      return new HyperException(
          "Cannot reach "
              + server
              + ": check that it is running and that this is its Bolt address.",
          e);
    }
    if (e instanceof AuthenticationException) {
      return new HyperException(
          server + " refused the login: check NEO4J_USERNAME and NEO4J_PASSWORD.", e);
    }
    if ("Neo.ClientError.Database.DatabaseNotFound".equals(e.code())) {
      return new HyperException(
          server
              + " has no database '"
              + sessions.database().orElse("")
              + "': check NEO4J_DATABASE.",
          e);
    }
    if (lacksPlugin(e)) {
      return new HyperException(
          server
              + " lacks the Hyper plugin: copy its jar into the server's plugins folder and restart it.",
          e);
    }
    return Refusal.of(e.getMessage(), e);
  }

  /** Whether this fault says that the user or the password is wrong. */
  public static boolean refusedLogin(HyperException fault) {
    return fault.getCause() instanceof AuthenticationException;
  }

  private boolean lacksPlugin(Neo4jException e) {
    String message = String.valueOf(e.getMessage());
    boolean unknown =
        message.contains("no procedure with the name `hyper.")
            || message.contains("Unknown function 'hyper.");
    return unknown
        && query("SHOW PROCEDURES YIELD name WHERE name = 'hyper.init'", Map.of()).rows().isEmpty();
  }

  private static Object opened(Object value) {
    if (value instanceof Node node) {
      List<String> labels = new ArrayList<>();
      node.labels().forEach(labels::add);
      return PlainValues.node(labels, node.asMap());
    }
    if (value instanceof Relationship relationship) {
      return PlainValues.relationship(relationship.type(), relationship.asMap());
    }
    if (value instanceof Path path) {
      List<Object> steps = new ArrayList<>(List.of(path.start()));
      path.forEach(step -> steps.addAll(List.of(step.relationship(), step.end())));
      return steps;
    }
    return value;
  }

  @Override
  public void close() {
    driver.close();
  }
}
