package hyper.procedures.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.Origin;
import hyper.procedures.store.TermNodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;

/**
 * The direct edges that stand in one language: one for each pair of concepts, with rejected and
 * disputed seeds left out. All that browses, closes or checks the written taxonomy reads it here.
 */
public record StoredTaxonomy(StoredGraph graph, TaxonomyState state) {
  /** A longer path is spelt without its middle. */
  private static final int MOST_SPELT = 12;

  /** Up to so many relationships to a term, it is checked whether any of them stands. */
  private static final int FEW = 16;

  /** Of two edges of one pair, an accepted one counts before a seed, and a seed before the rest. */
  private static final Comparator<DirectEdge> PRECEDENCE =
      Comparator.comparing((DirectEdge direct) -> direct.origin() == Origin.CURATOR)
          .thenComparing(DirectEdge::isGiven)
          .thenComparing(DirectEdge::edge, IsA.WEAKEST_FIRST);

  public StoredTaxonomy(StoredGraph graph) {
    this(graph, new TaxonomyState(graph));
  }

  public List<DirectEdge> above(int survivor) {
    Links rejected = graph.decisions().rejected(survivor);
    Map<Integer, DirectEdge> found = new LinkedHashMap<>();
    for (StoredEdge stored : edgesFrom(survivor)) {
      int hypernym =
          stored.origin() == Origin.CLOSURE ? EvidenceGraph.ABSENT : graph.survivor(stored.end());
      if (hypernym != EvidenceGraph.ABSENT
          && hypernym != survivor
          && !rejected.contains(hypernym)
          && !isDisputed(stored, survivor, hypernym)) {
        found.merge(hypernym, direct(stored, survivor, hypernym), this::one);
      }
    }
    return List.copyOf(found.values());
  }

  public List<DirectEdge> below(int survivor) {
    Map<Integer, DirectEdge> found = new LinkedHashMap<>();
    anyBelow(
        survivor,
        direct -> {
          found.merge(direct.hyponym(), direct, this::one);
          return false;
        });
    return List.copyOf(found.values());
  }

  /** Visits the direct edges to a concept, some more than once, until one passes a test. */
  boolean anyBelow(int survivor, Predicate<DirectEdge> test) {
    Predicate<StoredEdge> passes =
        stored -> {
          int hyponym = graph.survivor(stored.start());
          // Rejected extracted edges are deleted, so a class's many members need no test.
          return hyponym != EvidenceGraph.ABSENT
              && hyponym != survivor
              && (stored.origin().isResult() || !isRejected(hyponym, survivor))
              && !isDisputed(stored, hyponym, survivor)
              && test.test(direct(stored, hyponym, survivor));
        };
    return graph.decisions().names(survivor).stream()
        .anyMatch(name -> graph.anyDirectEdgeTo(name, passes));
  }

  /**
   * How many is-a relationships lead to a concept, closure and listings included. A term with only
   * a few rejected or disputed seeds has size 0, so that it does not pass for a class.
   */
  public long size(int survivor) {
    Node node = graph.node(survivor);
    RelationshipType isA = graph.store().mapping().isA();
    int degree = node.getDegree(isA, Direction.INCOMING);
    boolean counts =
        degree == 0
            || degree > FEW
            || anyBelow(survivor, any -> true)
            || TermNodes.around(node, Direction.INCOMING, isA).stream()
                .anyMatch(edge -> graph.index().isListing(edge.getStartNode()));
    return counts ? degree : 0;
  }

  public Optional<DirectEdge> between(int hyponym, int hypernym) {
    return above(hyponym).stream().filter(direct -> direct.hypernym() == hypernym).findFirst();
  }

  /** A concept's is-a relationships of any origin, under all its names. */
  public List<StoredEdge> edgesFrom(int survivor) {
    List<Integer> names = graph.decisions().names(survivor);
    return names.size() == 1
        ? graph.edgesFrom(survivor)
        : names.stream().flatMap(name -> graph.edgesFrom(name).stream()).toList();
  }

