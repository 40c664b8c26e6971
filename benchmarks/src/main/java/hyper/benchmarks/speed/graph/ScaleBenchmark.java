package hyper.benchmarks.speed.graph;

import hyper.benchmarks.Benchmark;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The default extraction of a graph as large as Akiba and Sakai's, and of a tenth of it. */
@Command(
    name = "scale",
    description = "Extracts 1.3 million terms and a tenth of that. Run it with HYPER_HEAP=8g.")
public final class ScaleBenchmark extends Benchmark {
  private static final int TERMS = 1_300_000;
  private static final long EDGES = 15_000_000;
  private static final String EXTRACT = "CALL hyper.extract({concurrency: $threads})";

  /** A graph so many times smaller is extracted first, so that the tenth is not timed cold. */
  private static final int WARM_UP = 40;

  /** With --heap, the pause between two full collections is a millisecond for so many terms. */
  private static final int TERMS_A_MILLISECOND = 130;

  @Parameters(
      paramLabel = "FOLDER",
      description = "Where the graphs are made, unless they are there. They take 4 GB.")
  private Path folder = Path.of("");

  @Option(
      names = "--heap",
      description = "Find the most heap that is live, which spoils the times.")
  private boolean heap;

  @Override
  protected Table measure(Workers workers) {
    Table table =
        new Table(
            "terms",
            "edges",
            "created",
            "read s",
            "compute s",
            "write s",
            "µs an edge",
            "estimate MB",
            "live MB");
    try {
      measure(WARM_UP, workers, new Table());
      measure(10, workers, table);
      measure(1, workers, table);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return table;
  }

  private void measure(int divisor, Workers workers, Table table) throws IOException {
    int terms = TERMS / divisor;
    Path home = folder.resolve(terms + "-terms");
    boolean made = Files.exists(home);
    try (Server server = new Server(home)) {
      if (!made) {
        SyntheticGraph graph = SyntheticGraph.likeThePapers(terms);
        server.load(
            "evidence", SyntheticGraph.write(home.resolve("evidence.tsv"), graph::evidence));
        server.load(
            "similarity", SyntheticGraph.write(home.resolve("similarity.tsv"), graph::similarity));
      }
      long estimate = server.query("CALL hyper.extract.estimate()").first().integer("bytes");
      Table run = new Table();
      Runnable extract =
          () -> server.query(EXTRACT, Map.of("threads", workers.concurrency())).sendTo(run);
      long start = System.nanoTime();
      Long live = null;
      if (heap) {
        live = Meter.mostLive(extract, terms / TERMS_A_MILLISECOND) >> 20;
      } else {
        extract.run();
      }
      long edges = EDGES / divisor;
      double micros = (System.nanoTime() - start) / 1e3 / edges;
      Table.Row summary = run.first();
      table.add(
          summary.integer("terms"),
          edges,
          summary.integer("created"),
          summary.integer("readMillis") / 1e3,
          summary.integer("computeMillis") / 1e3,
          summary.integer("writeMillis") / 1e3,
          micros,
          estimate >> 20,
          live);
    }
  }
}
