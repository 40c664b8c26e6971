package hyper.core.scoring;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.List;

/** A way to score is-a pairs. Training sees the whole graph; scoring needs only a neighbourhood. */
public interface Method {
  /** The seed of every random choice. */
  Key<Integer> RANDOM_SEED =
      Key.integer("randomSeed", 1, 0, Integer.MAX_VALUE, "Seed of every random choice.");

  /** The value of {@code method} that selects it. */
  String name();

  /** Its own configuration keys. */
  List<Key<?>> keys();

  /** The least score that it writes, unless the caller gives {@code minScore}. */
  default double minScore() {
    return Scorer.EVEN;
  }

  /** The same for a term that is only mentioned, with no article or category of its own. */
  default double minMentionScore() {
    return minScore();
  }

  /** Learns from the graph, and may intern classes that it lacks. Concurrency changes nothing. */
  Model train(ArrayGraph graph, Settings settings, Workers workers);

  /** Trains and applies to one graph, so that a method may keep what training worked out. */
  default Fit fit(ArrayGraph graph, Settings settings, Workers workers) {
    Model model = train(graph, settings, workers);
    return new Fit(model, scorer(graph, model, settings));
  }

  /** A model, and its scorer on the graph that it was trained on. */
  record Fit(Model model, Scorer scorer) {}

  /** Applies a model, with the settings that it was trained under, to any view of the graph. */
  Scorer scorer(EvidenceGraph graph, Model model, Settings settings);
}
