package hyper.benchmarks.spark;

import hyper.benchmarks.Benchmark;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.readers.Input;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Parameters;

/** A benchmark with a row for each language's standard corpus. */
abstract class OnCorpora extends Benchmark {
  @Parameters(paramLabel = "L", description = "Languages (default: all).")
  private List<String> langs = new ArrayList<>();

  final List<String> faults = new ArrayList<>();

  abstract Table columns();

  /** Works in an empty folder, which is deleted afterwards. */
  abstract void addRow(Language language, List<Input> corpus, Path scratch, int cores, Table table)
      throws IOException;

  @Override
  protected final Table measure(Workers workers) {
    Table table = columns();
    for (String lang : langs.isEmpty() ? List.of("ja", "zh") : langs) {
      Language language = Languages.of(lang);
      try {
        Path scratch = Files.createTempDirectory("hyper-spark");
        try {
          addRow(
              language,
              DataFolder.fromEnvironment().corpus(language),
              scratch,
              workers.concurrency(),
              table);
        } finally {
          FileUtils.deleteDirectory(scratch);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return table;
  }

  @Override
  protected final List<String> faults() {
    return faults;
  }
}
