package hyper.core.projection;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** The initial training (Section 3.3) and the iterative learning (3.4), one step at a time. */
public final class IterativeTraining {
  static final Key<Integer> ITERATIONS =
      Key.integer("iterations", 20, 0, 10_000, "The number of iterations T.");
  static final Key<Double> DELTA =
      Key.number(
          "delta", 0.2, 0, 1, "The share δ of the unlabelled pairs that an iteration draws.");
  static final Key<Double> LAMBDA =
      Key.number("lambda", 0.5, 0, 1, "The rate λ at which centroids drift towards new pairs.");

  private final ArrayGraph graph;
  private final Settings settings;
  private final Workers workers;
  private final Random random;
  private final VectorSpace space;
  private final TermVectors vectors;

  /** R⁽ᵗ⁾ and U. */
  private final List<TermPair> known;

  private final List<TermPair> unlabelled;

  /** The pairs by which ε is chosen. The positive ones are among the training pairs. */
  private final List<VectorPair> positive;

  private final List<VectorPair> negative;
  private final double positiveWeight;

  private ProjectionFit fit;
  private Threshold threshold;
  private Iteration latest;

  /** Trains the initial model. */
  public IterativeTraining(ArrayGraph graph, Settings settings, Workers workers) {
    this.graph = graph;
    this.settings = settings;
    this.workers = workers;
    int seed = settings.get(Method.RANDOM_SEED);
    random = new Random(seed);
    space = VectorSpace.learn(graph, settings, workers);
    if (space.isEmpty()) {
      throw new HyperException(
          "Projection needs vectors, and no '"
              + graph.language().code()
              + "' term has one. Train them with 'hyper embed', or load them with 'hyper load"
              + " vectors'.");
    }
    vectors = new TermVectors(graph, space);
    Seeds seeds = new Seeds(graph, vectors, workers);
    known = new ArrayList<>(seeds.sample(settings, random));
    unlabelled = new ArrayList<>(iterations() == 0 ? List.of() : unlabelled(seeds));

    List<TermPair> accepted = seeds.linked(Relation.ACCEPTED);
    List<TermPair> rejected = seeds.linked(Relation.REJECTED);
    negative = rejected.size() < Seeds.FEWEST ? List.of() : vectorsOf(rejected);
    // Decisions of both kinds tell how common is-a pairs are; seeds do not, so they count as half.
    boolean decided = accepted.size() >= Seeds.FEWEST && !negative.isEmpty();
    positive = vectorsOf(decided ? accepted : known);
    positiveWeight = decided ? 1 : (double) negative.size() / positive.size();

    ProjectionFit.Shape shape =
        new ProjectionFit.Shape(
            settings.get(ProjectionFit.CLUSTERS),
            settings.get(ProjectionFit.RIDGE),
            Variant.of(settings) != Variant.FU2014);
    fit = ProjectionFit.of(vectorsOf(known), shape, seed, workers);
    Threshold.Distances distances = distances();
    threshold = Threshold.of(distances, settings.get(Threshold.EPSILON));
    latest = row(0, 0, 0, 0, distances);
  }

  /** What the last step did. */
  public Iteration latest() {
    return latest;
  }

  /** Runs Steps 1 to 4 once, unless all iterations are done. Tells whether it did. */
  public boolean advance() {
    if (latest.iteration() == iterations()) {
      return false;
    }
    List<TermPair> sample = draw();
    List<Selection.Predicted> predicted = predict(sample);
    List<TermPair> selected = new Selection(graph, settings, sample.size()).select(predicted);
    unlabelled.removeAll(new HashSet<>(selected));
    known.addAll(selected);
    fit = fit.extended(vectorsOf(selected), settings.get(LAMBDA), workers);
    Threshold.Distances distances = distances();
    threshold = Threshold.of(distances, settings.get(Threshold.EPSILON));
    latest =
        row(latest.iteration() + 1, sample.size(), predicted.size(), selected.size(), distances);
    return true;
  }

  /** The model as it stands. */
  public Model model() {
    Map<String, float[]> parameters = new HashMap<>(space.toParameters());
    parameters.putAll(fit.projection().toParameters(Projection.NAME));
    parameters.put(Threshold.PARAMETER, threshold.toParameter());
    return new Model(parameters, KnownPairs.toStatistics(graph, known));
  }

  private int iterations() {
    return Variant.of(settings).iterates() ? settings.get(ITERATIONS) : 0;
  }

  private List<TermPair> unlabelled(Seeds seeds) {
    List<TermPair> candidates =
        new ArrayList<>(
            seeds.usable(
                term ->
                    ProjectionScorer.hypernyms(graph, term)
                        .filter(y -> !graph.links(Relation.REJECTED, term).contains(y))));
    candidates.removeAll(new HashSet<>(known));
    return candidates;
  }

  /** Step 1: δ·|U| pairs, in random order. */
  private List<TermPair> draw() {
    int size = (int) Math.ceil(settings.get(DELTA) * unlabelled.size());
    for (int i = 0; i < size; i++) {
      Collections.swap(unlabelled, i, i + random.nextInt(unlabelled.size() - i));
    }
    return List.copyOf(unlabelled.subList(0, size));
  }

  /** Step 1: U₋. */
  private List<Selection.Predicted> predict(List<TermPair> sample) {
    PiecewiseProjection projection = fit.projection();
    return workers
        .map(
            sample.size(),
            i ->
                new Selection.Predicted(
                    sample.get(i), projection.distance(vectorsOf(sample.get(i)))))
        .stream()
        .filter(predicted -> predicted.distance() < threshold.epsilon())
        .toList();
  }

  private Threshold.Distances distances() {
    return new Threshold.Distances(
        sorted(positive, fit::heldOutDistance),
        sorted(negative, fit.projection()::distance),
        positiveWeight);
  }

  private double[] sorted(List<VectorPair> pairs, ToDoubleFunction<VectorPair> distance) {
    double[] distances = new double[pairs.size()];
    workers.forEach(pairs.size(), i -> distances[i] = distance.applyAsDouble(pairs.get(i)));
    Arrays.sort(distances);
    return distances;
  }

  private Iteration row(
      int iteration, int sampled, int predicted, int selected, Threshold.Distances distances) {
    double epsilon = threshold.epsilon();
    return new Iteration(
        iteration,
        sampled,
        predicted,
        selected,
        known.size(),
        fit.loss(workers),
        epsilon,
        distances.recall(epsilon),
        negative.isEmpty() ? null : distances.f1(epsilon));
  }

  private List<VectorPair> vectorsOf(List<TermPair> pairs) {
    return pairs.stream().map(this::vectorsOf).toList();
  }

  private VectorPair vectorsOf(TermPair pair) {
    return new VectorPair(
        vectors.of(pair.hyponym()).values(), vectors.of(pair.hypernym()).values());
  }
}
