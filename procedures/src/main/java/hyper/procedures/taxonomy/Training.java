package hyper.procedures.taxonomy;

import hyper.core.methods.Methods;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Decisions;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.MethodModel;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A method, fresh from training on one language's whole graph. */
public record Training(
    Snapshot graph, Method method, Method.Fit fit, Settings settings, long inputs) {

  /** What a method can use of the graph. */
  static Set<GraphReader.Part> parts(Method method, GraphReader.Part... more) {
    Set<GraphReader.Part> parts = EnumSet.of(GraphReader.Part.EVIDENCE, GraphReader.Part.DECISIONS);
    parts.addAll(List.of(more));
    if (!method.name().equals(new Propagation().name())) {
      parts.add(GraphReader.Part.VECTORS);
    }
    return parts;
  }

  /** Reserves the heap for training with a method, and reads the graph. */
  public static Snapshot read(TermIndex index, Method method, Settings settings, Workers workers) {
    index
        .store()
        .reserve(MemoryEstimate.of(index, settings.with(Methods.METHOD, method.name())).bytes());
    Snapshot graph = GraphReader.read(index, parts(method, GraphReader.Part.SYNONYMS), workers);
    Decisions.expandRules(graph.graph());
    return graph;
  }

  /** Makes it the model that later calls use. */
  void store() {
    MethodModel.write(graph, method, fit.model(), settings, inputs);
  }
}
