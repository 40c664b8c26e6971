package hyper.procedures.extract;

import hyper.core.extraction.Eligibility;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.UserGraph;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Which terms of a store's graph may have edges. */
final class Eligible {
  private Eligible() {}

  /** For a view of the graph, given the node that each of its terms was read from. */
  static Eligibility in(Store store, IntFunction<OptionalLong> nodeOf) {
    Optional<Directory> directory = store.directory();
    IntPredicate subject =
        term -> {
          OptionalLong node = nodeOf.apply(term);
          return node.isPresent()
              && directory.map(all -> all.member(node.getAsLong()).isPresent()).orElse(true);
        };
    return new Eligibility(
        subject, store.mapping().user().map(UserGraph::createClasses).orElse(true));
  }
}
