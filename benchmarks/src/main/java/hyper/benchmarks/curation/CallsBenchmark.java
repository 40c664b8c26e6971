package hyper.benchmarks.curation;

import hyper.benchmarks.Benchmark;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.training.GraphFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Times each call about one pair beside a full extraction. Every decision is undone again. The
 * pairs are an even sample of the extracted edges, so large classes come up as often as they do in
 * use.
 */
@Command(
    name = "calls",
    description = "The time of a curator's calls, as a share of an extraction's.")
public final class CallsBenchmark extends Benchmark {
  private static final String SAMPLE =
      """
      MATCH (a)-[:ISA {origin: 'extracted'}]->(b) WITH a, b ORDER BY a.key, b.key
      WITH collect([a.name, b.name, a.lang]) AS pairs
      UNWIND range(0, $count - 1) AS i WITH pairs[i * size(pairs) / $count] AS pair
      RETURN pair[0] AS hyponym, pair[1] AS hypernym, pair[2] AS lang
      """;

  private static final String UNDO = "hyper.undo($a, $b, $config)";

  private static final List<String> CALLS =
      List.of(
          "hyper.explain($a, $b, $config)",
          "hyper.accept($a, $b, $config)",
          UNDO,
          "hyper.reject($a, $b, $config)",
          UNDO,
          "hyper.score([[$a, $b]], $config)",
          "hyper.suggest([$a], $config)",
          "hyper.hypernyms($a, $config)",
          "hyper.hyponyms($b, $config)");

  @Parameters(paramLabel = "DB", description = "A copy of a standard graph. It is extracted.")
  private Path folder = Path.of("");

  @Option(
      names = "--pairs",
      description = "How many to time, after as many to warm up (default: 30).")
  private int pairs = 30;

  @Override
  protected Table measure(Workers workers) {
    try (EmbeddedDatabase database = GraphFolder.open(folder)) {
      Map<String, Object> config = Map.of("concurrency", workers.concurrency(), "force", true);
      double extraction = millis(database, "hyper.extract($config)", Map.of("config", config));
      List<Table.Row> sample = database.query(SAMPLE, Map.of("count", 2 * pairs)).rows();
      Map<String, List<Double>> times = new LinkedHashMap<>();
      for (int pass = 0; pass < 2; pass++) {
        times.clear();
        for (int i = pass; i < sample.size(); i += 2) {
          Table.Row pair = sample.get(i);
          Map<String, Object> arguments =
              Map.of(
                  "a",
                  pair.text("hyponym"),
                  "b",
                  pair.text("hypernym"),
                  "config",
                  Map.of("lang", pair.text("lang")));
          for (String call : CALLS) {
            times
                .computeIfAbsent(call.substring(0, call.indexOf('(')), name -> new ArrayList<>())
                .add(millis(database, call, arguments));
          }
        }
      }
      Table table = new Table("call", "median ms", "slowest ms", "median %", "slowest %");
      table.add("hyper.extract", Math.round(extraction), Math.round(extraction), 100.0, 100.0);
      times.forEach(
          (call, all) -> {
            Collections.sort(all);
            double median = all.get(all.size() / 2);
            double slowest = all.get(all.size() - 1);
            table.add(
                call,
                Math.round(median),
                Math.round(slowest),
                percent(median, extraction),
                percent(slowest, extraction));
          });
      return table;
    }
  }

  static double millis(EmbeddedDatabase database, String call, Map<String, Object> arguments) {
    long start = System.nanoTime();
    database.query("CALL " + call, arguments);
    return (System.nanoTime() - start) / 1e6;
  }

  private static double percent(double part, double whole) {
    return Math.round(part / whole * 100_000) / 1000.0;
  }
}
