package hyper.benchmarks.speed.text;

import hyper.core.vectors.Kernels;
import hyper.core.vectors.skipgram.SkipGram;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Made-up word vectors: each is a blend of a few topics, with noise. Their neighbours are a little
 * harder to find than those of the standard ja graph, where tight clusters would flatter any index.
 */
public final class TopicVectors {
  public static final int DIMENSIONS = SkipGram.DEFAULTS.dimensions();

  private static final int TOPICS = 2000;
  private static final float[] BLEND = {1, 0.6f, 0.35f};
  private static final float NOISE = 0.6f;

  /** Variance falls by half over this many dimensions, and slower from there on. */
  private static final double SPREAD = 8;

  private TopicVectors() {}

  /** Unit vectors. A larger set starts with the vectors of a smaller one. */
  public static float[][] of(int count) {
    SplittableRandom random = new SplittableRandom(1);
    float[][] topics = new float[TOPICS][];
    Arrays.setAll(topics, i -> direction(random));
    float[][] vectors = new float[count][DIMENSIONS];
    for (float[] vector : vectors) {
      Kernels.axpy(NOISE, direction(random), vector);
      for (float weight : BLEND) {
        Kernels.axpy(weight, topics[random.nextInt(TOPICS)], vector);
      }
      Kernels.normalize(vector);
    }
    return vectors;
  }

  private static float[] direction(SplittableRandom random) {
    float[] vector = new float[DIMENSIONS];
    for (int i = 0; i < DIMENSIONS; i++) {
      vector[i] = (float) (random.nextGaussian() / Math.sqrt(1 + i / SPREAD));
    }
    return Kernels.normalize(vector);
  }
}
