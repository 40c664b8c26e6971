package hyper.server;

import java.io.PrintStream;
import org.neo4j.server.CommunityBootstrapper;
import org.neo4j.server.NeoBootstrapper;

/**
 * The server process: Neo4j Community, started as its own entry point does, once for each home.
 * Community has one user database, so two homes are how two databases come to share a heap and the
 * plugin's classes, as they do in Enterprise.
 */
public final class Homes {
  static final String READY = "All homes are served.";

  private Homes() {}

  public static void main(String[] homes) {
    // Neo4j sends System.out to its log.
    PrintStream out = System.out;
    for (String home : homes) {
      String[] arguments = {
        "--home-dir=" + home, "--config-dir=" + home + "/conf", "--console-mode"
      };
      if (NeoBootstrapper.start(new CommunityBootstrapper(), arguments) != 0) {
        System.exit(1);
      }
    }
    out.println(READY);
  }
}
