package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
import hyper.loaders.upload.Job;
import hyper.loaders.upload.Summary;
import hyper.readers.Encodings;
import hyper.readers.table.TableOptions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads files into the graph and prints a summary. */
abstract class FileCommand extends GraphCommand {
  static final String FILES = "Files, folders, or - for standard input; plain, gz, bz2, xz or zst.";

  @Option(
      names = "--lang",
      paramLabel = "L",
      order = 1,
      description = "en, ja or zh (default: that of --profile).")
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

  @Mixin private ProfileOption profile = new ProfileOption();
  @Mixin private FormatOption format = new FormatOption();

  FileCommand(Console console) {
    super(console);
  }

  final List<Source> sources(List<String> files) {
    requireLanguage();
    return Source.each(files, console.in());
  }

  /** Lets the language load its dictionary while the database starts. */
  final void loadDictionaryMeanwhile() {
    if (language != null) {
      Dictionaries.loadInBackground(List.of(language.code()));
    }
  }

  /** Opens the database and runs the steps. What they finished is printed even if one fails. */
  final void run(Consumer<Job> steps) {
    requireLanguage();
    Reading reading = reading();
    Summary summary = new Summary();
    try (Scratch scratch = new Scratch();
        Database database = profile.name().isEmpty() ? create() : initialized(open())) {
      steps.accept(
          new Job(
              database,
              language != null ? language : languageOfProfile(database),
              profile.name(),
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

  private void requireLanguage() {
    if (language == null && profile.name().isEmpty()) {
      throw wrongCall(
          "Say which language this is, with --lang ja or --lang zh, or give a --profile.");
    }
  }

  private Language languageOfProfile(Database database) {
    Table langs =
        database.query(
            "CALL hyper.lexicon({profile: $profile}) YIELD lang RETURN lang",
            Map.of("profile", profile.name().orElseThrow()));
    if (langs.rows().size() != 1) {
      throw wrongCall("The profile has several languages: choose one with --lang.");
    }
    return Languages.of(langs.first().text("lang"));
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
