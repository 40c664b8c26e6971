package hyper.training;

import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Outcome;
import hyper.core.fusion.Weights;
import hyper.core.fusion.learning.Signal;
import hyper.core.graph.ArrayGraph;
import hyper.core.work.Workers;
import hyper.loaders.console.Format;
import hyper.loaders.console.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Refits the shipped weights, and shows how good they are. */
@Command(
    name = "training/refit",
    mixinStandardHelpOptions = true,
    description = "Fits fusion's weights on the standard graphs, and cross-validates them.")
public final class RefitCommand implements Callable<Integer> {
  private static final String HEADER =
      "# Written by training/refit. A feature, its two qualifiers, and its weight in the first"
          + " stage, in the score and in the kind.";

  private static final List<String> FITTED_TOGETHER = List.of("ja", "zh");

  @Mixin private StandardGraphs graphs = new StandardGraphs();

  @Option(names = "--output", description = "The folder to write the weights in.")
  private @Nullable Path output;

  @Option(
      names = "--lang",
      description = "Fit this language alone, from the weights of ja and zh (default: fit those).")
  private @Nullable String lang;

  @Option(names = "--each-signal", description = "Also cross-validate without each signal in turn.")
  private boolean eachSignal;

  private final Workers workers = Workers.of(Runtime.getRuntime().availableProcessors());

  public static void main(String[] arguments) {
    System.exit(Commands.execute(new RefitCommand(), arguments));
  }

  @Override
  public Integer call() throws IOException {
    DataFolder data = DataFolder.fromEnvironment();
    List<ArrayGraph> full =
        (lang == null ? FITTED_TOGETHER : List.of(lang)).stream().map(graphs::read).toList();
    List<Label> labels =
        full.stream()
            .flatMap(graph -> new LabelFormat(data, graph.language()).shipped().stream())
            .toList();
    TrainingSet set =
        new TrainingSet(full, lang == null ? List.of(graphs.read("tags")) : List.of(), labels);
    System.err.printf(
        "%d labels, of which %d have their hyponym in no graph.%n",
        labels.size(), set.unusedLabels(labels));
    WeightFitter fitter =
        new WeightFitter(set, lang == null ? Prior.NONE : Prior.of(FITTED_TOGETHER), workers);
    StageFit scores = fitter.fitScores();
    StageFit kinds = fitter.fitKinds();
    if (output != null) {
      Files.createDirectories(output);
      for (ArrayGraph graph : full) {
        String language = graph.language().code();
        Files.writeString(
            output.resolve(Weights.fileName(language)),
            HEADER + "\n" + String.join("\n", fitter.lines(language)) + "\n");
      }
    }
    PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    crossValidate(scores, kinds).sendTo(Format.TABLE.printer(out));
    out.flush();
    return ExitCode.OK;
  }

  private Table crossValidate(StageFit scores, StageFit kinds) {
    List<LabelledFeatures> ofFullGraphs =
        scores.examples().stream().filter(one -> one.weight() == 1).toList();
    Table table = new Table("model", "pairs", "log loss", "wrong answers", "calibration error");
    add(table, "all signals", new StageFit(ofFullGraphs, Set.of(), scores.prior()));
    for (Signal signal : Signal.values()) {
      if (eachSignal && signal != Signal.PRIOR && signal != Signal.DECISIONS) {
        add(
            table,
            "without " + signal.label(),
            new StageFit(ofFullGraphs, Set.of(signal), scores.prior()));
      }
    }
    add(table, "instance or subclass", kinds);
    return table;
  }

  private void add(Table table, String model, StageFit stage) {
    List<Outcome> outcomes = stage.crossValidate(workers);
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
}