  /** Whether a relationship of this origin joins two concepts. */
  public boolean has(int hyponym, Origin origin, int hypernym) {
    return edgesFrom(hyponym).stream()
        .anyMatch(stored -> stored.origin() == origin && graph.survivor(stored.end()) == hypernym);
  }

  /** Whether a relationship that counts joins two concepts, directly or as closure. */
  public boolean isWritten(int hyponym, int hypernym) {
    return edgesFrom(hyponym).stream()
            .anyMatch(
                stored ->
                    graph.survivor(stored.end()) == hypernym
                        && !isDisputed(stored, hyponym, hypernym))
        && !isRejected(hyponym, hypernym);
  }

  public boolean isRejected(int hyponym, int hypernym) {
    return graph.decisions().rejected(hyponym).contains(hypernym);
  }

  /** Whether its relationship joins the two survivors' own nodes. */
  public boolean isInPlace(DirectEdge direct) {
    return graph.ends(direct.hyponym()).get(0).node() == direct.stored().start()
        && graph.ends(direct.hypernym()).get(0).node() == direct.stored().end();
  }

  /** Closure under the latest extraction's limits or these. It remembers what it has read. */
  public Closure closure(Settings settings) {
    TermCache<Links> transitive =
        new TermCache<>(
            graph.graph(),
            term -> {
              Links.Sum links = new Links.Sum();
              above(term).stream()
                  .filter(direct -> direct.edge().transitive())
                  .forEach(direct -> links.add(direct.hypernym(), direct.edge().score()));
              return links.build();
            });
    return new Closure(transitive::get, graph.decisions()::rejected, state.limits().with(settings));
  }

  /** A shortest path upwards along usable edges; empty if there is none. */
  public List<DirectEdge> path(int from, int to, Predicate<DirectEdge> usable) {
    RelationshipType isA = graph.store().mapping().isA();
    boolean reachable =
        graph.conceptNodes(to).stream()
            .anyMatch(node -> node.hasRelationship(Direction.INCOMING, isA));
    Map<Integer, DirectEdge> reachedBy = new HashMap<>();
    Queue<Integer> pending = new ArrayDeque<>(List.of(from));
    while (reachable && !pending.isEmpty() && !reachedBy.containsKey(to)) {
      for (DirectEdge direct : above(pending.remove())) {
        if (direct.hypernym() != from
            && usable.test(direct)
            && reachedBy.putIfAbsent(direct.hypernym(), direct) == null) {
          pending.add(direct.hypernym());
        }
      }
    }
    List<DirectEdge> path = new ArrayList<>();
    for (DirectEdge step = reachedBy.get(to); step != null; step = reachedBy.get(step.hyponym())) {
      path.add(step);
    }
    Collections.reverse(path);
    return path;
  }

  /** The names along a path that is not empty. */
  public String spell(List<DirectEdge> path) {
    List<String> names = new ArrayList<>(List.of(graph.graph().name(path.get(0).hyponym())));
    path.forEach(direct -> names.add(graph.graph().name(direct.hypernym())));
    if (names.size() > MOST_SPELT) {
      List<String> middle = names.subList(MOST_SPELT / 2, names.size() - MOST_SPELT / 2);
      String left = String.format(Locale.ROOT, "(%,d more)", middle.size());
      middle.clear();
      middle.add(left);
    }
    return String.join(" → ", names);
  }

  private boolean isDisputed(StoredEdge stored, int hyponym, int hypernym) {
    return stored.isSeed() && state.isDisputed(hyponym, hypernym);
  }

  private DirectEdge direct(StoredEdge stored, int hyponym, int hypernym) {
    return new DirectEdge(state.counted(stored, hyponym, hypernym), stored.origin(), stored);
  }

  private DirectEdge one(DirectEdge first, DirectEdge second) {
    boolean secondCounts = PRECEDENCE.compare(second, first) > 0;
    DirectEdge counted = secondCounts ? second : first;
    DirectEdge other = secondCounts ? first : second;
    return isInPlace(counted)
        ? counted
        : new DirectEdge(counted.edge(), counted.origin(), other.stored());
  }
}
