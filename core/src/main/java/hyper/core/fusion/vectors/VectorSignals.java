package hyper.core.fusion.vectors;

import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.FirstStageScores;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.projection.PiecewiseProjection;
import hyper.core.projection.TermVector;
import hyper.core.projection.TermVectors;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The features of a pair's vectors. Each is measured in deviations from its mean in this graph, so
 * that the shipped weights suit vectors of any make.
 */
public final class VectorSignals {
  static final String POSITIVE = "positive";
  static final String NEGATIVE = "negative";
  static final String CLASSIFIER = "classifier";
  static final String SCALES = "scales";
  static final int MIN_MEMBERS = 3;

  private static final double MAX_DEVIATIONS = 3;
  private static final float[] NO_MEMBERS = new float[0];

  private enum Measure {
    /** How near the projection learnt from positive pairs brings the hyponym to the hypernym. */
    PROJECTED(Signal.PROJECTION),
    /** How much nearer that is than the projection learnt from negative pairs. */
    MARGIN(Signal.PROJECTION),
    CLASSIFIED(Signal.CLASS_OR_TOPIC),
    COSINE(Signal.VECTORS),
    LIKE_MEMBERS(Signal.VECTORS);

    private static final Measure[] ALL = values();

    private final Signal signal;

    Measure(Signal signal) {
      this.signal = signal;
    }
  }

  private final FirstStageScores firstStage;
  private final TermVectors vectors;
  private final List<PiecewiseProjection> projections;
  private final float[] classifier;
  private final float[] scales;
  private final TermCache<float[]> members;

  public VectorSignals(
      EvidenceGraph graph, FirstStageScores firstStage, TermVectors vectors, Model model) {
    this.firstStage = firstStage;
    this.vectors = vectors;
    projections =
        Stream.of(POSITIVE, NEGATIVE)
            .filter(name -> PiecewiseProjection.isIn(model, name))
            .map(name -> PiecewiseProjection.of(model, name))
            .toList();
    classifier = model.parameter(CLASSIFIER);
    scales = model.parameter(SCALES);
    members =
        new TermCache<>(
            graph,
            term ->
                Objects.requireNonNullElse(
                    model.statistics().of(membersOf(graph.key(term))), NO_MEMBERS));
  }

  /** The key of the statistic that sums a class's members. No term's key holds a line break. */
  static String membersOf(String key) {
    return key + "\nmembers";
  }

  static boolean isMember(float estimate) {
    return estimate >= 0.5;
  }

  public ProjectedHyponym of(int term) {
    return new ProjectedHyponym(term);
  }

  /** What all pairs of one hyponym share. Not thread-safe. */
  public final class ProjectedHyponym {
    private final int term;
    private final TermVector vector;
    private final List<PiecewiseProjection.Image> images;

    private ProjectedHyponym(int term) {
      this.term = term;
      vector = projections.size() < 2 ? TermVector.NONE : vectors.of(term);
      images = projections.stream().map(projection -> projection.project(vector.values())).toList();
    }

    public void describe(int hypernym, String origin, Features out) {
      TermVector other = vectors.of(hypernym);
      if (!vector.isPresent() || !other.isPresent()) {
        return;
      }
      // A vector borrowed from the hypernym itself says nothing that the names do not.
      String kind =
          Kernels.dot(vector.values(), other.values()) > 0.999
              ? "same"
              : vector.isBorrowed() ? "borrowed" : "own";
      out.flag(Signal.VECTORS, "vectors", kind, origin);
      out.slope(Signal.VECTORS, "hypernym borrows", origin, other.isBorrowed() ? 1 : 0);
      if (kind.equals("same")) {
        return;
      }
      double[] values = measure(hypernym);
      for (Measure measure : Measure.ALL) {
        int i = measure.ordinal();
        double standard = (values[i] - scales[2 * i]) / scales[2 * i + 1];
        if (Double.isFinite(standard)) {
          double bounded = Math.max(-MAX_DEVIATIONS, Math.min(MAX_DEVIATIONS, standard));
          out.add(measure.signal, measure.name(), kind, "", bounded);
          out.add(measure.signal, measure.name(), kind, origin, bounded / 2);
          out.add(measure.signal, measure.name(), kind, "squared", (bounded * bounded - 1) / 4);
        }
      }
    }

    /** The values of the measures in order, NaN where there is none. */
    double[] measure(int hypernym) {
      float[] other = vectors.of(hypernym).values();
      if (!vector.isPresent()) {
        return new double[Measure.ALL.length];
      }
      double distance = images.get(0).distance(other);
      return new double[] {
        -distance,
        images.get(1).distance(other) - distance,
        Kernels.dot(classifier, PairVector.of(vector.values(), other)),
        Kernels.dot(vector.values(), other),
        likeMembers(hypernym)
      };
    }

    /** The cosine with the sum of the class's other members. */
    private double likeMembers(int hypernym) {
      float[] sum = members.get(hypernym);
      if (sum.length == 0) {
        return Double.NaN;
      }
      float estimate = firstStage.estimates(term).valueOf(hypernym);
      double own = isMember(estimate) && !vector.isBorrowed() ? estimate : 0;
      double dot = Kernels.dot(vector.values(), sum);
      return (dot - own) / Math.sqrt(Kernels.dot(sum, sum) - 2 * own * dot + own * own);
    }
  }
}
