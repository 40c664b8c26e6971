package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.EdgeType;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts one language's products by the relationships that they have now. */
public final class CatalogueCounts {
  private final LazyGraph graph;
  private final StoredTaxonomy taxonomy;

  /** The number of products with each set of types. Nearly every set has one type. */
  private final Map<List<Integer>, Long> byTypes = new HashMap<>();

  private long products;
  private long placed;

  /**
   * One language's catalogue.
   *
   * @param typed and {@code placed} count the products that have a type and a category
   * @param classes for each type and each class above one, the largest first: its key, its term,
   *     the products of just this type (direct), and those together with all below it (products)
   */
  public record CountsRow(
      String lang, long products, long typed, long placed, List<Map<String, Object>> classes) {}

  public CatalogueCounts(TermIndex index, int concurrency) {
    graph = new LazyGraph(index);
    taxonomy = new StoredTaxonomy(graph);
    new Listings(index).forEach(concurrency, this::count);
  }

  private void count(StoredListing listing) {
    if (!listing.present()) {
      return;
    }
    products++;
    placed += listing.current(EdgeType.PLACEMENT).isEmpty() ? 0 : 1;
    List<Integer> types =
        listing.current(EdgeType.IS_A).stream()
            .map(link -> graph.survivor(link.target()))
            .filter(type -> type != EvidenceGraph.ABSENT)
            .distinct()
            .toList();
    if (!types.isEmpty()) {
      byTypes.merge(types, 1L, Long::sum);
    }
  }

  public CountsRow row() {
    Map<Integer, Long> direct = new HashMap<>();
    Map<Integer, Long> all = new HashMap<>();
    byTypes.forEach(
        (types, count) -> {
          types.forEach(type -> direct.merge(type, count, Long::sum));
          withClasses(types).forEach(term -> all.merge(term, count, Long::sum));
        });
    List<Map<String, Object>> classes =
        all.entrySet().stream()
            .sorted(
                Map.Entry.<Integer, Long>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(entry -> graph.address(entry.getKey())))
            .map(
                entry ->
                    Map.<String, Object>of(
                        "key", graph.address(entry.getKey()),
                        "term", graph.name(entry.getKey()),
                        "direct", direct.getOrDefault(entry.getKey(), 0L),
                        "products", entry.getValue()))
            .toList();
    long typed = byTypes.values().stream().mapToLong(Long::longValue).sum();
    return new CountsRow(graph.lang(), products, typed, placed, classes);
  }

  /** The types, and every class above them. */
  private Set<Integer> withClasses(List<Integer> types) {
    Set<Integer> found = new HashSet<>(types);
    Deque<Integer> open = new ArrayDeque<>(types);
    while (!open.isEmpty()) {
      graph.store().check();
      taxonomy.above(open.pop()).stream()
          .map(DirectEdge::hypernym)
          .filter(found::add)
          .forEach(open::push);
    }
    return found;
  }
}
