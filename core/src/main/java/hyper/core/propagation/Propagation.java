package hyper.core.propagation;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Stream;

/**
 * Akiba and Sakai, "Japanese Hyponymy Extraction based on a Term Similarity Graph". Its model is no
 * more than the two counts in the IDF: the terms in the graph, and each hypernym's hyponyms.
 */
public final class Propagation implements Method {
  static final String TERMS = "terms";

  @Override
  public String name() {
    return "propagation";
  }

  @Override
  public List<Key<?>> keys() {
    return Stream.concat(PatternWeights.KEYS.stream(), PropagatedWeights.KEYS.stream()).toList();
  }

  @Override
  public Model train(ArrayGraph graph, Settings settings, Workers workers) {
    PatternWeights weights = new PatternWeights(graph, settings);
    AtomicIntegerArray hyponyms = new AtomicIntegerArray(graph.size());
    workers.forEach(
        graph.size(),
        term -> {
          Links candidates = weights.of(term, hypernym -> 1);
          for (int i = 0; i < candidates.size(); i++) {
            hyponyms.incrementAndGet(candidates.target(i));
          }
        });
    Map<String, float[]> statistics = new HashMap<>();
    for (int term = 0; term < graph.size(); term++) {
      if (hyponyms.get(term) > 0) {
        statistics.put(graph.key(term), new float[] {hyponyms.get(term)});
      }
    }
    return new Model(Map.of(TERMS, new float[] {graph.size()}), new Model.Table(statistics));
  }

  @Override
  public PropagatedWeights scorer(EvidenceGraph graph, Model model, Settings settings) {
    return PropagatedWeights.lazy(graph, model, settings);
  }

  @Override
  public Fit fit(ArrayGraph graph, Settings settings, Workers workers) {
    PropagatedWeights weights = weights(graph, settings, workers);
    return new Fit(weights.model(), weights);
  }

  /** Trains on a whole graph, and gives its weights. */
  public PropagatedWeights weights(ArrayGraph graph, Settings settings, Workers workers) {
    return PropagatedWeights.whole(graph, train(graph, settings, workers), settings, workers);
  }
}
