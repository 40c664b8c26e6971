package hyper.benchmarks.spark;

import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.console.Rows;
import hyper.loaders.database.Database;
import hyper.loaders.load.DryRun;
import hyper.loaders.load.Job;
import hyper.loaders.load.Reading;
import hyper.loaders.load.Source;
import hyper.loaders.load.Summary;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The command's reading, mining and adding up, in a JVM of its own and without its writing. */
public final class CommandAlone implements Database {
  private CommandAlone() {}

  /** Takes a language, threads, a scratch folder and the text. Prints its rows and its seconds. */
  public static void main(String[] arguments) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    long start = System.nanoTime();
    Job job =
        new Job(
            new CommandAlone(),
            Language.of(arguments[0]),
            new Reading("UTF-8", Long.MAX_VALUE, Integer.parseInt(arguments[1])),
            new Console(System.in, nowhere, nowhere, Map.of(), 0),
            Path.of(arguments[2]),
            new Summary());
    long rows = new DryRun(job).rows(Source.each(List.of(arguments[3]), System.in).get(0));
    System.out.print(rows + " " + (System.nanoTime() - start) / 1e9);
  }

  @Override
  public void stream(String cypher, Map<String, ?> parameters, Rows rows) {
    throw new UnsupportedOperationException(cypher);
  }

  @Override
  public void close() {}
}
