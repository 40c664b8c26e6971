package hyper.core.fusion.vectors;

import static hyper.core.fusion.learning.Signal.SMOOTHED_PATTERNS;

import hyper.core.fusion.learning.Features;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The low-rank smoothing of Roller, Kiela and Nickel, "Hearst Patterns Revisited" (ACL 2018). The
 * table of terms by classes, weighted by positive pointwise mutual information, is projected on its
 * main directions. A term then scores for the classes that usually go with its own: a pet and a
 * carnivore is probably an animal, though no text says so.
 *
 * <p>Only the classes' vectors are stored. A term's follows from its own evidence.
 */
public final class SmoothedCounts {
  private static final String PARAMETER = "smoothed";
  private static final int RANK = 50;
  private static final int ITERATIONS = 5;
  private static final int MIN_HYPONYMS = 5;

  /** With fewer classes, a table of this rank only repeats the counts. */
  private static final int MIN_CLASSES = 10 * RANK;

  private static final float[] NONE = new float[0];

  /** Each class's vector, and after it the class's share of all counts. */
  private final TermCache<float[]> classes;

  private final TermCache<float[]> terms;
  private final boolean trained;

  public SmoothedCounts(EvidenceGraph graph, Model model) {
    trained = model.parameter(PARAMETER).length > 0;
    classes =
        new TermCache<>(
            graph,
            term -> Objects.requireNonNullElse(model.statistics().of(keyOf(graph, term)), NONE));
    terms = new TermCache<>(graph, term -> project(row(graph, term, this::share)));
  }

  /** Whether the model has smoothed counts, with which far classes can be judged. */
  public boolean isTrained() {
    return trained;
  }

  private static String keyOf(EvidenceGraph graph, int term) {
    return graph.key(term) + "\nsmoothed";
  }

  /** Finds the main directions by subspace iteration, and stores them in a model's statistics. */
  public static void train(
      EvidenceGraph graph,
      Map<String, float[]> parameters,
      Map<String, float[]> statistics,
      long seed,
      Workers workers) {
    double[] counts = new double[graph.size()];
    int[] hyponyms = new int[graph.size()];
    for (int term = 0; term < graph.size(); term++) {
      Links own = counts(graph, term);
      for (int i = 0; i < own.size(); i++) {
        counts[own.target(i)] += own.value(i);
        hyponyms[own.target(i)]++;
      }
    }
    int[] columns =
        IntStream.range(0, graph.size()).filter(term -> hyponyms[term] >= MIN_HYPONYMS).toArray();
    if (columns.length < MIN_CLASSES) {
      return;
    }
    parameters.put(PARAMETER, new float[] {RANK});
    double total = Arrays.stream(counts).sum();
    IntToDoubleFunction share = term -> hyponyms[term] < MIN_HYPONYMS ? 0 : counts[term] / total;
    List<Links> rows = workers.map(graph.size(), term -> row(graph, term, share));
    Random random = new Random(seed);
    float[][] vectors = new float[columns.length][RANK];
    for (float[] vector : vectors) {
      for (int i = 0; i < RANK; i++) {
        vector[i] = (float) random.nextGaussian();
      }
    }
    for (int i = 0; i < ITERATIONS; i++) {
      workers.check();
      vectors = orthonormal(multiply(rows, columns, vectors));
    }
    for (int i = 0; i < columns.length; i++) {
      float[] stored = Arrays.copyOf(vectors[i], RANK + 1);
      stored[RANK] = (float) share.applyAsDouble(columns[i]);
      statistics.put(keyOf(graph, columns[i]), stored);
    }
  }

  private static Links counts(EvidenceGraph graph, int term) {
    Links.Sum counts = new Links.Sum(graph.evidence(term).size());
    graph.evidence(term).forEach(evidence -> counts.add(evidence.hypernym(), evidence.count()));
    return counts.build();
  }

  /** A term's row of the table, given each class's share of all counts, or 0 to leave it out. */
  private static Links row(EvidenceGraph graph, int term, IntToDoubleFunction share) {
    Links counts = counts(graph, term);
    double total = counts.total();
    Links.Sum row = new Links.Sum(counts.size());
    for (int i = 0; i < counts.size(); i++) {
      double expected = total * share.applyAsDouble(counts.target(i));
      if (expected > 0 && counts.value(i) > expected) {
        row.add(counts.target(i), Math.log(counts.value(i) / expected));
      }
    }
    return row.build();
  }

  /** The table's transpose, times the table, times the vectors. */
  private static float[][] multiply(List<Links> rows, int[] columns, float[][] vectors) {
    float[][] product = new float[columns.length][RANK];
    for (Links row : rows) {
      int[] at = row.targets().map(target -> Arrays.binarySearch(columns, target)).toArray();
      float[] projected = new float[RANK];
      for (int i = 0; i < at.length; i++) {
        Kernels.axpy(row.value(i), vectors[at[i]], projected);
      }
      for (int i = 0; i < at.length; i++) {
        Kernels.axpy(row.value(i), projected, product[at[i]]);
      }
    }
    return product;
  }

  /** The vectors with orthonormal dimensions, by Gram and Schmidt's method. */
  private static float[][] orthonormal(float[][] vectors) {
    float[][] dimensions = Kernels.transpose(vectors);
    for (int i = 0; i < dimensions.length; i++) {
      for (int j = 0; j < i; j++) {
        Kernels.axpy(-Kernels.dot(dimensions[i], dimensions[j]), dimensions[j], dimensions[i]);
      }
      dimensions[i] = Kernels.normalize(dimensions[i]);
    }
    return Kernels.transpose(dimensions);
  }

  private double share(int term) {
    float[] stored = classes.get(term);
    return stored.length == 0 ? 0 : stored[RANK];
  }

  private float[] vector(int term) {
    return Arrays.copyOf(classes.get(term), RANK);
  }

  private float[] project(Links row) {
    float[] projected = row.size() == 0 ? NONE : new float[RANK];
    for (int i = 0; i < row.size(); i++) {
      Kernels.axpy(row.value(i), vector(row.target(i)), projected);
    }
    return projected;
  }

  /** Reports how the pair fares in the smoothed table, if both of its terms are in that. */
  public void describe(int hyponym, int hypernym, String origin, Features out) {
    float[] term = trained ? terms.get(hyponym) : NONE;
    if (term.length == 0 || share(hypernym) == 0) {
      return;
    }
    float[] above = vector(hypernym);
    double value = Kernels.dot(term, above);
    double length = Math.sqrt(Kernels.dot(term, term) * Kernels.dot(above, above));
    out.slope(SMOOTHED_PATTERNS, "smoothed", origin, level(value));
    out.slope(SMOOTHED_PATTERNS, "smoothed cosine", origin, length > 0 ? 2 * value / length : 0);
    out.flag(SMOOTHED_PATTERNS, "smoothed level", origin, Features.digit((int) (3 * level(value))));
    if (terms.get(hypernym).length > 0 && share(hyponym) > 0) {
      double reversed = Kernels.dot(terms.get(hypernym), vector(hyponym));
      out.slope(SMOOTHED_PATTERNS, "smoothed reversed", origin, level(reversed) - level(value));
    }
  }

  /** Values span several orders of magnitude: this is about 0 for 0.001, and 2 for 1. */
  private static double level(double value) {
    return Math.log1p(1000 * Math.max(0, value)) / 3.5;
  }
}
