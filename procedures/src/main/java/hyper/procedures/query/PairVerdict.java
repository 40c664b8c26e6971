package hyper.procedures.query;

import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.Origin;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.Optional;

/** Whether one concept is a kind of another in the taxonomy as it stands. */
public record PairVerdict(StoredTaxonomy taxonomy, int hyponym, int hypernym) {

  /** The pair of their senses that holds, if any does. The main senses come first. */
  public Optional<PairVerdict> inSomeSense(Settings limits) {
    return hyponym == hypernym || taxonomy.isRejected(hyponym, hypernym)
        ? Optional.empty()
        : graph().withSenses(hyponym).stream()
            .flatMap(
                below ->
                    graph().withSenses(hypernym).stream()
                        .map(above -> new PairVerdict(taxonomy, below, above)))
            .filter(pair -> pair.holds(limits))
            .findFirst();
  }

  /** Whether an edge joins them, or closure would add one. */
  private boolean holds(Settings limits) {
    return hyponym != hypernym
        && !taxonomy.isRejected(hyponym, hypernym)
        && (taxonomy.between(hyponym, hypernym).isPresent()
            || taxonomy.has(hyponym, Origin.CLOSURE, hypernym)
            || ancestor(limits).isPresent());
  }

  Optional<Closure.Ancestor> ancestor(Settings limits) {
    return taxonomy.closure(limits).ancestors(hyponym).stream()
        .filter(ancestor -> ancestor.term() == hypernym)
        .findFirst();
  }

  private StoredGraph graph() {
    return taxonomy.graph();
  }
}
