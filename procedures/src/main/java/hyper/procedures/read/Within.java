package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.languages.Languages;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.sources.LoadSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * What lies under a category: what leads to it by tags and is-a edges. Users' categories drift
 * (agriculture, leisure, games) until they reach the whole graph. So below the category's own
 * subcategories, the walk enters only kinds of what it has entered, and categories that are mostly
 * tagged with that.
 */
public final class Within {
  public static final Key<String> KEY =
      Key.text("within", "", "Only what lies under this category, by tags and is-a edges.");

  private static final Key<Integer> DEPTH =
      Key.integer("withinDepth", 0, 1, 1_000_000, "With 'within': the most steps down.");
  private static final Key<List<String>> EXCEPT =
      Key.texts("except", "With 'within': subcategories not to enter.");
  private static final Key<Double> SHARE =
      Key.number(
          "withinShare",
          0.5,
          0,
          1,
          "With 'within': enter a deeper category if more than this share of its tags lie within.");
  public static final List<Key<?>> KEYS = List.of(KEY, DEPTH, EXCEPT, SHARE);

  private final LazyGraph graph;
  private final Mapping mapping;
  private final LoadSet committed;
  private final int category;
  private final BitSet under = new BitSet();

  /** The terms under the category that the settings name, which must exist. */
  public Within(Store store, LazyGraph graph, Settings settings) {
    this.graph = graph;
    Node top = node(KEY, settings.get(KEY));
    category = graph.number(top);
    BitSet excepted = new BitSet();
    settings.get(EXCEPT).stream()
        .mapToInt(name -> graph.number(node(EXCEPT, name)))
        .filter(term -> term != EvidenceGraph.ABSENT)
        .forEach(excepted::set);
    mapping = store.mapping();
    committed = LoadSet.committed(store.tx(), graph.language().code());
    RelationshipType[] types =
        Stream.concat(Arrays.stream(mapping.categoryTypes()), Stream.of(mapping.isA()))
            .toArray(RelationshipType[]::new);
    int depth = settings.isGiven(DEPTH) ? settings.get(DEPTH) : Integer.MAX_VALUE;
    BitSet entered = new BitSet();
    List<Node> level = List.of(top);
    for (int step = 0; step < depth && !level.isEmpty(); step++) {
      level.stream()
          .mapToInt(graph::number)
          .filter(term -> term != EvidenceGraph.ABSENT)
          .forEach(entered::set);
      Map<Integer, Node> next = new LinkedHashMap<>();
      for (Node node : level) {
        store.check();
        for (Relationship link : graph.merges().around(node, Direction.INCOMING, types)) {
          Node below = link.getStartNode();
          int term = graph.number(below);
          if (term == EvidenceGraph.ABSENT
              || entered.get(term)
              || next.containsKey(term)
              || excepted.get(term)
              || !counts(link)) {
            continue;
          }
          under.set(term);
          if (step == 0
              || link.isType(mapping.isA())
              || shareOfTags(below, entered) > settings.get(SHARE)) {
            next.put(term, below);
          }
        }
      }
      level = List.copyOf(next.values());
    }
  }

  /** A closure edge would jump over every bound. */
  private boolean counts(Relationship link) {
    return committed.owns(link) && Origin.of(mapping, link) != Origin.CLOSURE;
  }

  private double shareOfTags(Node term, BitSet categories) {
    return graph.merges().around(term, Direction.OUTGOING, mapping.categoryTypes()).stream()
        .filter(this::counts)
        .mapToInt(tag -> graph.number(tag.getEndNode()))
        .filter(tag -> tag != EvidenceGraph.ABSENT)
        .distinct()
        .mapToDouble(tag -> categories.get(tag) ? 1 : 0)
        .average()
        .orElse(0);
  }

  /** Refuses a bound without a category, which would leave the whole graph selected unnoticed. */
  public static void check(Settings settings) {
    if (!settings.isGiven(KEY) && KEYS.stream().anyMatch(settings::isGiven)) {
      throw new HyperException(
          "'withinDepth', 'withinShare' and 'except' bound 'within': name its category too.");
    }
  }

  private Node node(Key<?> key, String name) {
    return graph.node(graph.language().key(name)).orElseThrow(() -> missing(key, name));
  }

  /** Those of the languages that have the category. There is at least one. */
  public static List<String> languages(Store store, List<String> langs, String name) {
    List<String> having =
        langs.stream()
            .filter(
                lang -> new LazyGraph(store, lang).node(Languages.of(lang).key(name)).isPresent())
            .toList();
    if (having.isEmpty()) {
      throw missing(KEY, name);
    }
    return having;
  }

  /** Whether the term is the category or lies under it. */
  public boolean contains(int term) {
    return term == category || (term != EvidenceGraph.ABSENT && under.get(term));
  }

  public boolean contains(Node node) {
    return contains(graph.number(node));
  }

  /** The terms under the category, without the category itself. */
  public IntStream terms() {
    return under.stream();
  }

  private static HyperException missing(Key<?> key, String name) {
    return new HyperException(
        "'" + key.name() + "' must name a category of this graph, and there is no '" + name + "'.");
  }
}
