package hyper.benchmarks.spark;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.vectors.skipgram.Corpus;
import hyper.loaders.mining.DryRun;
import hyper.readers.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The command's reading, mining and adding up, in a JVM of its own and without its writing. */
public final class CommandAlone {
  private CommandAlone() {}

  /**
   * Takes a language, threads, a scratch folder, the text, and whether to segment it for vectors
   * too. Prints its rows and its seconds.
   */
  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Language language = Languages.of(arguments[0]);
    Path scratch = Path.of(arguments[2]);
    AtomicLong rows = new AtomicLong();
    try (Corpus corpus = new Corpus(language, scratch)) {
      new DryRun(language, Integer.parseInt(arguments[1]), scratch)
          .mine(
              Input.find(List.of(arguments[3]), System.in),
              Boolean.parseBoolean(arguments[4])
                  ? document -> corpus.add(document.text())
                  : document -> {},
              total -> rows.incrementAndGet());
    }
    System.out.print(rows + " " + (System.nanoTime() - start) / 1e9);
  }
}
