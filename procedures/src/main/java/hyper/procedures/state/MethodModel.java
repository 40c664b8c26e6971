package hyper.procedures.state;

import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A method's stored model, at work on one view of the graph.
 *
 * @param graph that view, with the decisions that the model was trained with
 * @param settings those that it was trained under
 */
public record MethodModel(EvidenceGraph graph, Scorer scorer, Settings settings) {

  /** The keys whose values are stored with a method's model. */
  public static List<Key<?>> storedKeys(Method method) {
    return Stream.concat(Stream.of(Closure.MIN_SCORE, Method.RANDOM_SEED), method.keys().stream())
        .toList();
  }

  public static Optional<MethodModel> read(LazyGraph view, Method method) {
    return new ModelStore(view.store(), view.lang())
        .read(method.name(), storedKeys(method))
        .map(
            stored -> {
              EvidenceGraph graph = new TrainedDecisions(view, method.name()).read();
              Model model =
                  new Model(
                      stored.parameters(),
                      key ->
                          Optional.ofNullable(stored.table().find(key))
                              .map(Records::numbers)
                              .orElse(null));
              return new MethodModel(
                  graph, method.scorer(graph, model, stored.settings()), stored.settings());
            });
  }

  /**
   * Makes a model that is fresh from training the one that later calls use.
   *
   * @param inputs the {@link InputDigest} from before the graph was read
   */
  public static void write(
      Snapshot trainedOn, Method method, Model model, Settings settings, long inputs) {
    Map<String, byte[]> table = new HashMap<>();
    ((Model.Table) model.statistics())
        .byKey()
        .forEach((key, numbers) -> table.put(key, Records.bytes(numbers)));
    ModelStore models = new ModelStore(trainedOn.store(), trainedOn.lang());
    new TrainedDecisions(trainedOn, method.name()).write();
    models.write(method.name(), settings.only(storedKeys(method)), model.parameters(), table);
    models.date(method.name(), inputs);
  }
}
