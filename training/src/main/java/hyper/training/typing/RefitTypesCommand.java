package hyper.training.typing;

import hyper.core.catalogue.typing.TypeWeights;
import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Outcome;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import hyper.training.Commands;
import hyper.training.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Refits the listing reader's weights, and shows how good they are. */
@Command(
    name = "training/refit-types",
    mixinStandardHelpOptions = true,
    description =
        "Fits the listing reader's weights on labelled listings, and cross-validates them.")
public final class RefitTypesCommand implements Callable<Integer> {
  private static final String HEADER =
      "# Written by training/refit-types. A feature, its two qualifiers, and its weight in the first"
          + " reading, in the second and in the confidence.";
  private static final double WRITTEN = 0.8;

  @Option(names = "--output", description = "The folder to write the weights in.")
  private @Nullable Path output;

  @Option(names = "--guesses", description = "A file to write each cross-validated guess in.")
  private @Nullable Path guesses;

  public static void main(String[] arguments) {
    System.exit(Commands.execute(new RefitTypesCommand(), arguments));
  }

  @Override
  public Integer call() throws IOException {
    DataFolder data = DataFolder.fromEnvironment();
    List<LabelledShop> shops =
        Languages.CODES.stream().map(code -> LabelledShop.read(data, Languages.of(code))).toList();
    TypeFit fit = new TypeFit(shops, Workers.of(Runtime.getRuntime().availableProcessors()));
    if (output != null) {
      Files.createDirectories(output);
      for (String language : Languages.CODES) {
        Files.writeString(
            output.resolve(TypeWeights.fileName(language)),
            HEADER + "\n" + String.join("\n", fit.lines(language)) + "\n");
      }
    }
    List<TypeFit.Trial> trials = fit.crossValidate();
    if (guesses != null) {
      Files.write(guesses, trials.stream().map(RefitTypesCommand::line).toList());
    }
    System.out.println(
        "language  setting          right  written  of those right  calibration error");
    trials.stream()
        .collect(
            Collectors.groupingBy(
                trial ->
                    String.format(
                        Locale.ROOT,
                        "%-9s %-16s",
                        trial.example().language(),
                        trial.example().setting()),
                LinkedHashMap::new,
                Collectors.mapping(TypeFit.Trial::outcome, Collectors.toList())))
        .forEach(RefitTypesCommand::print);
    return ExitCode.OK;
  }

  private static String line(TypeFit.Trial trial) {
    Example example = trial.example();
    return String.format(
        Locale.ROOT,
        "%s\t%s\t%d\t%s\t%s",
        example.language(),
        example.setting(),
        example.index() + LabelledShop.FIRST_LINE,
        trial.outcome().right() ? "right" : example.best().isEmpty() ? "not found" : "wrong",
        trial.ranked().stream()
            .map(type -> String.format(Locale.ROOT, "%s %.2f", type.mention().name(), type.score()))
            .collect(Collectors.joining("\t")));
  }

  private static void print(String group, List<Outcome> outcomes) {
    List<Outcome> written = outcomes.stream().filter(one -> one.score() >= WRITTEN).toList();
    System.out.printf(
        Locale.ROOT,
        "%s %.3f  %.3f    %.3f           %.3f%n",
        group,
        shareRight(outcomes),
        written.size() / (double) outcomes.size(),
        shareRight(written),
        Calibration.of(outcomes).error());
  }

  static double shareRight(List<Outcome> outcomes) {
    return outcomes.stream().filter(Outcome::right).count() / (double) Math.max(1, outcomes.size());
  }
}
