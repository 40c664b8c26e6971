package hyper.benchmarks.spark;

import hyper.benchmarks.speed.Child;
import hyper.core.HyperException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A finished run of the job, in Spark's local mode. */
record Submitted(Child child) {
  /** For the job and for what it is compared with. */
  static final List<String> JVM = List.of("-Xmx4g", "-XX:+UseParallelGC");

  static Submitted run(int cores, List<String> arguments) throws IOException {
    Path jar = Child.ROOT.resolve("spark/target/hyper-spark.jar");
    if (!Files.exists(jar)) {
      throw new HyperException(
          "Build the job first: mvn -Pslow -pl spark/home,spark -am package -DskipTests.");
    }
    List<String> command = new ArrayList<>();
    command.add(Child.ROOT.resolve("spark/home/spark-submit").toString());
    command.addAll(List.of("--master", "local[" + cores + "]", jar.toString()));
    command.addAll(arguments);
    return new Submitted(Child.run(command, Map.of("JAVA_OPTS", String.join(" ", JVM))));
  }

  /** The sum of the summary's rows whose action and subject match. */
  long count(String action, String subjectRegex) {
    return child
        .output()
        .lines()
        .map(row -> row.split("\t", -1))
        .filter(cells -> cells[0].equals(action) && cells[1].matches(subjectRegex))
        .mapToLong(cells -> Long.parseLong(cells[2]))
        .sum();
  }

  /** From when Spark is up until the manifest is written. */
  double seconds() {
    return count("took", "milliseconds") / 1e3;
  }
}
