package hyper.loaders.evaluate;

import hyper.core.HyperException;
import hyper.core.evaluation.Split;
import hyper.core.text.Language;
import hyper.loaders.command.GraphCommand;
import hyper.loaders.command.OutputOptions;
import hyper.loaders.command.ProfileOption;
import hyper.loaders.command.SettingOptions;
import hyper.loaders.command.TableFileOptions;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper evaluate}. */
@Command(
    name = "evaluate",
    description = {
      "Measure a method against a file of right answers. Changes nothing in the graph.",
      "Uses the stored model; with --method, --set or --cross-validate, trains in memory."
    })
public final class EvaluateCommand extends GraphCommand {
  @Parameters(
      paramLabel = "GOLD",
      description =
          "A table of hyponym, hypernym, label and perhaps fold, for F1; or of term and accepted"
              + " (hypernyms separated by |), for P@1.")
  private String file = "";

  @Option(names = "--lang", paramLabel = "L", required = true, description = "en, ja or zh.")
  private @Nullable Language language;

  @Option(
      names = "--report",
      paramLabel = "REPORT",
      description =
          "summary (default); errors, the wrong rows; coverage, precision at each minScore;"
              + " calibration; or tables, Akiba and Sakai's Tables 7 to 11.")
  private Report report = Report.SUMMARY;

  @Option(
      names = "--cross-validate",
      paramLabel = "BY",
      description =
          "Learn from the other pairs' labels, in folds: by the file's fold column (fold), or so"
              + " that no tested hypernym was seen (hypernym).")
  private @Nullable Folds folds;

  @Option(names = "--encoding", paramLabel = "NAME", description = "Of the file (default: UTF-8).")
  private String encoding = "UTF-8";

  @Mixin private SettingOptions settings = new SettingOptions();
  @Mixin private TableFileOptions table = new TableFileOptions();
  @Mixin private ProfileOption profile = new ProfileOption();
  @Mixin private OutputOptions output = new OutputOptions();

  private enum Report {
    SUMMARY,
    ERRORS,
    COVERAGE,
    CALIBRATION,
    TABLES
  }

  private enum Folds {
    FOLD,
    HYPERNYM
  }

  public EvaluateCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    Function<Database, Table> measure = measure(read(), Objects.requireNonNull(language));
    try (Database database = open()) {
      output.write(
          console,
          rows ->
              Progress.during(console, "Evaluating", () -> measure.apply(database)).sendTo(rows));
    }
  }

  private Gold read() {
    List<Input> inputs = Input.find(List.of(file), console.in());
    if (inputs.size() != 1) {
      throw new HyperException(file + " holds " + inputs.size() + " files: name one gold file.");
    }
    Tally tally = new Tally();
    Gold gold = Gold.read(inputs.get(0).withEncoding(encoding), table.options(), tally);
    for (Tally.Skipped skipped : tally.skipped()) {
      console.say(
          "Skipped %s: %s, first at %s."
              .formatted(skipped.reason(), skipped.count(), skipped.firstPlace()));
    }
    return gold;
  }

  /** Checks that the options suit the file before any database is started. */
  private Function<Database, Table> measure(Gold gold, Language language) {
    Map<String, Object> config = settings.config();
    config.putIfAbsent("retrain", !config.isEmpty());
    profile.addTo(config).put("lang", language.code());
    if (gold.pairs().isEmpty()) {
      if (folds != null) {
        throw wrongCall("--cross-validate needs labelled pairs, and " + file + " holds terms.");
      }
      return database ->
          measureTerms(config, c -> TermAnswers.of(database, gold.terms(), language, c));
    }
    if (report == Report.TABLES) {
      throw wrongCall("--report tables needs terms with accepted hypernyms, not labelled pairs.");
    }
    if (folds == null) {
      return database -> report(PairAnswers.of(database, gold.pairs(), config));
    }
    List<Split> rounds =
        folds == Folds.FOLD ? Split.byFold(gold.pairs()) : Split.byHypernym(gold.pairs(), language);
    return database -> report(PairAnswers.crossValidated(database, rounds, language, config));
  }

  private Table measureTerms(
      Map<String, Object> config, Function<Map<String, Object>, TermAnswers> ask) {
    return report == Report.TABLES
        ? new PropagationTables(config, ask).measure()
        : report(ask.apply(config));
  }

  private Table report(Answers answers) {
    return switch (report) {
      case ERRORS -> answers.errors();
      case COVERAGE -> answers.coverage();
      case CALIBRATION -> answers.calibration();
      default -> answers.summary();
    };
  }
}
