package hyper.core.fusion;

import com.carrotsearch.hppc.IntIntHashMap;
import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Examples;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.Claim;
import hyper.core.fusion.signals.Origin;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Pair;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Fits the {@link Correction} to curators' decisions.
 *
 * <p>Curators tend to reject wrong edges and leave right ones alone. Choosing examples by their
 * label shifts only a logistic model's intercept, so the intercept is fitted freely and then kept
 * only as far as both answers were given. A thousand rejections alone therefore cost no other edge.
 */
final class Lessons {
  private static final int ITERATIONS = 150;
  private static final int MAX_DECISIONS = 50_000;

  /**
   * All the decisions on one hypernym weigh at most this much, so a ruling in bulk is one lesson.
   */
  private static final double MAX_WEIGHT_OF_CLASS = 100;

  /** The share, and the count, of the rarer answer from which decisions count as a fair sample. */
  private static final double FAIR_SHARE = 0.15;

  private static final double FAIR_COUNT = 20;

  private final ArrayGraph graph;
  private final Observations observations;
  private final Coefficients general;
  private final DecisionSignals signals;

  private record Lesson(Claim claim, Coefficients.Odds odds, float label) {}

  Lessons(ArrayGraph graph, Observations observations, Coefficients general) {
    this.graph = graph;
    this.observations = observations;
    this.general = general;
    signals = new DecisionSignals(graph, observations);
  }

  /** The parameters of the correction: none without decisions. */
  Map<String, float[]> learn(Workers workers) {
    List<Pair> decisions = decisions();
    List<Lesson> lessons = workers.map(decisions.size(), i -> lesson(decisions.get(i)));
    if (lessons.isEmpty()) {
      return Map.of();
    }
    IntIntHashMap ofClass = new IntIntHashMap();
    decisions.forEach(pair -> ofClass.addTo(pair.hypernym(), 1));
    Examples examples = new Examples();
    int length = 0;
    for (Lesson lesson : lessons) {
      float[] vector = signals.vector(lesson.claim);
      length = Math.max(length, vector.length);
      examples.add(
          out -> {
            signals.describe(lesson.claim, lesson.odds, out);
            for (int i = 0; i < vector.length; i++) {
              out.add(Signal.DECISIONS, "dimension", Integer.toString(i), vector[i]);
            }
          },
          lesson.odds.total(),
          lesson.label,
          Math.min(1, MAX_WEIGHT_OF_CLASS / ofClass.get(lesson.claim.hypernym())));
    }
    Map<Feature, Float> weights =
        examples.fit(DecisionSignals::deviation, ITERATIONS, workers::check);
    for (Origin origin : Origin.values()) {
      float fairness =
          fairness(lessons.stream().filter(lesson -> lesson.claim.origin() == origin).toList());
      weights.computeIfPresent(
          new Feature(DecisionSignals.ORIGIN, origin.name(), ""),
          (feature, weight) -> weight * fairness);
    }
    float[] dense = new float[length];
    for (int i = 0; i < length; i++) {
      dense[i] = weights.getOrDefault(new Feature("dimension", Integer.toString(i), ""), 0f);
    }
    weights.keySet().removeIf(feature -> feature.name().equals("dimension"));
    return Map.of(Correction.NAMED, Coefficients.of(weights).toArray(), Correction.DENSE, dense);
  }

  /** Each decision, with 1 or 0 for its score; of very many, an even sample. */
  private List<Pair> decisions() {
    List<Pair> all = new ArrayList<>();
    graph
        .edges(Relation.ACCEPTED)
        .forEach((hyponym, hypernym, value) -> all.add(new Pair(hyponym, hypernym, 1)));
    graph
        .edges(Relation.REJECTED)
        .forEach((hyponym, hypernym, value) -> all.add(new Pair(hyponym, hypernym, 0)));
    int step = 1 + all.size() / (MAX_DECISIONS + 1);
    List<Pair> sample = new ArrayList<>();
    for (int i = 0; i < all.size(); i += step) {
      sample.add(all.get(i));
    }
    return sample;
  }

  private Lesson lesson(Pair decision) {
    Claim claim = observations.claims().about(decision.hyponym(), decision.hypernym());
    Coefficients.Odds odds = general.odds();
    observations.of(decision.hyponym()).describe(claim, odds);
    return new Lesson(claim, odds, decision.score());
  }

  private static float fairness(List<Lesson> lessons) {
    double accepted = lessons.stream().mapToDouble(Lesson::label).sum();
    double rarer = Math.min(accepted, lessons.size() - accepted);
    return (float) Math.min(1, rarer / Math.max(FAIR_COUNT, FAIR_SHARE * lessons.size()));
  }
}
