package hyper.core.text.en;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipInputStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.BinaryFileDataReader;
import opennlp.tools.ml.model.GenericModelReader;
import opennlp.tools.postag.ConfigurablePOSContextGenerator;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.util.featuregen.AggregatedFeatureGenerator;
import opennlp.tools.util.featuregen.OutcomePriorFeatureGenerator;
import opennlp.tools.util.featuregen.PosTaggerFeatureGenerator;
import opennlp.tools.util.featuregen.PrefixFeatureGenerator;
import opennlp.tools.util.featuregen.SentenceFeatureGenerator;
import opennlp.tools.util.featuregen.SuffixFeatureGenerator;
import opennlp.tools.util.featuregen.TokenClassFeatureGenerator;
import opennlp.tools.util.featuregen.TokenFeatureGenerator;
import opennlp.tools.util.featuregen.WindowFeatureGenerator;

/**
 * OpenNLP's English model of parts of speech, which loads at the first call. Its own loader finds
 * the feature generators by their class names, which the plugin changes, so they are listed here.
 */
final class OpenNlp {
  private static final String ARCHIVE = "/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin";
  private static final AbstractModel MODEL = read();

  /** The features that the model has weights for. */
  private static final Map<?, ?> KNOWN = (Map<?, ?>) MODEL.getDataStructures()[1];

  /** Without a cache, it holds no state, and threads may share it. */
  private static final POSContextGenerator FEATURES =
      new ConfigurablePOSContextGenerator(
          new AggregatedFeatureGenerator(
              new OutcomePriorFeatureGenerator(),
              new SuffixFeatureGenerator(),
              new PrefixFeatureGenerator(),
              new WindowFeatureGenerator(new TokenFeatureGenerator(), 2, 2),
              new WindowFeatureGenerator(new SentenceFeatureGenerator(true, false), 2, 2),
              new TokenClassFeatureGenerator(true),
              new PosTaggerFeatureGenerator()));

  private OpenNlp() {}

  private static AbstractModel read() {
    try (ZipInputStream zip =
        new ZipInputStream(Objects.requireNonNull(OpenNlp.class.getResourceAsStream(ARCHIVE)))) {
      while (!Objects.requireNonNull(zip.getNextEntry()).getName().equals("pos.model")) {
        zip.closeEntry();
      }
      DataInputStream model = new DataInputStream(new BufferedInputStream(zip));
      return new GenericModelReader(new BinaryFileDataReader(model)).getModel();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The likeliest Universal Dependencies tag of the word at an index.
   *
   * @param tags those of the words before it
   * @param allowed the tags to choose from, or none for all
   */
  static String best(String[] words, String[] tags, int index, Set<String> allowed) {
    double[] odds = MODEL.eval(FEATURES.getContext(index, words, tags, null));
    int best = -1;
    for (int i = 0; i < odds.length; i++) {
      if ((best < 0 || odds[i] > odds[best])
          && (allowed.isEmpty() || allowed.contains(MODEL.getOutcome(i)))) {
        best = i;
      }
    }
    return MODEL.getOutcome(best);
  }

  /** Whether the model has learnt anything about this word, given in lower case. */
  static boolean knows(String word) {
    return KNOWN.containsKey("w=" + word);
  }

  /** Whether it has also seen the word written so. */
  static boolean knowsInLowerCase(String word) {
    return KNOWN.containsKey("w&c=" + word + ",lc");
  }
}
