package hyper.loaders.serve.page;

import hyper.core.HyperException;
import hyper.loaders.database.BoltDatabase;
import hyper.loaders.database.Database;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The curators who are logged in, each known by a random token. Each has a connection under their
 * own Neo4j account, so Neo4j checks the password and decides what they may do.
 */
final class Logins implements AutoCloseable {
  private static final int MAX_LOGINS = 64;
  private static final int TOKEN_BYTES = 32;

  private final String boltUri;
  private final String databaseName;
  private final SecureRandom random = new SecureRandom();

  /** In the order of their last use. */
  private final Map<String, Database> byToken = new LinkedHashMap<>(MAX_LOGINS, 1, true);

  Logins(String boltUri, String databaseName) {
    this.boltUri = boltUri;
    this.databaseName = databaseName;
  }

  /** A new token, unless Neo4j refuses the account. */
  Optional<String> logIn(String user, String password) {
    Database database =
        BoltDatabase.open(
            boltUri,
            Map.of(
                "NEO4J_USERNAME", user,
                "NEO4J_PASSWORD", password,
                "NEO4J_DATABASE", databaseName));
    try {
      database.query("RETURN hyper.version()", Map.of());
    } catch (HyperException e) {
      database.close();
      if (BoltDatabase.refusedLogin(e)) {
        return Optional.empty();
      }
      throw e;
    }
    return Optional.of(keep(database));
  }

  /** Past the limit, the login that has been idle longest ends. */
  private synchronized String keep(Database database) {
    if (byToken.size() == MAX_LOGINS) {
      logOut(byToken.keySet().iterator().next());
    }
    byte[] bytes = new byte[TOKEN_BYTES];
    random.nextBytes(bytes);
    String token = HexFormat.of().formatHex(bytes);
    byToken.put(token, database);
    return token;
  }

  synchronized Optional<Database> connection(String token) {
    return Optional.ofNullable(byToken.get(token));
  }

  synchronized void logOut(String token) {
    Optional.ofNullable(byToken.remove(token)).ifPresent(Database::close);
  }

  @Override
  public synchronized void close() {
    byToken.values().forEach(Database::close);
    byToken.clear();
  }
}
