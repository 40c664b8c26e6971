package hyper.benchmarks.speed;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.speed.graph.ClosureRace;
import hyper.benchmarks.speed.graph.PropagationRace;
import hyper.benchmarks.speed.graph.VectorIndexRace;
import hyper.benchmarks.speed.text.BuildRace;
import hyper.benchmarks.speed.text.MiningRace;
import hyper.benchmarks.speed.text.NeighboursRace;
import hyper.benchmarks.speed.text.PlacingRace;
import hyper.benchmarks.speed.text.ReleaseRace;
import hyper.benchmarks.speed.text.SkipGramRace;
import hyper.core.HyperException;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the races, and fails after printing them if Hyper and a peer disagree. */
@Command(name = "speed", description = "Hyper beside its peers: ratios and peak memory.")
public final class SpeedBenchmark extends Benchmark {
  @Parameters(paramLabel = "RACE", description = "Which to run (default: all).")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--runs",
      description = "Show the run with the median ratio of so many (default: 3).")
  private int runs = 3;

  private final List<String> disagreements = new ArrayList<>();

  private static Map<String, Race.Preparation> races() {
    Map<String, Race.Preparation> races = new LinkedHashMap<>();
    races.put("propagation", ready(new PropagationRace()));
    races.put("closure", ready(new ClosureRace()));
    races.put("skip-gram", ready(new SkipGramRace()));
    races.put("mining", ready(new MiningRace()));
    races.put("neighbours", ready(NeighboursRace.STANDARD));
    races.put("neighbours-1m", ready(NeighboursRace.MILLION));
    races.put("build", ready(new BuildRace()));
    races.put("release", ReleaseRace::prepare);
    races.put("vector-index", ready(new VectorIndexRace()));
    races.put("placing", ready(new PlacingRace()));
    return races;
  }

  private static Race.Preparation ready(Race race) {
    return (shared, threads) -> race;
  }

  @Override
  protected Table measure(Workers workers) {
    Map<String, Race.Preparation> races = races();
    if (!races.keySet().containsAll(names)) {
      throw new HyperException("The races are " + String.join(", ", races.keySet()) + ".");
    }
    Table table =
        new Table("work", "peer", "Hyper s", "peer s", "ratio", "Hyper MB", "peer MB", "check");
    races.forEach(
        (name, race) -> {
          if (names.isEmpty() || names.contains(name)) {
            int threads = workers.concurrency();
            inFolder(shared -> medians(race.prepare(shared, threads), threads))
                .forEach(result -> add(result, table));
          }
        });
    return table;
  }

  @Override
  protected List<String> faults() {
    return disagreements;
  }

  private void add(Result result, Table table) {
    Cost ours = result.ours();
    Cost theirs = result.theirs();
    table.add(
        result.work(),
        result.peer(),
        String.format(Locale.ROOT, "%.2f", ours.seconds()),
        String.format(Locale.ROOT, "%.2f", theirs.seconds()),
        String.format(Locale.ROOT, "%.1f", result.ratio()),
        ours.peakBytes() >> 20,
        theirs.peakBytes() >> 20,
        result.check());
  }

  private List<Result> medians(Race race, int threads) {
    Map<List<String>, List<Result>> byRow = new LinkedHashMap<>();
    for (int run = 0; run < runs; run++) {
      for (Result result : inFolder(scratch -> race.run(scratch, threads))) {
        System.err.printf(
            Locale.ROOT,
            "%s: %.2f s, ratio %.1f; %s%n",
            result.work(),
            result.ours().seconds(),
            result.ratio(),
            result.check());
        byRow
            .computeIfAbsent(List.of(result.work(), result.peer()), first -> new ArrayList<>())
            .add(result);
        if (!result.agree()) {
          disagreements.add(result.work() + " disagrees with " + result.peer() + ".");
        }
      }
    }
    return byRow.values().stream()
        .map(
            all ->
                all.stream()
                    .sorted(Comparator.comparingDouble(Result::ratio))
                    .toList()
                    .get(runs / 2))
        .toList();
  }

  private static List<Result> inFolder(IOFunction<Path, List<Result>> work) {
    try {
      Path scratch = Files.createTempDirectory("hyper-race");
      try {
        return work.apply(scratch);
      } finally {
        FileUtils.deleteDirectory(scratch);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
