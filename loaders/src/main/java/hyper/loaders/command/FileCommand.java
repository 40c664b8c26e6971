package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.load.Job;
import hyper.loaders.load.Reading;
import hyper.loaders.load.Source;
import hyper.loaders.load.Summary;
import hyper.readers.Encodings;
import hyper.readers.table.TableOptions;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads files into the graph and prints a summary. */
abstract class FileCommand extends GraphCommand {
  static final String FILES = "Files, folders, or - for standard input; plain, gz, bz2, xz or zst.";

  @Option(names = "--lang", paramLabel = "L", required = true, order = 1, description = "ja or zh.")
  private @Nullable Language language;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 60,
      description = "The files' encoding, such as GBK or Shift_JIS (default: UTF-8).")
  private String encoding = Reading.DEFAULTS.encoding();

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 61,
      description = "For a trial: take only the first N documents or rows of each FILE.")
  private long limit = Reading.DEFAULTS.limit();

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 62,
      description = "Threads that read, mine and train (default: one a core).")
  private int threads = Reading.DEFAULTS.threads();

  @Mixin private FormatOption format = new FormatOption();

  FileCommand(Console console) {
    super(console);
  }

  final List<Source> sources(List<String> files) {
    return Source.each(files, console.in());
  }

  /** Lets the language load its dictionary while the database starts. */
  final void loadDictionaryMeanwhile() {
    Dictionaries.loadInBackground(List.of(Objects.requireNonNull(language).code()));
  }

  /** Opens the database and runs the steps. What they finished is printed even if one fails. */
  final void run(Consumer<Job> steps) {
    Reading reading = reading();
    Summary summary = new Summary();
    try (Scratch scratch = new Scratch();
        Database database = create()) {
      steps.accept(
          new Job(
              database,
              Objects.requireNonNull(language),
              reading,
              console,
              scratch.folder(),
              summary));
    } finally {
      if (!summary.table().rows().isEmpty()) {
        summary.table().sendTo(format.printer(console));
        console.out().flush();
      }
    }
  }

  TableOptions tableOptions() {
    return TableOptions.DEFAULTS;
  }

  private Reading reading() {
    if (limit < 1 || threads < 1 || threads > 1024) {
      throw wrongCall(limit < 1 ? "--limit must be 1 or more." : "--threads must be 1 to 1024.");
    }
    try {
      Encodings.of(encoding);
      return new Reading(encoding, limit, threads, tableOptions());
    } catch (HyperException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
    }
  }
}
