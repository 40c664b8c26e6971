package hyper.procedures.export;

import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.procedures.curate.Direct;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Store;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;

/** The standing direct edges of one language, grouped by term. Both ends of each get a row. */
public final class Listing {
  public static final Key<Boolean> CLASSES_ONLY =
      Key.flag("classesOnly", false, "Leave out instances that have no hyponyms.");
  public static final Key<List<String>> PARENTS =
      Key.texts("parents", "Only the edges into these terms.");

  private final DirectEdges edges;
  private final LazyGraph graph;
  private final Map<Integer, List<Direct>> above = new HashMap<>();

  /**
   * One term.
   *
   * @param size the is-a relationships that lead to it, closure included
   * @param hypernyms for each edge: key, term, score, kind and origin
   */
  public record Entry(
      String lang,
      String key,
      String term,
      long size,
      List<String> synonyms,
      List<Map<String, Object>> hypernyms) {}

  public Listing(DirectEdges edges, Settings settings) {
    this.edges = edges;
    graph = edges.graph();
    Optional<Within> within =
        settings.isGiven(Within.KEY)
            ? Optional.of(new Within(edges.store(), graph, settings))
            : Optional.empty();
    boolean classesOnly = settings.get(CLASSES_ONLY);
    Stream<Direct> found =
        settings.isGiven(PARENTS)
            ? settings.get(PARENTS).stream()
                .flatMap(name -> edges.find(name).stream())
                .distinct()
                .flatMap(parent -> edges.below(parent).stream())
            : within
                .map(Within::terms)
                .orElseGet(this::hyponyms)
                .boxed()
                .flatMap(term -> edges.above(term).stream());
    found
        .filter(direct -> within.map(scope -> scope.contains(direct.hyponym())).orElse(true))
        .forEach(direct -> add(direct, classesOnly));
  }

  /** The rows in order of key, each made when it is asked for. */
  public Stream<Entry> entries() {
    return above.keySet().stream().sorted(Comparator.comparing(this::key)).toList().stream()
        .map(this::entry);
  }

  private IntStream hyponyms() {
    Store store = edges.store();
    BitSet found = new BitSet();
    store.scan(
        store.tx().findRelationships(store.mapping().isA()),
        isA -> {
          int term = graph.number(isA.getStartNode());
          if (term != EvidenceGraph.ABSENT) {
            found.set(term);
          }
        });
    return found.stream();
  }

  private void add(Direct direct, boolean classesOnly) {
    edgesOf(direct.hypernym());
    if (!classesOnly || direct.edge().kind() == IsA.Kind.SUBCLASS || size(direct.hyponym()) > 0) {
      edgesOf(direct.hyponym()).add(direct);
    }
  }

  private List<Direct> edgesOf(int term) {
    return above.computeIfAbsent(term, absent -> new ArrayList<>(1));
  }

  /** Of a user's nodes that share a name, each has its id for a key. */
  private String key(int term) {
    return graph.merges().twins().address(edges.node(term));
  }

  private long size(int term) {
    return edges.node(term).getDegree(edges.store().mapping().isA(), Direction.INCOMING);
  }

  private Entry entry(int term) {
    edges.store().check();
    return new Entry(
        edges.lang(),
        key(term),
        graph.name(term),
        size(term),
        new Synonyms(edges).of(term),
        edgesOf(term).stream()
            .sorted(Comparator.comparing(direct -> graph.key(direct.hypernym())))
            .map(this::hypernym)
            .toList());
  }

  private Map<String, Object> hypernym(Direct direct) {
    return Map.of(
        "key", key(direct.hypernym()),
        "term", graph.name(direct.hypernym()),
        "score", Edge.score(direct.edge().score()),
        "kind", Edge.kind(direct.edge()),
        "origin", direct.origin().stored());
  }
}
