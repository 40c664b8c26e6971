package hyper.loaders.load;

import hyper.core.findings.Finding;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.console.Rows;
import hyper.loaders.database.Database;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What loading text does before the database, for benchmarks to time.
 *
 * @param scratch a folder for temporary files
 */
public record DryRun(Language language, int threads, Path scratch) {
  /**
   * Reads, mines and adds up these files as one source.
   *
   * @param listener shown each document, on any thread
   * @param totals given what would be written, once all is read
   */
  public void mine(List<Input> files, Consumer<Document> listener, Consumer<Finding> totals) {
    gathering(files).mine(language, listener).drain(() -> {}, totals, tooRare -> {});
  }

  /** Only reads, and shows each document to a listener, on any thread. */
  public void read(List<Input> files, Consumer<Document> listener) {
    gathering(files).scan(listener);
  }

  private Gathering gathering(List<Input> files) {
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    Console console = new Console(InputStream.nullInputStream(), silence, silence, Map.of(), 0);
    Reading reading = new Reading(Reading.DEFAULTS.encoding(), Long.MAX_VALUE, threads);
    Job job = new Job(new NoDatabase(), language, reading, console, scratch, new Summary());
    return new Gathering(job, Source.named("text", files), new Tally());
  }

  private static final class NoDatabase implements Database {
    @Override
    public void stream(String cypher, Map<String, ?> parameters, Rows rows) {
      throw new IllegalStateException("A dry run has no database.");
    }

    @Override
    public void close() {}
  }
}
