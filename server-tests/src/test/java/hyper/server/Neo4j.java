package hyper.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/**
 * The oldest and the newest server that the plugin supports, each with the Java that it runs on.
 */
enum Neo4j {
  OLDEST(
      "5.26",
      List.of("../procedures/target/server.classpath", "../procedures/target/jackson.classpath"),
      System.getProperty("java.home"),
      List.of("5")),
  NEWEST(
      "2026.08",
      List.of("target/newest.classpath"),
      System.getenv("HYPER_JAVA_25"),
      List.of("5", "25"),
      "server.fleet_discovery.enabled=false",
      "dbms.fleet_manager.enabled=false");

  final String version;
  final List<String> cyphers;
  final List<String> settings;
  private final List<String> classPathFiles;
  private final String javaHome;

  Neo4j(
      String version,
      List<String> classPathFiles,
      String javaHome,
      List<String> cyphers,
      String... settings) {
    this.version = version;
    this.classPathFiles = classPathFiles;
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
    StringJoiner jars = new StringJoiner(File.pathSeparator);
    for (String file : classPathFiles) {
      if (!Files.exists(Path.of(file))) {
        throw new IllegalStateException(
            file + " is missing: run mvn -f server-tests/newest validate, then mvn -Pslow verify.");
      }
      jars.add(Files.readString(Path.of(file)).strip());
    }
    return jars.toString();
  }
}
