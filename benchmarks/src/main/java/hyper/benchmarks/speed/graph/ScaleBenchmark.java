package hyper.benchmarks.speed.graph;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.speed.Cost;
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
  private static final int HEAP_SAMPLES = 10;

  @Parameters(paramLabel = "FOLDER", description = "Where the graphs are made. They take 4 GB.")
  private Path folder = Path.of("");

  @Option(names = "--heap", description = "Also find the most heap that is live, in a second run.")
  private boolean heap;

  @Override
  protected Table measure(Workers workers) {
    Table table =
        new Table(
            "terms",
            "edges",
            "load seconds",
            "written",
            "seconds",
            "read",
            "compute",
            "write",
            "µs an edge",
            "estimate MB",
            "live MB");
    try {
      measure(100, workers, new Table());
      measure(10, workers, table);
      measure(1, workers, table);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return table;
  }

  private void measure(int divisor, Workers workers, Table table) throws IOException {
    Path home = folder.resolve(TERMS / divisor + "-terms");
    try (Server server = new Server(home)) {
      double loading = load(server, home, divisor);
      Table.Row estimate = server.query("CALL hyper.extract.estimate()").first();
      Map<String, Object> threads = Map.of("threads", workers.concurrency());
      Table run = new Table();
      Cost cost =
          Meter.of(
              () ->
                  server.query("CALL hyper.extract({concurrency: $threads})", threads).sendTo(run));
      Table.Row summary = run.first();

      String again = "CALL hyper.extract({concurrency: $threads})";
      long pause = (long) (1000 * cost.seconds() / HEAP_SAMPLES);
      long edges = EDGES / divisor;
      table.add(
          summary.integer("terms"),
          edges,
          Math.round(loading),
          summary.integer("created"),
          Math.round(cost.seconds()),
          summary.integer("readMillis") / 1000,
          summary.integer("computeMillis") / 1000,
          summary.integer("writeMillis") / 1000,
          Math.round(cost.seconds() * 1e7 / edges) / 10.0,
          estimate.integer("bytes") >> 20,
          heap ? Meter.mostLive(() -> server.query(again, threads), pause) >> 20 : null);
    }
  }

  private static double load(Server server, Path home, int divisor) throws IOException {
    Path evidence = home.resolve("evidence.tsv");
    Path similarity = home.resolve("similarity.tsv");
    if (!Files.exists(similarity)) {
      SyntheticGraph graph = SyntheticGraph.likeThePapers(TERMS / divisor);
      SyntheticGraph.write(evidence, graph::evidence);
      SyntheticGraph.write(similarity, graph::similarity);
    }
    return server.load("evidence", evidence).then(server.load("similarity", similarity)).seconds();
  }
}
