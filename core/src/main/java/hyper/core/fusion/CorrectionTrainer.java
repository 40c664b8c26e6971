package hyper.core.fusion;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Examples;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Pair;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Fits the {@link Correction} to curators' decisions, so that each reaches only as far as it is
 * evidence.
 *
 * <p>Decided pairs are seldom a random sample. A review asks about doubtful pairs, so its answers
 * correct only doubtful pairs: first those of the same class, then those of like classes, and after
 * many answers all. A curator who browses rejects the wrong edges and leaves the right ones alone,
 * so such decisions say nothing about the edges that are left. Confident scores are corrected only
 * when the decisions look like a labelled sample: many of them, which mostly confirm such scores.
 */
final class CorrectionTrainer {
  private static final int ITERATIONS = 150;
  private static final int MAX_DECISIONS = 50_000;

  /** All decisions on one class weigh at most this much, so that a bulk rule does not dominate. */
  private static final double MAX_WEIGHT_OF_CLASS = 100;

  /** How freely answers move the doubtful pairs of their own class; chosen on the BK set. */
  private static final double OWN_CLASS = 0.7;

  /** The classes with a word or an ending that must have answers before others with it move. */
  private static final Ramp LIKE_CLASSES = new Ramp(2, 6);

  /** The classes that must have a yes, and those that must have a no, before any class may move. */
  private static final Ramp MANY_CLASSES = new Ramp(20, 60);

  /** The decisions in a labelled sample. A fit to fewer moves many edges and gains nothing. */
  private static final Ramp SAMPLE_SIZE = new Ramp(500, 1500);

  /** The share of the decisions on confident scores that agree with them, in a labelled sample. */
  private static final Ramp AGREEMENT = new Ramp(0.5, 0.7);

  /** Answers count in full once the rarer of yes and no is this frequent beside the other. */
  private static final double RARER_ANSWER = 0.15;

  /** A class counts as sampled from this many decisions, or from one for this many members. */
  private static final int SAMPLE_OF_CLASS = 10;

  private final ArrayGraph graph;
  private final FeatureExtractor features;
  private final Coefficients shipped;
  private final SeedTrust seeds;
  private final DecisionSignals signals;
  private final IntIntHashMap decisionsOfClass = new IntIntHashMap();

  /** A decided pair, and its log-odds: by signal under the shipped weights, and in all so far. */
  private record Decision(
      CandidatePair pair, Coefficients.Odds odds, double logOdds, boolean accepted) {
    Decision plus(double correction) {
      return new Decision(pair, odds, logOdds + correction, accepted);
    }

    int hypernym() {
      return pair.hypernym();
    }

    double score() {
      return LogisticRegression.probability(logOdds);
    }
  }

  /** Rises evenly from 0 to 1, so that no single decision switches a weight on. */
  private record Ramp(double start, double full) {
    double at(double amount) {
      return Math.max(0, Math.min(1, (amount - start) / (full - start)));
    }
  }

  /** The classes that have an accepted pair, and those that have a rejected one. */
  private record Classes(IntHashSet accepted, IntHashSet rejected) {
    Classes() {
      this(new IntHashSet(), new IntHashSet());
    }

    static Classes of(List<Decision> decisions) {
      Classes classes = new Classes();
      decisions.forEach(classes::add);
      return classes;
    }

    void add(Decision decision) {
      (decision.accepted ? accepted : rejected).add(decision.hypernym());
    }

    int withRarerAnswer() {
      return Math.min(accepted.size(), rejected.size());
    }

    int withCommonerAnswer() {
      return Math.max(accepted.size(), rejected.size());
    }
  }

  CorrectionTrainer(
      ArrayGraph graph, FeatureExtractor features, Coefficients shipped, SeedTrust seeds) {
    this.seeds = seeds;
    this.graph = graph;
    this.features = features;
    this.shipped = shipped;
    signals = new DecisionSignals(graph, features);
  }

  /** The parameters of the correction: none if the decisions teach nothing. */
  Map<String, float[]> train(Workers workers) {
    List<Pair> pairs = decidedPairs();
    pairs.forEach(pair -> decisionsOfClass.addTo(pair.hypernym(), 1));
    List<Decision> decisions = workers.map(pairs.size(), i -> decision(pairs.get(i)));
    double trust = likenessToLabelledSample(decisions);
    List<Decision> sample = trust == 0 ? List.of() : where(decisions, this::isOfSampledClass);
    Correction.Part forAll = fit(sample, feature -> trust, workers);
    Map<String, float[]> parameters = new HashMap<>(forAll.toParameters(Correction.ALL_PAIRS));
    decisions.stream()
        .map(decision -> decision.plus(forAll.logOdds(signals, decision.pair, decision.odds)))
        .filter(decision -> Correction.isDoubtful(decision.score()))
        .collect(Collectors.groupingBy(decision -> decision.pair.origin()))
        .forEach(
            (origin, doubtful) ->
                parameters.putAll(
                    fitDoubtfulPairs(doubtful, 1 - trust, workers)
                        .toParameters(Correction.doubtfulPairs(origin))));
    return parameters;
  }

