package hyper.benchmarks.speed.text;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.speed.Child;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One {@code hyper build} of a generated export, with a heap of 8 GB. */
@Command(name = "wikipedia", description = "A whole build from a generated export of Wikipedia.")
public final class WikipediaBenchmark extends Benchmark {
  @Parameters(
      paramLabel = "FOLDER",
      description = "Keeps the export, for later runs, and the graph.")
  private Path folder = Path.of("");

  @Option(names = "--megabytes", description = "The size of the XML (default: 4500).")
  private long megabytes = 4500;

  @Override
  protected Table measure(Workers workers) {
    try {
      Path export = folder.resolve("export-" + megabytes);
      if (!Files.exists(export)) {
        Path sample = DataFolder.fromEnvironment().folder().resolve("ja/jawiki-sample.xml.bz2");
        Path unfinished = Files.createTempDirectory(Files.createDirectories(folder), "export");
        new MadeExport(sample).write(unfinished, megabytes * 1_000_000);
        Files.move(unfinished, export);
      }
      Path graph = folder.resolve("graph-" + megabytes);
      FileUtils.deleteDirectory(graph.toFile());
      Child build =
          Child.hyper(
              Map.of("HYPER_HEAP", "8g"),
              List.of(
                  "build",
                  "--lang=ja",
                  "--db=" + graph,
                  "--threads=" + workers.concurrency(),
                  export.toString()));
      System.err.print(build.output());
      Table table = new Table("XML MB", "bz2 MB", "seconds", "peak MB", "graph MB");
      table.add(
          megabytes,
          FileUtils.sizeOf(export.toFile()) / 1_000_000,
          Math.round(build.cost().seconds()),
          build.cost().peakBytes() / 1_000_000,
          FileUtils.sizeOf(graph.toFile()) / 1_000_000);
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
