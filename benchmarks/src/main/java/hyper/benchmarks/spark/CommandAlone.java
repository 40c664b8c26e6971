package hyper.benchmarks.spark;

import hyper.core.text.Language;
import hyper.loaders.load.DryRun;
import hyper.readers.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The command's reading, mining and adding up, in a JVM of its own and without its writing. */
public final class CommandAlone {
  private CommandAlone() {}

  /** Takes a language, threads, a scratch folder and the text. Prints its rows and its seconds. */
  public static void main(String[] arguments) {
    long start = System.nanoTime();
    AtomicLong rows = new AtomicLong();
    new DryRun(Language.of(arguments[0]), Integer.parseInt(arguments[1]), Path.of(arguments[2]))
        .mine(
            Input.find(List.of(arguments[3]), System.in),
            document -> {},
            total -> rows.incrementAndGet());
    System.out.print(rows + " " + (System.nanoTime() - start) / 1e9);
  }
}
