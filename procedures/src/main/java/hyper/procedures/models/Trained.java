package hyper.procedures.models;

import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.graph.Store;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.GraphReader.Part;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A method, trained in memory on one language. */
public record Trained(
    Method method, Snapshot snapshot, Model model, Scorer scorer, Settings settings) {

  /** What a method can use of the graph. */
  public static Set<Part> parts(Method method) {
    return method instanceof Propagation
        ? Set.of(Part.EVIDENCE, Part.REJECTIONS)
        : Set.of(Part.values());
  }

  public static Snapshot read(
      Store store, String lang, Method method, Overlay overlay, Workers workers) {
    return GraphReader.read(store, lang, parts(method), overlay, workers.concurrency());
  }

  public static Trained of(Method method, Snapshot snapshot, Settings settings, Workers workers) {
    Method.Fit fit = method.fit(snapshot.graph(), settings, workers);
    return new Trained(method, snapshot, fit.model(), fit.scorer(), settings);
  }

  /** The keys whose values are stored with a method's model. */
  public static List<Key<?>> storedKeys(Method method) {
    return Stream.concat(Stream.of(Closure.MIN_SCORE, Method.RANDOM_SEED), method.keys().stream())
        .toList();
  }

  /** Makes it the model that later calls use, given the {@link Inputs} from before the reading. */
  public void store(Store store, long inputs) {
    store(new Models(store, snapshot.lang()), method, model, settings, inputs);
  }

  /** The same for a model that nothing has scored with. */
  public static void store(
      Models models, Method method, Model model, Settings settings, long inputs) {
    models.write(method.name(), model, settings, storedKeys(method));
    models.date(method.name(), inputs);
  }
}
