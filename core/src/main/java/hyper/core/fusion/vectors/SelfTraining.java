package hyper.core.fusion.vectors;

import com.carrotsearch.hppc.IntIntHashMap;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.signals.FirstStageScores;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.projection.ProjectionFit;
import hyper.core.projection.TermVector;
import hyper.core.projection.TermVectors;
import hyper.core.projection.VectorPair;
import hyper.core.scoring.Model;
import hyper.core.taxonomy.Pair;
import hyper.core.vectors.Kernels;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains {@link VectorSignals} with no labels: pairs with high first-stage scores stand in for
 * positive examples, and those with low ones for negative examples. No weight on a vector's
 * dimensions could be shipped, since every graph's vectors have dimensions of their own.
 */
public final class SelfTraining {
  private static final double POSITIVE_FROM = 0.7;
  private static final double NEGATIVE_UP_TO = 0.2;
  private static final int MIN_PAIRS = 100;
  private static final int MAX_PAIRS = 15_000;

  /** So that one huge class does not draw every projection towards itself. */
  private static final int MAX_PAIRS_OF_CLASS = 150;

  /**
   * A map has as many entries a row as there are dimensions; a cluster needs more pairs than that.
   */
  private static final int PAIRS_PER_DIMENSION = 15;

  private static final int MAX_CLUSTERS = 6;
  private static final int ITERATIONS = 30;

  /** The shares of the corrupted pairs that are reversed, and that get a similar term. */
  private static final double REVERSED = 0.25;

  private static final double WITH_SIMILAR = 0.25;

  private final ArrayGraph graph;
  private final FirstStageScores firstStage;
  private final TermVectors vectors;
  private final int seed;
  private final Lots lots;
  private final Workers workers;

  public SelfTraining(
      ArrayGraph graph,
      FirstStageScores firstStage,
      TermVectors vectors,
      int seed,
      Workers workers) {
    this.graph = graph;
    this.firstStage = firstStage;
    this.vectors = vectors;
    this.seed = seed;
    lots = new Lots(seed);
    this.workers = workers;
  }

  /**
   * Adds what it learns to a model's parameters and statistics: nothing, if too few pairs have
   * vectors.
   */
  public void train(Map<String, float[]> parameters, Map<String, float[]> statistics) {
    List<Pair> estimated =
        workers.map(graph.size(), this::estimated).stream().flatMap(List::stream).toList();
    List<Pair> positives = sample(estimated.stream().filter(pair -> pair.score() >= POSITIVE_FROM));
    if (positives.size() < MIN_PAIRS) {
      return;
    }
    List<Pair> negatives =
        sample(
            Stream.concat(
                sample(estimated.stream().filter(pair -> pair.score() <= NEGATIVE_UP_TO)).stream()
                    .limit(positives.size()),
                corrupted(positives)));
    project(VectorSignals.POSITIVE, positives, parameters);
    project(VectorSignals.NEGATIVE, negatives, parameters);
    parameters.put(VectorSignals.CLASSIFIER, classifier(positives, negatives));
    sumMembers(estimated, statistics);
    Model model = new Model(parameters, new Model.Table(statistics));
    List<Pair> typical = Stream.concat(positives.stream(), negatives.stream()).toList();
    parameters.put(
        VectorSignals.SCALES,
        scales(new VectorSignals(graph, firstStage, vectors, model), typical));
  }

  private List<Pair> estimated(int term) {
    if (vectors.of(term).source() != TermVector.Source.OWN) {
      return List.of();
    }
    Links estimates = firstStage.estimates(term);
    return IntStream.range(0, estimates.size())
        .mapToObj(i -> new Pair(term, estimates.target(i), estimates.value(i)))
        .filter(pair -> vectors.of(pair.hypernym()).isPresent())
        .toList();
  }

  /**
   * Wrong pairs made from positive ones: reversed, given another's hypernym, or given a similar
   * term for one.
   */
  private Stream<Pair> corrupted(List<Pair> positives) {
    List<Pair> corrupted = new ArrayList<>();
    Lots ways = lots.next();
    for (int i = 0; i < positives.size(); i++) {
      Pair pair = positives.get(i);
      double way = ways.of(hash(pair));
      int other = positives.get((i + 1) % positives.size()).hypernym();
      Pair changed = new Pair(pair.hyponym(), other, 0);
      if (way < REVERSED) {
        changed = new Pair(pair.hypernym(), pair.hyponym(), 0);
      } else if (way < REVERSED + WITH_SIMILAR) {
        Stream<Pair> similar =
            graph
                .links(Relation.SIMILAR, pair.hyponym())
                .targets()
                .mapToObj(term -> new Pair(pair.hyponym(), term, 0));
        changed = ways.shuffled(similar, this::hash).stream().findFirst().orElse(changed);
      }
      if (changed.hyponym() != changed.hypernym()
          && vectors.of(changed.hypernym()).isPresent()
          && !firstStage.estimates(changed.hyponym()).contains(changed.hypernym())) {
        corrupted.add(changed);
      }
    }
    return corrupted.stream();
  }

