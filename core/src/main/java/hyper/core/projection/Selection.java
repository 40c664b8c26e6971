package hyper.core.projection;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Pattern-based relation selection (Section 3.5): which accepted pairs are safe to learn from. */
final class Selection {
  static final Key<Integer> SIZE =
      Key.integer(
          "pairsPerIteration",
          500,
          1,
          10_000_000,
          "The most pairs m that an iteration adds; unless given, 3.2% of its sample at most.");
  static final Key<Double> ALPHA =
      Key.number("alpha", 0.5, 0, 1, "The weight α of distance, beside patterns, in selection.");
  static final Key<Double> GAMMA =
      Key.number("gamma", 1, 1e-6, 1e6, "The smoothing γ of pattern counts.");
  static final Key<Double> THETA =
      Key.number(
          "theta", 0.05, 1e-9, 1e9, "The budget θ for an iteration's co-hyponym associations.");

  /**
   * The paper takes 500 pairs of 15,616. Taking 500 of a much smaller sample selects nothing, and
   * the model drifts until it accepts every tag.
   */
  private static final double SHARE = 0.032;

  private final EvidenceGraph graph;
  private final Variant variant;
  private final int size;
  private final double alpha;
  private final double gamma;
  private final double theta;

  /** The selection from a sample of this size. */
  Selection(EvidenceGraph graph, Settings settings, int sampled) {
    this.graph = graph;
    variant = Variant.of(settings);
    size =
        settings.isGiven(SIZE)
            ? settings.get(SIZE)
            : Math.min(SIZE.byDefault(), (int) Math.ceil(SHARE * sampled));
    alpha = settings.get(ALPHA);
    gamma = settings.get(GAMMA);
    theta = settings.get(THETA);
  }

  /** A pair that lies within ε. */
  record Predicted(TermPair pair, double distance) {}

  /** Algorithm 1: U₊ from U₋, which comes in random order. */
  List<TermPair> select(List<Predicted> predicted) {
    if (variant == Variant.RANDOM) {
      return predicted.stream().limit(size).map(Predicted::pair).toList();
    }
    double[] positive = positiveScores(predicted);
    List<TermPair> bestFirst =
        IntStream.range(0, predicted.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -positive[i]))
            .map(i -> predicted.get(i).pair)
            .toList();
    List<TermPair> selected = new ArrayList<>();
    double spent = 0;
    for (int i = 0; i < bestFirst.size() && selected.size() < size; i++) {
      double negative = variant == Variant.POSITIVE ? 0 : negativeScore(bestFirst.get(i));
      if (spent + negative < theta) {
        spent += negative;
        selected.add(bestFirst.get(i));
      }
    }
    return selected;
  }

  /** PS: high for a pair that is near under the model and that patterns often matched. */
  double[] positiveScores(List<Predicted> predicted) {
    double[] matches = predicted.stream().mapToDouble(p -> p.pair.matches(graph)).toArray();
    double farthest = Double.MIN_NORMAL;
    double most = 0;
    for (int i = 0; i < matches.length; i++) {
      farthest = Math.max(farthest, predicted.get(i).distance);
      most = Math.max(most, matches[i]);
    }
    double[] scores = new double[matches.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] =
          alpha * (1 - predicted.get(i).distance / farthest)
              + (1 - alpha) * (matches[i] + gamma) / (most + gamma);
    }
    return scores;
  }

  /**
   * NS: the cosine of the two terms' lists, from 0 for terms never listed together to nearly 1. The
   * paper prints a logarithm that is never positive, which no budget could hold back.
   */
  double negativeScore(TermPair pair) {
    double together = pair.listings(graph);
    if (together == 0) {
      return 0;
    }
    double own = graph.links(Relation.CO_HYPONYM, pair.hyponym()).total();
    double others = graph.links(Relation.CO_HYPONYM, pair.hypernym()).total();
    return together / Math.sqrt((own + gamma) * (others + gamma));
  }
}
