package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.core.HyperException;
import hyper.core.vectors.skipgram.SkipGram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the two sides of a race, each in a process of its own. */
final class Peers {
  private static final Path CONF = Child.ROOT.resolve("loaders/src/main/dist/conf");

  /** The flags that the hyper command runs with, and the Vector API that it loads. */
  static final List<String> COMMAND =
      List.of(
          "@" + CONF.resolve("jvm.options"),
          "@" + CONF.resolve("long.options"),
          "--add-modules=jdk.incubator.vector");

  private final Path python;

  /** Fails at once, before a race spends minutes on Hyper's side. */
  Peers() {
    String folder = System.getenv("HYPER_PEERS");
    if (folder == null) {
      throw new HyperException(
          "This race needs Python peers: run benchmarks/peers/install, and set HYPER_PEERS.");
    }
    python = Path.of(folder, "bin", "python");
  }

  Child python(String script, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(python.toString()));
    command.add(Child.ROOT.resolve("benchmarks/peers").resolve(script).toString());
    command.addAll(texts(arguments));
    return Child.run(command, Map.of());
  }

  /** Trains on lines of tokens, with settings whose epochs are a number. */
  Child gensim(Path tokens, Path vectors, SkipGram settings, int minCount, int threads)
      throws IOException {
    return python(
        "skip_gram.py",
        tokens,
        vectors,
        threads,
        settings.dimensions(),
        settings.window(),
        settings.epochs(),
        minCount,
        settings.subsampling(),
        settings.rate());
  }

  static Child java(List<String> flags, String heap, Class<?> main, Object... arguments)
      throws IOException {
    List<String> all = Stream.concat(flags.stream(), Stream.of("-Xmx" + heap)).toList();
    return Child.run(Child.java(all, main, texts(arguments)), Map.of());
  }

  /** The seconds that a side gives on its first line, which leave out its start and its input. */
  static Cost reported(Child side) {
    return new Cost(Double.parseDouble(line(side, 0)), side.cost().peakBytes());
  }

  static String line(Child side, int index) {
    return side.output().lines().toList().get(index);
  }

  static double secondsSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  private static List<String> texts(Object... arguments) {
    return Stream.of(arguments).map(String::valueOf).toList();
  }
}
