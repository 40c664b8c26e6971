package hyper.procedures.curate;

import hyper.core.extraction.Methods;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.score.Judges;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * The direct edges that stand in one language: one a pair, with merges applied and rejected seeds
 * left out. Each question reads the graph afresh, so the answers follow a transaction's own
 * changes.
 */
public final class DirectEdges {
  private final Store store;
  private final LazyGraph graph;
  private final LoadSet committed;
  private final Verdicts verdicts;

  public DirectEdges(Store store, LazyGraph graph) {
    this.store = store;
    this.graph = graph;
    committed = LoadSet.committed(store.tx(), lang());
    verdicts = Verdicts.read(new Models(store, lang()), graph);
  }

  public static DirectEdges of(Store store, String lang) {
    return new DirectEdges(store, new LazyGraph(store, lang));
  }

  public Store store() {
    return store;
  }

  public LazyGraph graph() {
    return graph;
  }

  public String lang() {
    return graph.language().code();
  }

  public Verdicts verdicts() {
    return verdicts;
  }

  /** The latest extraction's model at work, if there has been one. */
  public Optional<Scorer> scorer() {
    Settings settings = verdicts.settings();
    return new Models(store, lang()).has(Methods.of(settings).name())
        ? Optional.of(new Judges.FromStore(store, settings).of(graph).scorer())
        : Optional.empty();
  }

  /** The term with this name, if it has a node. */
  public Optional<Integer> find(String name) {
    return graph.node(graph.language().key(name)).map(graph::number);
  }

  /** The node of a term that has one. */
  public Node node(int term) {
    return graph.nodeOf(term).orElseThrow();
  }

  public List<Direct> above(int term) {
    return read(term, Direction.OUTGOING, Integer.MAX_VALUE);
  }

  public List<Direct> below(int term) {
    return below(term, Integer.MAX_VALUE);
  }

  /** Any so many of the edges below a term, or all if there are fewer. */
  List<Direct> below(int term, int most) {
    return read(term, Direction.INCOMING, most);
  }

  public Optional<Direct> between(int hyponym, int hypernym) {
    return above(hyponym).stream().filter(direct -> direct.hypernym() == hypernym).findFirst();
  }

  /** The relationships of one origin from one term to another, under any of their names. */
  public List<Relationship> stored(int hyponym, Origin origin, int hypernym) {
    return graph.merges().between(node(hyponym), store.mapping().isA(), node(hypernym)).stream()
        .filter(isA -> Origin.of(store.mapping(), isA) == origin)
        .toList();
  }

  /** The rejection or rule that stands against a pair. */
  public Optional<Relationship> rejection(int hyponym, int hypernym) {
    return Optional.ofNullable(graph.rejections().of(node(hyponym)).get(node(hypernym)));
  }

  /** Whether a curator has ruled on the pair. */
  public boolean isDecided(int hyponym, int hypernym) {
    return rejection(hyponym, hypernym).isPresent()
        || !stored(hyponym, Origin.CURATOR, hypernym).isEmpty();
  }

  /** Whether a relationship joins two surviving terms' own nodes. */
  public boolean isInPlace(Relationship relationship) {
    return Stream.of(relationship.getNodes())
        .allMatch(node -> graph.merges().survivor(node).equals(node));
  }

  /** Closure under the latest extraction's limits or these. It remembers what it has read. */
  public Closure closure(Settings settings) {
    TermCache<Links> transitive =
        new TermCache<>(
            graph,
            term -> {
              Links.Sum links = new Links.Sum();
              above(term).stream()
                  .filter(direct -> direct.edge().transitive())
                  .forEach(direct -> links.add(direct.hypernym(), direct.edge().score()));
              return links.build();
            });
    return new Closure(
        transitive::get,
        term -> graph.links(Relation.REJECTED, term),
        verdicts.settings().with(settings));
  }

  /** A shortest path upwards along usable edges; empty if there is none. */
  public List<Direct> path(int from, int to, Predicate<Direct> usable) {
    boolean reachable =
        graph.merges().group(node(to)).stream()
            .anyMatch(node -> node.hasRelationship(Direction.INCOMING, store.mapping().isA()));
    Map<Integer, Direct> reachedBy = new HashMap<>();
    Queue<Integer> pending = new ArrayDeque<>(List.of(from));
    while (reachable && !pending.isEmpty() && !reachedBy.containsKey(to)) {
      for (Direct direct : above(pending.remove())) {
        if (direct.hypernym() != from
            && usable.test(direct)
            && reachedBy.putIfAbsent(direct.hypernym(), direct) == null) {
          pending.add(direct.hypernym());
        }
      }
    }
    List<Direct> path = new ArrayList<>();
    for (Direct step = reachedBy.get(to); step != null; step = reachedBy.get(step.hyponym())) {
      path.add(step);
    }
    Collections.reverse(path);
    return path;
  }

  /** The names along a path that is not empty. */
  public String spell(List<Direct> path) {
    return path.stream()
        .map(direct -> graph.name(direct.hypernym()))
        .collect(Collectors.joining(" → ", graph.name(path.get(0).hyponym()) + " → ", ""));
  }

  private List<Direct> read(int term, Direction direction, int most) {
    Map<Integer, Direct> found = new LinkedHashMap<>();
    for (Node node : graph.nodeOf(term).map(graph.merges()::group).orElse(List.of())) {
      store.scanWhile(
          () -> found.size() < most,
          node.getRelationships(direction, store.mapping().isA()).iterator(),
          isA -> {
            Origin origin = Origin.of(store.mapping(), isA);
            if (origin == Origin.CLOSURE
                || !committed.owns(isA)
                || graph.merges().twins().isCopy(isA)) {
              return;
            }
            int other = graph.number(isA.getOtherNode(node));
            if (other != EvidenceGraph.ABSENT && other != term) {
              IsA edge =
                  direction == Direction.OUTGOING
                      ? Edge.direct(isA, term, other)
                      : Edge.direct(isA, other, term);
              // Rejected extracted edges are deleted, so a class's many members need no test.
              if ((origin.isResult() && direction == Direction.INCOMING)
                  || rejection(edge.hyponym(), edge.hypernym()).isEmpty()) {
                found.merge(other, new Direct(edge, origin, isA), this::one);
              }
            }
          });
    }
    // After the scan, which would take a replaced model for a deleted edge and pass over it.
    return found.values().stream().map(this::counted).toList();
  }

  private Direct counted(Direct stored) {
    return new Direct(
        verdicts.counted(stored.edge(), stored.origin()), stored.origin(), stored.relationship());
  }

  /** Of two edges of one pair, an accepted one counts before a seed, and a seed before the rest. */
  private Direct one(Direct first, Direct second) {
    Direct counted =
        second.origin() == Origin.CURATOR || (second.isGiven() && !first.isGiven())
            ? second
            : first;
    Direct other = counted.equals(first) ? second : first;
    return isInPlace(counted.relationship())
        ? counted
        : new Direct(counted.edge(), counted.origin(), other.relationship());
  }
}
