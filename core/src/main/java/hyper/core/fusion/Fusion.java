package hyper.core.fusion;

import hyper.core.fusion.signals.Beliefs;
import hyper.core.fusion.signals.Census;
import hyper.core.fusion.signals.Claims;
import hyper.core.fusion.vectors.SelfTraining;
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
 * Scores a pair with the probability that it is is-a, in three logistic stages. The first weighs a
 * pair's own evidence into a belief. The second adds what beliefs make possible: propagation from
 * neighbours, paths, and projections that the graph trains on its own firmest beliefs. The weights
 * of both come with Hyper. The third is a correction fitted to curators' decisions, if there are
 * any.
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

  /**
   * Nobody asked about these terms, and there are so many that their errors would swamp the rest.
   */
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
    Weights general = weights.apply(graph.language().code());
    Map<String, float[]> parameters = new HashMap<>();
    Map<String, float[]> statistics = new HashMap<>();
    Model model = new Model(parameters, new Model.Table(statistics));

    Claims.internHeads(graph, workers);
    Claims claims = new Claims(graph);
    Beliefs beliefs = new Census(graph, statistics).take(claims, general.first(), workers);

    VectorSpace space = VectorSpace.learn(graph, settings, workers);
    parameters.putAll(space.toParameters());
    TermVectors vectors = new TermVectors(graph, space);
    new SelfTraining(graph, beliefs, vectors, settings.get(RANDOM_SEED), workers)
        .train(parameters, statistics);

    Observations observations = new Observations(graph, model, beliefs, vectors);
    Scorer unshifted = new FusionScorer(graph, model, observations, general.second());
    SeedTrust seeds = SeedTrust.estimate(graph, unshifted, workers);
    parameters.putAll(seeds.toParameters());
    parameters.putAll(new CorrectionTrainer(graph, observations, general.second(), seeds).train(workers));
    return new Fit(model, new FusionScorer(graph, model, observations, general.second()));
  }

  @Override
  public Scorer scorer(EvidenceGraph graph, Model model, Settings settings) {
    Weights general = weights.apply(graph.language().code());
    return new FusionScorer(
        graph, model, new Observations(graph, model, general.first()), general.second());
  }
}
