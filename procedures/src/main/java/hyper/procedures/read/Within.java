package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * What lies under a category: all that leads to it by tags and is-a edges. Users' categories drift
 * (agriculture, leisure, games), so the walk down can be bounded.
 */
public final class Within {
  public static final Key<String> KEY =
      Key.text("within", "", "Only what lies under this category, by tags and is-a edges.");

  private static final Key<Integer> DEPTH =
      Key.integer("withinDepth", 0, 1, 1_000_000, "With 'within': the most steps down.");
  private static final Key<List<String>> EXCEPT =
      Key.texts("except", "With 'within': subcategories not to enter.");
  public static final List<Key<?>> KEYS = List.of(KEY, DEPTH, EXCEPT);

  private final LazyGraph graph;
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
    Mapping mapping = store.mapping();
    LoadSet committed = LoadSet.committed(store.tx(), graph.language().code());
    RelationshipType[] types =
        Stream.concat(Arrays.stream(mapping.categoryTypes()), Stream.of(mapping.isA()))
            .toArray(RelationshipType[]::new);
    int depth = settings.isGiven(DEPTH) ? settings.get(DEPTH) : Integer.MAX_VALUE;
    List<Node> level = List.of(top);
    for (int step = 0; step < depth && !level.isEmpty(); step++) {
      List<Node> next = new ArrayList<>();
      for (Node node : level) {
        store.check();
        for (Relationship link : graph.merges().around(node, Direction.INCOMING, types)) {
          int term = graph.number(link.getStartNode());
          // A closure edge would jump over both bounds.
          if (term != EvidenceGraph.ABSENT
              && !contains(term)
              && !excepted.get(term)
              && committed.owns(link)
              && Origin.of(mapping, link) != Origin.CLOSURE) {
            under.set(term);
            next.add(link.getStartNode());
          }
        }
      }
      level = next;
    }
  }

  /** Refuses a bound without a category, which would leave the whole graph selected unnoticed. */
  public static void check(Settings settings) {
    if (!settings.isGiven(KEY) && (settings.isGiven(DEPTH) || settings.isGiven(EXCEPT))) {
      throw new HyperException("'withinDepth' and 'except' bound 'within': name its category too.");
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
                lang -> new LazyGraph(store, lang).node(Language.of(lang).key(name)).isPresent())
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
