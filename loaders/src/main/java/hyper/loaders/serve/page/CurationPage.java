package hyper.loaders.serve.page;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The graph that this process's page works on, and who is logged in to it. Neo4j makes the page's
 * resource classes itself and hands them nothing, so they find this through {@link #current}.
 */
public final class CurationPage implements AutoCloseable {
  /** The path below which the page lies. */
  public static final String PATH = "/hyper";

  private static final AtomicReference<@Nullable CurationPage> CURRENT = new AtomicReference<>();

  private final Logins logins;
  private final Optional<String> profile;

  private CurationPage(Logins logins, Optional<String> profile) {
    this.logins = logins;
    this.profile = profile;
  }

  /**
   * Lets curators log in, until closed.
   *
   * @param database the database's name, or the empty string for the server's default
   */
  public static CurationPage open(String boltUri, String database, Optional<String> profile) {
    CurationPage page = new CurationPage(new Logins(boltUri, database), profile);
    CURRENT.set(page);
    return page;
  }

  /** The page, unless the server is still starting or already stopping. */
  static Optional<CurationPage> current() {
    return Optional.ofNullable(CURRENT.get());
  }

  Logins logins() {
    return logins;
  }

  Optional<String> profile() {
    return profile;
  }

  @Override
  public void close() {
    CURRENT.set(null);
    logins.close();
  }
}
