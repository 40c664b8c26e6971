package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.core.vectors.skipgram.VectorSpace;
import hyper.loaders.build.Embedding;
import hyper.loaders.console.Console;
import hyper.loaders.input.Source;
import hyper.loaders.upload.Job;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper embed}. */
@Command(name = "embed", description = "Train vectors on text, with the graph's terms as words.")
public final class EmbedCommand extends FileCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = FILES)
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 10,
      description = "Also write every word's vector to this file, as word2vec text.")
  private @Nullable Path output;

  @Mixin private TrainingOptions training = new TrainingOptions();

  public EmbedCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    SkipGram skipGram = training.skipGram(this::wrongCall);
    List<Source> sources = sources(files);
    if (output != null) {
      requireWritable(output, sources);
    }
    loadDictionaryMeanwhile();
    run(job -> embed(job, sources, skipGram));
  }

  private void embed(Job job, List<Source> sources, SkipGram skipGram) {
    try (Embedding embedding = new Embedding(job, sources, skipGram)) {
      embedding.identifyFiles();
      if (output == null && embedding.isCurrent()) {
        embedding.reportUnchanged();
        return;
      }
      VectorSpace.Update update = embedding.train();
      if (update.trained() == 0) {
        throw new HyperException(
            "There is too little text to train vectors: give more, or a lower --min-count.");
      }
      if (output != null) {
        Embedding.write(update.all().vectors(), output);
      }
    }
  }

  /** Asked before training, which may take hours. */
  private void requireWritable(Path file, List<Source> sources) {
    Path path = file.toAbsolutePath().normalize();
    if (sources.stream().anyMatch(source -> source.includes(path))) {
      throw wrongCall("--output would overwrite the input " + file + ": choose another name.");
    }
    Path target = Files.exists(path) ? path : path.getParent();
    if (Files.isDirectory(path) || target == null || !Files.isWritable(target)) {
      throw new HyperException(file + " cannot be written: check its folder and permissions.");
    }
  }
}
