package hyper.loaders.mining;

import hyper.core.findings.Finding;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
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
    reader(files).mine(UserLexicon.NONE, listener).drain(() -> {}, totals, tooRare -> {});
  }

  /** Only reads, and shows each document to a listener, on any thread. */
  public void read(List<Input> files, Consumer<Document> listener) {
    reader(files).scan(listener);
  }

  private SourceReader reader(List<Input> files) {
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    Console console = new Console(InputStream.nullInputStream(), silence, silence, Map.of(), 0);
    Reading reading = new Reading(Reading.DEFAULTS.encoding(), Long.MAX_VALUE, threads);
    return new SourceReader(
        Source.named("text", files), language, reading, console, scratch, new Tally());
  }
}