  private List<Pair> sample(Stream<Pair> pairs) {

    IntIntHashMap taken = new IntIntHashMap();
    return lots.shuffled(pairs, this::hash).stream()
        .filter(pair -> taken.addTo(pair.hypernym(), 1) <= MAX_PAIRS_OF_CLASS)
        .limit(MAX_PAIRS)
        .toList();
  }

  private long hash(Pair pair) {
    return ((long) graph.key(pair.hyponym()).hashCode() << Integer.SIZE)
        + graph.key(pair.hypernym()).hashCode();
  }

  private VectorPair vectors(Pair pair) {
    return new VectorPair(
        vectors.of(pair.hyponym()).values(), vectors.of(pair.hypernym()).values());
  }

  private void project(String name, List<Pair> pairs, Map<String, float[]> parameters) {
    if (!pairs.isEmpty()) {
      List<VectorPair> all = pairs.stream().map(this::vectors).toList();
      int clusters =
          Math.max(
              1,
              Math.min(
                  MAX_CLUSTERS, all.size() / (PAIRS_PER_DIMENSION * all.get(0).hyponym().length)));
      ProjectionFit.Shape shape =
          new ProjectionFit.Shape(clusters, ProjectionFit.RIDGE.byDefault(), true);
      parameters.putAll(
          ProjectionFit.of(all, shape, seed, workers).projection().toParameters(name));
    }
  }

  /**
   * Weights on a {@link PairVector}. It has no intercept, since its values are standardised anyway.
   */
  private float[] classifier(List<Pair> positives, List<Pair> negatives) {
    int length = 2 * vectors(positives.get(0)).hyponym().length;
    int[] columns = IntStream.range(0, length).toArray();
    List<LogisticRegression.Row> rows =
        Stream.concat(positives.stream(), negatives.stream())
            .map(
                pair -> {
                  VectorPair both = vectors(pair);
                  float[] values = PairVector.of(both.hyponym(), both.hypernym());
                  return new LogisticRegression.Row(
                      columns, values, 0, pair.score() >= POSITIVE_FROM ? 1 : 0, 1);
                })
            .toList();
    double[] deviations = new double[length];
    Arrays.fill(deviations, 1);
    double[] fitted = LogisticRegression.fit(rows, deviations, ITERATIONS, workers::check);
    float[] weights = new float[length];
    IntStream.range(0, length).forEach(i -> weights[i] = (float) fitted[i]);
    return weights;
  }

  /** The sum of each class's members' vectors, for classes with more than one. */
  private void sumMembers(List<Pair> estimated, Map<String, float[]> statistics) {
    IntIntHashMap members = new IntIntHashMap();
    Map<String, float[]> sums = new HashMap<>();
    estimated.forEach(
        pair -> members.addTo(pair.hypernym(), VectorSignals.isMember(pair.score()) ? 1 : 0));
    for (Pair pair : estimated) {
      if (VectorSignals.isMember(pair.score())
          && members.get(pair.hypernym()) >= VectorSignals.MIN_MEMBERS) {
        float[] member = vectors.of(pair.hyponym()).values();
        Kernels.axpy(
            pair.score(),
            member,
            sums.computeIfAbsent(
                VectorSignals.membersOf(graph.key(pair.hypernym())),
                key -> new float[member.length]));
      }
    }
    statistics.putAll(sums);
  }

  /** The mean and the deviation of each measure, in turn. */
  private float[] scales(VectorSignals signals, List<Pair> pairs) {
    List<double[]> measures =
        workers.map(
            pairs.size(), i -> signals.of(pairs.get(i).hyponym()).measure(pairs.get(i).hypernym()));
    float[] scales = new float[2 * measures.get(0).length];
    for (int i = 0; i < scales.length / 2; i++) {
      int measure = i;
      double[] values =
          measures.stream().mapToDouble(all -> all[measure]).filter(Double::isFinite).toArray();
      double mean = Arrays.stream(values).average().orElse(0);
      scales[2 * i] = (float) mean;
      scales[2 * i + 1] =
          (float)
              Math.sqrt(
                  Arrays.stream(values)
                      .map(value -> (value - mean) * (value - mean))
                      .average()
                      .orElse(0));
    }
    return scales;
  }
}
