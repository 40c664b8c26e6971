package hyper.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The oldest and the newest server that the plugin supports, each with the Java that it runs on.
 */
enum Neo4j {
  OLDEST(
      "5.26",
      "../procedures/target/server.classpath",
      System.getProperty("java.home"),
      List.of("5")),
  NEWEST(
      "2026.08",
      "target/newest.classpath",
      System.getenv("HYPER_JAVA_25"),
      List.of("5", "25"),
      "server.fleet_discovery.enabled=false",
      "dbms.fleet_manager.enabled=false");

  final String version;
  final List<String> cyphers;
  final List<String> settings;
  private final Path jars;
  private final String javaHome;

  Neo4j(String version, String jars, String javaHome, List<String> cyphers, String... settings) {
    this.version = version;
    this.jars = Path.of(jars);
    this.javaHome = javaHome;
    this.cyphers = cyphers;
    this.settings = List.of(settings);
  }

  /** The test is reported as skipped if that Java has not been named. */
  String tool(String name) {
    assumeTrue(javaHome != null, "Set HYPER_JAVA_25 to the home of a JDK 25.");
    return Path.of(javaHome, "bin", name).toString();
  }

  String classPath() throws IOException {
    if (!Files.exists(jars)) {
      throw new IllegalStateException(
          jars + " is missing: run mvn -f server-tests/newest validate, then mvn -Pslow verify.");
    }
    return Files.readString(jars).strip();
  }
}
