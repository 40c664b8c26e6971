package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import hyper.procedures.taxonomy.Subtree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;

/** The standing direct edges of one language, grouped by term. Both ends of each get a row. */
public final class TaxonomyListing {
  public static final Key<Boolean> CLASSES_ONLY =
      Key.flag("classesOnly", false, "Leave out instances that have no hyponyms.");
  public static final Key<List<String>> PARENTS =
      Key.texts("parents", "Only the edges into these terms.");

  private final LazyGraph graph;
  private final IntPredicate inside;
  private final Map<Integer, String> bareNames = new HashMap<>();
  private final Map<Integer, List<DirectEdge>> above = new HashMap<>();

  /**
   * One term.
   *
   * @param key its key, or for one of a user's nodes that share a name, a # and its id
   * @param size the is-a relationships that lead to it, closure included
   * @param senseOf the bare name, if it is a further sense
   * @param inside false for a class outside {@code within}, which is listed only as the hypernym of
   *     a term inside, and without its own hypernyms
   * @param hypernyms for each edge: key, term, id, score, kind and origin
   */
  public record TermRow(
      String lang,
      String key,
      String term,
      long size,
      List<String> synonyms,
      List<Map<String, @Nullable Object>> hypernyms,
      @Nullable String id,
      @Nullable String senseOf,
      boolean inside) {}

  public TaxonomyListing(TermIndex index, Settings settings) {
    graph = new LazyGraph(index);
    StoredTaxonomy taxonomy = new StoredTaxonomy(graph);
    index
        .store()
        .scan(
            index.store().tx().findRelationships(index.store().mapping().senseOf()),
            link ->
                index
                    .of(link.getEndNode())
                    .ifPresent(bare -> bareNames.put(graph.number(Ids.start(link)), bare.name())));
    Optional<Within> within = settings.given(Within.KEY).map(any -> new Within(graph, settings));
    inside = term -> within.map(scope -> scope.contains(term)).orElse(true);
    Optional<Subtree> subtree = Subtree.of(taxonomy, settings);
    Stream<DirectEdge> found;
    if (settings.isGiven(PARENTS)) {
      found =
          settings.get(PARENTS).stream()
              .flatMap(name -> graph.survivor(name).stream())
              .distinct()
              .flatMap(parent -> taxonomy.below(parent).stream())
              .filter(direct -> subtree.map(part -> part.contains(direct.hyponym())).orElse(true));
    } else if (subtree.isPresent()) {
      found = subtree.get().edges().stream();
    } else {
      found =
          within
              .map(Within::terms)
              .orElseGet(this::hyponyms)
              .boxed()
              .flatMap(term -> taxonomy.above(term).stream());
    }
    found
        .filter(direct -> inside.test(direct.hyponym()))
        .forEach(direct -> add(direct, settings.get(CLASSES_ONLY)));
  }

  /** The rows in order of key. */
  public Stream<TermRow> rows() {
    return above.keySet().stream().sorted(Comparator.comparing(graph::address)).toList().stream()
        .map(this::row);
  }

  private IntStream hyponyms() {
    Store store = graph.store();
    BitSet found = new BitSet();
    store.scan(
        store.tx().findRelationships(store.mapping().isA()),
        isA -> {
          int term = graph.survivor(Ids.start(isA));
          if (term != EvidenceGraph.ABSENT) {
            found.set(term);
          }
        });
    return found.stream();
  }

  private void add(DirectEdge direct, boolean classesOnly) {
    edgesOf(direct.hypernym());
    if (!classesOnly || direct.isSubclass() || size(direct.hyponym()) > 0) {
      edgesOf(direct.hyponym()).add(direct);
    }
  }

  private List<DirectEdge> edgesOf(int term) {
    return above.computeIfAbsent(term, absent -> new ArrayList<>(1));
  }

  private long size(int term) {
    return graph.node(term).getDegree(graph.store().mapping().isA(), Direction.INCOMING);
  }

  private TermRow row(int term) {
    graph.store().check();
    return new TermRow(
        graph.lang(),
        graph.address(term),
        graph.name(term),
        size(term),
        new AltLabels(graph).of(term),
        edgesOf(term).stream()
            .sorted(Comparator.comparing(direct -> graph.key(direct.hypernym())))
            .map(this::hypernym)
            .toList(),
        graph.id(term),
        bareNames.get(term),
        inside.test(term));
  }

  private Map<String, @Nullable Object> hypernym(DirectEdge direct) {
    Map<String, @Nullable Object> map = new HashMap<>();
    map.put("key", graph.address(direct.hypernym()));
    map.put("term", graph.name(direct.hypernym()));
    map.put("id", graph.id(direct.hypernym()));
    map.put("score", EdgeProperties.score(direct.edge().score()));
    map.put("kind", EdgeProperties.kind(direct.edge().kind()));
    map.put("transitive", direct.edge().transitive());
    map.put("origin", direct.origin().stored());
    return map;
  }
}