  /** The share is what the part for all pairs left to learn, so that no answer counts twice. */
  private Correction.Part fitDoubtfulPairs(List<Decision> doubtful, double share, Workers workers) {
    Map<Feature, Classes> support = new HashMap<>();
    for (Decision decision : doubtful) {
      describe(
          decision,
          (signal, name, first, second, value) ->
              support
                  .computeIfAbsent(new Feature(name, first, second), feature -> new Classes())
                  .add(decision));
    }
    // One who only accepts, or only rejects, has chosen the pairs by their answers.
    Classes all = Classes.of(doubtful);
    double balance =
        Math.min(1, all.withRarerAnswer() / Math.max(2, RARER_ANSWER * all.withCommonerAnswer()));
    return fit(
        doubtful,
        feature -> {
          Classes classes = support.getOrDefault(feature, new Classes());
          return share
              * balance
              * switch (DecisionSignals.reach(feature)) {
                case CLASS -> OWN_CLASS;
                case LIKE_CLASSES -> LIKE_CLASSES.at(classes.withCommonerAnswer());
                case GRAPH -> MANY_CLASSES.at(classes.withRarerAnswer());
              };
        },
        workers);
  }

  private boolean isOfSampledClass(Decision decision) {
    int decided = decisionsOfClass.get(decision.hypernym());
    return decided >= SAMPLE_OF_CLASS
        || decided * SAMPLE_OF_CLASS
            >= features.termStatistics().expectedHyponyms(decision.hypernym());
  }

  /**
   * From 0 to 1. A labelled sample is large. It confirms high scores and low ones in many classes,
   * and far more often than it contradicts them. A curator's corrections do not.
   */
  private double likenessToLabelledSample(List<Decision> decisions) {
    Classes ofHigh = Classes.of(where(decisions, one -> one.score() >= Fusion.MIN_SCORE));
    Classes ofLow = Classes.of(where(decisions, one -> one.score() <= 1 - Fusion.MIN_SCORE));
    return SAMPLE_SIZE.at(decisions.stream().mapToDouble(this::weight).sum())
        * Math.min(
            confirmation(ofHigh.accepted.size(), ofHigh.rejected.size()),
            confirmation(ofLow.rejected.size(), ofLow.accepted.size()));
  }

  private static double confirmation(int confirmed, int contradicted) {
    return MANY_CLASSES.at(confirmed) * AGREEMENT.at(confirmed / (confirmed + contradicted + 1.0));
  }

  private static List<Decision> where(List<Decision> decisions, Predicate<Decision> wanted) {
    return decisions.stream().filter(wanted).toList();
  }

  /**
   * Fits weights that add to the decisions' log-odds.
   *
   * @param freedom how far each weight may move, from 0 for not at all to 1 for its whole prior
   */
  private Correction.Part fit(
      List<Decision> decisions, ToDoubleFunction<Feature> freedom, Workers workers) {
    Examples examples = new Examples();
    int dimensions = 0;
    for (Decision decision : decisions) {
      dimensions = Math.max(dimensions, signals.vector(decision.pair).length);
      examples.add(
          out -> describe(decision, out),
          decision.logOdds,
          decision.accepted ? 1 : 0,
          weight(decision));
    }
    return Correction.Part.of(
        examples.fit(
            feature -> freedom.applyAsDouble(feature) * DecisionSignals.deviation(feature),
            ITERATIONS,
            workers::check),
        dimensions);
  }

  private double weight(Decision decision) {
    return Math.min(1, MAX_WEIGHT_OF_CLASS / decisionsOfClass.get(decision.hypernym()));
  }

  private void describe(Decision decision, Features out) {
    signals.describe(decision.pair, decision.odds, out);
    float[] vector = signals.vector(decision.pair);
    for (int i = 0; i < vector.length; i++) {
      out.add(Signal.DECISIONS, DecisionSignals.DIMENSION, Integer.toString(i), vector[i]);
    }
  }

  /** Each decided pair, with 1 or 0 for its score; of very many, an even sample. */
  private List<Pair> decidedPairs() {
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

  private Decision decision(Pair decided) {
    CandidatePair pair = features.finder().about(decided.hyponym(), decided.hypernym());
    Coefficients.Odds odds = shipped.odds();
    features.of(decided.hyponym()).describe(pair, odds);
    return new Decision(pair, odds, odds.total() + seeds.logOdds(pair), decided.score() == 1);
  }
}
