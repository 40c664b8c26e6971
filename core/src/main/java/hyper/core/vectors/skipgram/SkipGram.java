package hyper.core.vectors.skipgram;

import hyper.core.HyperException;
import hyper.core.vectors.Kernels;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Skip-gram with negative sampling (Mikolov et al. 2013), with known terms as single tokens. One
 * thread always gives the same vectors; several give equally good ones that differ from run to run.
 *
 * @param window the farthest that a context word lies from its centre
 * @param epochs passes over the corpus, or 0 for more of them the smaller it is
 * @param minCount the occurrences that a word needs, unless it is a known term
 * @param subsampling the share of the corpus above which a word is often skipped, or 0 for never
 * @param rate the learning rate, which falls to almost nothing over the last quarter of the run
 */
public record SkipGram(
    int dimensions,
    int window,
    int epochs,
    int minCount,
    double subsampling,
    double rate,
    long seed) {
  public static final SkipGram DEFAULTS = new SkipGram(96, 3, 0, 5, 1e-4, 0.05, 1);

  /** Bounds the memory, whatever the size of the corpus. */
  private static final int MAX_WORDS = 1_000_000;

  private static final long WORDS_TO_READ = 100_000_000;
  private static final int MIN_EPOCHS = 2;
  private static final int MAX_EPOCHS = 20;

  public SkipGram {
    require("dimensions", dimensions, 1, 2000);
    require("window", window, 1, 100);
    require("epochs", epochs, 0, 1000);
    require("minimum count", minCount, 1, Integer.MAX_VALUE);
    require("subsampling", subsampling, 0, 1);
    require("learning rate", rate, 0.001, 1);
  }

  private static void require(String name, Number value, Number least, Number most) {
    if (!(value.doubleValue() >= least.doubleValue()
        && value.doubleValue() <= most.doubleValue())) {
      throw new HyperException(
          "The "
              + name
              + " cannot be "
              + value
              + ": give a number from "
              + least
              + " to "
              + most
              + ".");
    }
  }

  public SkipGram withEpochs(int passes) {
    return new SkipGram(dimensions, window, passes, minCount, subsampling, rate, seed);
  }

  int epochsFor(long words) {
    long fitting = Math.round((double) WORDS_TO_READ / words);
    return epochs > 0 ? epochs : (int) Math.max(MIN_EPOCHS, Math.min(MAX_EPOCHS, fitting));
  }

  /**
   * Trains unit vectors. There are none if no word of the corpus is frequent enough.
   *
   * @param termKeys the keys of the known terms
   * @param progress told the share that is done, on the calling thread
   */
  public WordVectors train(
      Corpus corpus, Collection<String> termKeys, Workers workers, DoubleConsumer progress) {
    try (Tokens tokens = tokens(corpus, termKeys, workers)) {
      return train(tokens, workers, progress);
    }
  }

  Tokens tokens(Corpus corpus, Collection<String> termKeys, Workers workers) {
    return Tokens.of(corpus, termKeys, minCount, MAX_WORDS, workers);
  }

  WordVectors train(Tokens tokens, Workers workers, DoubleConsumer progress) {
    List<Entry> entries = new ArrayList<>();
    List<float[]> vectors = new ArrayList<>();
    if (Arrays.stream(tokens.counts()).anyMatch(count -> count > 1)) {
      float[][] trained = Training.vectors(this, tokens, workers, progress);
      for (int id = 0; id < trained.length; id++) {
        if (tokens.counts()[id] > 1) {
          entries.add(tokens.entries().get(id));
          vectors.add(trained[id]);
        }
      }
    }
    centre(vectors);
    progress.accept(1);
    return new WordVectors(entries, vectors.toArray(float[][]::new));
  }

  /** Hands over each line of the tokens that {@link #train} reads, for another tool to train on. */
  public void tokenize(
      Corpus corpus, Collection<String> termKeys, Workers workers, Consumer<List<String>> lines) {
    try (Tokens tokens = tokens(corpus, termKeys, workers)) {
      for (int block = 0; block < tokens.blocks(); block++) {
        List<String> line = new ArrayList<>();
        for (int id : tokens.block(block)) {
          if (id == Tokens.BREAK) {
            lines.accept(line);
            line = new ArrayList<>();
          } else {
            line.add(tokens.entries().get(id).key());
          }
        }
        if (!line.isEmpty()) {
          lines.accept(line);
        }
      }
    }
  }

  /** Training gives all words, and rare ones most, a common direction that inflates each cosine. */
  private void centre(List<float[]> vectors) {
    float[] mean = new float[dimensions];
    vectors.forEach(vector -> Kernels.axpy(1f / vectors.size(), Kernels.normalize(vector), mean));
    for (float[] vector : vectors) {
      // A lone vector is its own mean.
      Kernels.axpy(vectors.size() > 1 ? -1 : 0, mean, vector);
      Kernels.normalize(vector);
    }
  }
}
