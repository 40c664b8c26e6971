package hyper.core.fusion;

import hyper.core.fusion.signals.CandidateFinder;
import hyper.core.fusion.signals.FirstStageScores;
import hyper.core.fusion.signals.TermStatisticsCounter;
import hyper.core.fusion.vectors.SelfTraining;
import hyper.core.fusion.vectors.SmoothedCounts;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.projection.TermVectors;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Scores a pair with the probability that it is is-a, in three logistic stages. The first scores a
 * pair by its own evidence. The second adds the signals that need the first-stage scores of other
 * pairs: propagation from neighbours, paths, and projections trained on the graph's surest pairs.
 * The weights of both come with Hyper. The third is a correction fitted to curators' decisions, if
 * there are any.
 */
public final class Fusion implements Method {
  static final double MIN_SCORE = 0.8;

  private final Function<String, Weights> weights;

  public Fusion() {
    this(Weights::shipped);
  }

  /** Fusion with other weights for each language's code, as refitting needs. */
  public Fusion(Function<String, Weights> weights) {
    this.weights = weights;
  }

  @Override
  public String name() {
    return "fusion";
  }

  @Override
  public List<Key<?>> keys() {
    return List.of(VectorSpace.MAX_DIMENSIONS);
  }

  /** A wrong edge costs a curator more than a missing one. */
  @Override
  public double minScore() {
    return MIN_SCORE;
  }

  /** Terms that a text only mentions are so many that their wrong edges would swamp the rest. */
  @Override
  public double minMentionScore() {
    return 0.9;
  }

  @Override
  public Model train(ArrayGraph graph, Settings settings, Workers workers) {
    return fit(graph, settings, workers).model();
  }

  @Override
  public Fit fit(ArrayGraph graph, Settings settings, Workers workers) {
    Weights shipped = weights.apply(graph.language().code());
    Map<String, float[]> parameters = new HashMap<>();
    Map<String, float[]> statistics = new HashMap<>();
    Model model = new Model(parameters, new Model.Table(statistics));

    CandidateFinder.internHeads(graph, workers);
    CandidateFinder finder = new CandidateFinder(graph);
    FirstStageScores firstStage =
        new TermStatisticsCounter(graph, statistics)
            .countAndScore(finder, shipped.first(), workers);

    VectorSpace space = VectorSpace.learn(graph, settings, workers);
    parameters.putAll(space.toParameters());
    TermVectors vectors = new TermVectors(graph, space);
    new SelfTraining(graph, firstStage, vectors, settings.get(RANDOM_SEED), workers)
        .train(parameters, statistics);

    if (graph.language().gainsFromSmoothing()) {
      SmoothedCounts.train(graph, parameters, statistics, settings.get(RANDOM_SEED), workers);
    }
    FeatureExtractor features = new FeatureExtractor(graph, model, firstStage, vectors);
    Scorer unshifted = new FusionScorer(graph, model, features, shipped.second());
    SeedTrust seeds = SeedTrust.estimate(graph, unshifted, workers);
    parameters.putAll(seeds.toParameters());
    parameters.putAll(
        new CorrectionTrainer(graph, features, shipped.second(), seeds).train(workers));
    return new Fit(model, new FusionScorer(graph, model, features, shipped.second()));
  }

  @Override
  public Scorer scorer(EvidenceGraph graph, Model model, Settings settings) {
    Weights shipped = weights.apply(graph.language().code());
    return new FusionScorer(
        graph, model, new FeatureExtractor(graph, model, shipped.first()), shipped.second());
  }
}
