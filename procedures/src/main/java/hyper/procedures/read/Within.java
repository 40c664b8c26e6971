package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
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
  private final int category;
  private final BitSet under = new BitSet();

  /** The concepts under the category that the settings name, which must exist. */
  public Within(LazyGraph graph, Settings settings) {
    this.graph = graph;
    category = survivor(KEY, settings.get(KEY));
    BitSet closed = new BitSet();
    settings.get(EXCEPT).forEach(name -> closed.set(survivor(EXCEPT, name)));
    Mapping mapping = graph.store().mapping();
    RelationshipType[] types =
        Stream.concat(Stream.of(mapping.types(LinkType.CATEGORY)), Stream.of(mapping.isA()))
            .toArray(RelationshipType[]::new);
    int depth = settings.given(DEPTH).orElse(Integer.MAX_VALUE);

    BitSet entered = new BitSet();
    Set<Integer> level = Set.of(category);
    for (int step = 0; step < depth && !level.isEmpty(); step++) {
      level.forEach(entered::set);
      Set<Integer> next = new HashSet<>();
      for (int above : level) {
        for (Relationship link : graph.around(above, Direction.INCOMING, types)) {
          int term = graph.survivor(Ids.start(link));
          // A closure edge would jump over every bound.
          if (term == EvidenceGraph.ABSENT
              || entered.get(term)
              || next.contains(term)
              || closed.get(term)
              || Origin.of(mapping, link) == Origin.CLOSURE) {
            continue;
          }
          under.set(term);
          if (step == 0
              || link.isType(mapping.isA())
              || shareOfTags(term, entered) > settings.get(SHARE)) {
            next.add(term);
          }
        }
      }
      level = next;
    }
  }

  private double shareOfTags(int term, BitSet categories) {
    return graph
        .decisions()
        .links(Relation.CATEGORY, term)
        .targets()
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

  private int survivor(Key<?> key, String name) {
    return graph.survivor(name).orElseThrow(() -> missing(key, name));
  }

  /** Those of the languages that have the category, if the settings name one. One must have it. */
  public static List<TermIndex> languages(List<TermIndex> languages, Settings settings) {
    if (!settings.isGiven(KEY)) {
      return languages;
    }
    String name = settings.get(KEY);
    List<TermIndex> having =
        languages.stream().filter(index -> index.find(name).isPresent()).toList();
    if (having.isEmpty()) {
      throw missing(KEY, name);
    }
    return having;
  }

  /** Whether the term is the category or lies under it. */
  public boolean contains(int term) {
    return term == category || (term != EvidenceGraph.ABSENT && under.get(term));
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
