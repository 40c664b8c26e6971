package hyper.core.projection;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.function.Consumer;

/**
 * Wang and He, "Chinese Hypernym-Hyponym Extraction from User Generated Categories" (COLING 2016).
 * Piecewise linear maps from hyponyms to hypernyms are learnt from seeds, and then drawn towards
 * the graph's own categories by the pairs on which the maps and the patterns agree.
 */
public final class Projection implements Method {
  static final String NAME = "projection";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Key<?>> keys() {
    return List.of(
        Variant.KEY,
        ProjectionFit.CLUSTERS,
        ProjectionFit.RIDGE,
        Threshold.EPSILON,
        IterativeTraining.ITERATIONS,
        IterativeTraining.DELTA,
        IterativeTraining.LAMBDA,
        Selection.SIZE,
        Selection.ALPHA,
        Selection.GAMMA,
        Selection.THETA,
        ProjectionScorer.CO_HYPONYM_VETO,
        Seeds.MAX_SEEDS,
        Seeds.MIN_SEEDS,
        VectorSpace.MAX_DIMENSIONS);
  }

  @Override
  public Model train(ArrayGraph graph, Settings settings, Workers workers) {
    return train(graph, settings, workers, iteration -> {});
  }

  /** Trains, and reports the initial model and each iteration. */
  public Model train(
      ArrayGraph graph, Settings settings, Workers workers, Consumer<Iteration> report) {
    IterativeTraining training = new IterativeTraining(graph, settings, workers);
    do {
      report.accept(training.latest());
    } while (training.advance());
    return training.model();
  }

  @Override
  public Scorer scorer(EvidenceGraph graph, Model model, Settings settings) {
    return new ProjectionScorer(graph, model, settings);
  }
}
