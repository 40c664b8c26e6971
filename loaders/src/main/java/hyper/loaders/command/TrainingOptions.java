package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.vectors.skipgram.SkipGram;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of skip-gram training. */
final class TrainingOptions {
  private static final SkipGram USUAL = SkipGram.DEFAULTS;

  @Option(
      names = "--dimensions",
      paramLabel = "N",
      order = 70,
      description = "The length of a vector (default: ${DEFAULT-VALUE}).")
  private int dimensions = USUAL.dimensions();

  @Option(
      names = "--window",
      paramLabel = "N",
      order = 71,
      description = "Words of context on each side (default: ${DEFAULT-VALUE}).")
  private int window = USUAL.window();

  @Option(
      names = "--epochs",
      paramLabel = "N",
      order = 72,
      description = "Passes over the text (default: more for less text).")
  private int epochs = USUAL.epochs();

  @Option(
      names = "--min-count",
      paramLabel = "N",
      order = 73,
      description = "Occurrences that a word needs for a vector (default: ${DEFAULT-VALUE}).")
  private int minCount = USUAL.minCount();

  SkipGram skipGram(Function<String, ParameterException> wrongCall) {
    try {
      return new SkipGram(
          dimensions, window, epochs, minCount, USUAL.subsampling(), USUAL.rate(), USUAL.seed());
    } catch (HyperException e) {
      throw wrongCall.apply(String.valueOf(e.getMessage()));
    }
  }
}
