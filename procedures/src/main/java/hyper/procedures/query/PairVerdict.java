package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Origin;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.Optional;

/** Whether one concept is a kind of another in the taxonomy as it stands. */
public record PairVerdict(StoredTaxonomy taxonomy, int hyponym, int hypernym) {

  /** Whether a term, or a listing that is named by its id, is a kind of a term in any language. */
  public static boolean holds(
      LanguageLookup lookup, String hyponym, String hypernym, Settings limits) {
    return lookup.knowing(hypernym).stream()
        .anyMatch(
            index -> {
              LazyGraph graph = new LazyGraph(index);
              int above = graph.survivor(hypernym).orElseThrow();
              Optional<Integer> below = graph.survivor(hyponym);
              if (below.isPresent()) {
                return isKindOf(graph, below.get(), above, limits);
              }
              return hyponym.startsWith(StoredListing.BY_ID)
                  && new Listings(index)
                      .named(hyponym).stream()
                          .flatMap(listing -> listing.current(EdgeType.IS_A).stream())
                          .map(link -> graph.survivor(link.target()))
                          .filter(type -> type != EvidenceGraph.ABSENT)
                          .anyMatch(
                              type ->
                                  graph.withSenses(above).contains(type)
                                      || isKindOf(graph, type, above, limits));
            });
  }

  private static boolean isKindOf(LazyGraph graph, int below, int above, Settings limits) {
    return new PairVerdict(new StoredTaxonomy(graph), below, above).inSomeSense(limits).isPresent();
  }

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
