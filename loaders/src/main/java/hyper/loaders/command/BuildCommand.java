package hyper.loaders.command;

import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.build.Build;
import hyper.loaders.console.Console;
import hyper.loaders.input.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper build}. */
@Command(
    name = "build",
    description = {
      "The main job: load text, train vectors, link similar terms, extract.",
      "Run again after a stop, it skips the steps that were finished."
    })
public final class BuildCommand extends FileCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = FILES)
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--no-vectors",
      order = 10,
      description = "Neither train vectors nor link similar terms.")
  private boolean noVectors;

  @Mixin private SettingOptions settings = new SettingOptions();
  @Mixin private ForceOption force = new ForceOption();
  @Mixin private TrainingOptions training = new TrainingOptions();

  public BuildCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    SkipGram skipGram = training.skipGram(this::wrongCall);
    Map<String, Object> config = force.addTo(settings.config());
    if (config.containsKey("dryRun") || config.containsKey("profile")) {
      throw wrongCall(
          "build takes a profile as --profile NAME. For dryRun, use 'hyper extract --dry-run'.");
    }
    List<Source> sources = sources(files);
    loadDictionaryMeanwhile();
    run(
        job -> {
          Build build = new Build(job, sources);
          if (noVectors) {
            build.load();
          } else {
            build.loadAndEmbed(skipGram);
            build.linkSimilarTerms();
          }
          build.extract(config);
        });
  }
}
