package hyper.benchmarks.speed;

import hyper.core.HyperException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A process that has ended, as GNU time saw it.
 *
 * @param cost its whole life, start-up included, and its peak resident memory
 * @param output what it printed
 */
public record Child(Cost cost, String output) {
  /** The checkout, which benchmarks/run names. */
  public static final Path ROOT = Path.of(System.getProperty("hyper.root", "."));

  public static Child run(List<String> command, Map<String, String> environment)
      throws IOException {
    Path report = Files.createTempFile("hyper-time", ".txt");
    try {
      List<String> timed = new ArrayList<>(List.of("time", "-f", "%e %M", "-o", report.toString()));
      timed.addAll(command);
      ProcessBuilder builder = new ProcessBuilder(timed).redirectError(Redirect.INHERIT);
      builder.environment().putAll(environment);
      Process process = builder.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new HyperException(command.get(0) + " failed: see its messages above.");
      }
      String[] fields = Files.readString(report).strip().split(" ", -1);
      return new Child(
          new Cost(Double.parseDouble(fields[0]), Long.parseLong(fields[1]) * 1024), output);
    } finally {
      Files.delete(report);
    }
  }

  /** Runs the hyper command, as a user does. */
  public static Child hyper(Map<String, String> environment, List<String> arguments)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(ROOT.resolve("hyper").toString()));
    command.addAll(arguments);
    return run(command, environment);
  }

  /** The command that runs a class of the benchmarks in a JVM of its own. */
  public static List<String> java(List<String> flags, Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-cp", System.getProperty("java.class.path")));
    command.add(main.getName());
    command.addAll(arguments);
    return command;
  }
}
