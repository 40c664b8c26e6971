package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** All that the graph says about one concept. */
public record TermDetails(LazyGraph graph, StoredTaxonomy taxonomy, int concept) {
  /** The most hypernyms whose evidence is listed. */
  private static final int MOST_EVIDENCE = 20;

  private static final int MOST_PRODUCTS = 50;

  /**
   * The columns of a {@link TermSummary}, and lists of related terms.
   *
   * @param path the classes from a root down to its first parent
   * @param senses the other senses of its name
   * @param products some of the products whose type it is
   */
  public record DetailsRow(
      String term,
      String ref,
      @Nullable String id,
      boolean isClass,
      long size,
      List<Map<String, @Nullable Object>> path,
      List<Map<String, @Nullable Object>> parents,
      List<Map<String, Object>> synonyms,
      List<Map<String, @Nullable Object>> senses,
      List<Map<String, @Nullable Object>> tags,
      List<Map<String, Object>> evidence,
      List<Map<String, @Nullable Object>> products,
      String lang) {}

  public DetailsRow row() {
    TermSummary own = TermSummary.of(taxonomy, concept);
    return new DetailsRow(
        own.term(),
        own.ref(),
        own.id(),
        own.isClass(),
        own.size(),
        path(),
        parents(concept).map(this::parent).toList(),
        graph.decisions().names(concept).stream().skip(1).flatMap(this::synonym).toList(),
        senses(),
        graph.decisions().links(Relation.CATEGORY, concept).targets().mapToObj(this::tag).toList(),
        PairEvidence.about(graph, concept).stream()
            .limit(MOST_EVIDENCE)
            .map(this::evidence)
            .toList(),
        products(),
        graph.lang());
  }

  private List<Map<String, @Nullable Object>> products() {
    Listings listings = new Listings(graph.index());
    if (listings.isEmpty()) {
      return List.of();
    }
    try (ResourceIterable<Relationship> below =
        graph.node(concept).getRelationships(Direction.INCOMING, graph.store().mapping().isA())) {
      return below.stream()
          .flatMap(
              edge ->
                  listings
                      .read(Ids.start(edge))
                      .filter(
                          listing ->
                              listing.current(EdgeType.IS_A).stream()
                                  .anyMatch(link -> link.id() == Ids.of(edge)))
                      .map(listing -> product(listing, edge))
                      .stream())
          .limit(MOST_PRODUCTS)
          .toList();
    }
  }

  private Map<String, @Nullable Object> product(StoredListing listing, Relationship edge) {
    Map<String, @Nullable Object> product = new HashMap<>();
    product.put("title", listing.end().name());
    product.put("ref", listing.callName());
    product.put("id", listing.end().idOrNull());
    product.put("score", edge.getProperty(Property.SCORE, null));
    product.put(
        "category",
        listing.current(EdgeType.PLACEMENT).stream()
            .flatMap(link -> Ids.node(graph.store().tx(), link.target()).stream())
            .map(category -> StoredTree.endOf(graph.store().mapping(), category).name())
            .findFirst()
            .orElse(null));
    return product;
  }

  /** A term's direct edges, the surest first, but those that paths use before the others. */
  private Stream<DirectEdge> parents(int term) {
    return taxonomy.above(term).stream()
        .sorted(
            Comparator.comparing((DirectEdge direct) -> !direct.edge().transitive())
                .thenComparingDouble(direct -> -direct.edge().score())
                .thenComparing(direct -> graph.key(direct.hypernym())));
  }

  private List<Map<String, @Nullable Object>> path() {
    List<Map<String, @Nullable Object>> path = new ArrayList<>();
    Set<Integer> seen = new HashSet<>(Set.of(concept));
    Optional<DirectEdge> step = parents(concept).findFirst();
    while (step.isPresent() && seen.add(step.get().hypernym())) {
      path.add(summary(step.get().hypernym(), Map.of()));
      step = parents(step.get().hypernym()).findFirst();
    }
    Collections.reverse(path);
    return path;
  }

  private Map<String, @Nullable Object> parent(DirectEdge direct) {
    double score = EdgeProperties.score(direct.edge().score());
    return summary(direct.hypernym(), Map.of("score", score, "origin", direct.origin().stored()));
  }

  private Stream<Map<String, Object>> synonym(int name) {
    Mapping mapping = graph.store().mapping();
    return graph.nodes(name).stream()
        .flatMap(node -> TermNodes.around(node, Direction.OUTGOING, mapping.mergedInto()).stream())
        .limit(1)
        .map(
            merge ->
                Map.of(
                    "term", graph.name(name),
                    "ref", graph.callName(name),
                    "origin", Origin.of(mapping, merge).stored(),
                    "reason", Values.text(merge, Property.REASON)));
  }

  private List<Map<String, @Nullable Object>> senses() {
    Stream<Integer> bareNames =
        graph.around(concept, Direction.OUTGOING, graph.store().mapping().senseOf()).stream()
            .map(link -> graph.survivor(Ids.end(link)))
            .filter(term -> term != EvidenceGraph.ABSENT);
    return Stream.concat(Stream.of(concept), bareNames)
        .flatMap(term -> graph.withSenses(term).stream())
        .distinct()
        .filter(term -> term != concept)
        .map(term -> summary(term, Map.of()))
        .toList();
  }

  private Map<String, @Nullable Object> tag(int category) {
    String undecided = taxonomy.isWritten(concept, category) ? "written" : "open";
    return summary(
        category, Map.of("state", taxonomy.isRejected(concept, category) ? "rejected" : undecided));
  }

  private Map<String, Object> evidence(PairEvidence pair) {
    Map<String, Double> patterns = pair.patterns();
    double count = patterns.values().stream().mapToDouble(Double::doubleValue).sum();
    return Map.of(
        "term", graph.name(pair.hypernym()),
        "ref", graph.callName(pair.hypernym()),
        "count", ExplanationRow.rounded(count),
        "patterns", List.copyOf(patterns.keySet()),
        "sentences", pair.sentences().stream().map(PairEvidence.Sentence::toMap).toList());
  }

  private Map<String, @Nullable Object> summary(int term, Map<String, ?> more) {
    return TermSummary.of(taxonomy, term).toMap(more);
  }
}
