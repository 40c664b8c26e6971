package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Key;
import hyper.core.text.Language;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** What lies under a category: all that leads to it by tags and is-a edges, at any depth. */
public final class Within {
  public static final Key<String> KEY =
      Key.text("within", "", "Only what lies under this category, by tags and is-a edges.");

  private final LazyGraph graph;
  private final int category;
  private final BitSet under = new BitSet();

  /** The terms under the category with this name, which must exist. */
  public Within(Store store, LazyGraph graph, String name) {
    this.graph = graph;
    Node top = graph.node(graph.language().key(name)).orElseThrow(() -> missing(name));
    category = graph.number(top);
    Mapping mapping = store.mapping();
    LoadSet committed = LoadSet.committed(store.tx(), graph.language().code());
    RelationshipType[] types =
        Stream.concat(Arrays.stream(mapping.categoryTypes()), Stream.of(mapping.isA()))
            .toArray(RelationshipType[]::new);
    Deque<Node> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      store.check();
      for (Relationship link : graph.merges().around(pending.pop(), Direction.INCOMING, types)) {
        int term = graph.number(link.getStartNode());
        if (term != EvidenceGraph.ABSENT && !contains(term) && committed.owns(link)) {
          under.set(term);
          pending.push(link.getStartNode());
        }
      }
    }
  }

  /** Those of the languages that have the category. There is at least one. */
  public static List<String> languages(Store store, List<String> langs, String name) {
    List<String> having =
        langs.stream()
            .filter(
                lang -> new LazyGraph(store, lang).node(Language.of(lang).key(name)).isPresent())
            .toList();
    if (having.isEmpty()) {
      throw missing(name);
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

  private static HyperException missing(String name) {
    return new HyperException(
        "'within' must name a category of this graph, and there is no '" + name + "'.");
  }
}
