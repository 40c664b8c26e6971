package hyper.benchmarks.fusion;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.DataFolder;
import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Outcome;
import hyper.core.fusion.Weights;
import hyper.core.fusion.learning.Signal;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Refits the shipped weights, and shows what each signal is worth. */
@Command(
    name = "fusion-fit",
    description = "Fits fusion's weights, and cross-validates them without each signal.")
public final class FitBenchmark extends Benchmark {
  private static final String HEADER =
      "# Written by 'benchmarks/run fusion-fit'. A feature, its two qualifiers, and its weight in"
          + " the belief, in the score and in the kind.";

  @Mixin private Graphs graphs = new Graphs();

  @Option(names = "--output", description = "The folder to write the weights in.")
  private @Nullable Path output;

  @Override
  protected Table measure(Workers workers) {
    List<Label> labels = new Labels(DataFolder.fromEnvironment()).read();
    Refit refit =
        new Refit(
            List.of(graphs.read("ja"), graphs.read("zh")),
            List.of(graphs.read("tags")),
            labels,
            workers);
    List<Observed> observed =
        refit.fitScores().observed().stream().filter(one -> one.weight() == 1).toList();
    Stage kinds = refit.fitKinds();
    if (output != null) {
      for (String language : Languages.CODES) {
        write(output.resolve(Weights.fileName(language)), refit.lines(language));
      }
    }
    Table table = new Table("model", "pairs", "log loss", "wrong answers", "calibration error");
    add(table, "all signals", new Stage(observed, Set.of()).crossValidate(workers));
    for (Signal signal : Signal.values()) {
      if (signal != Signal.PRIOR && signal != Signal.DECISIONS) {
        add(
            table,
            "without " + signal.label(),
            new Stage(observed, Set.of(signal)).crossValidate(workers));
      }
    }
    add(table, "instance or subclass", kinds.crossValidate(workers));
    return table;
  }

  private static void add(Table table, String model, List<Outcome> outcomes) {
    double loss =
        outcomes.stream()
            .collect(
                Collectors.averagingDouble(
                    one -> -Math.log(one.right() ? one.score() : 1 - one.score())));
    long wrong = outcomes.stream().filter(one -> one.right() != (one.score() >= 0.5)).count();
    table.add(
        model,
        outcomes.size(),
        String.format(Locale.ROOT, "%.4f", loss),
        wrong,
        String.format(Locale.ROOT, "%.3f", Calibration.of(outcomes).error()));
  }

  private static void write(Path file, List<String> weights) {
    List<String> lines = new ArrayList<>(List.of(HEADER));
    lines.addAll(weights);
    try {
      Files.writeString(file, String.join("\n", lines) + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
