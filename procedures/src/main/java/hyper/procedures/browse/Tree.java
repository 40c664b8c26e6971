package hyper.procedures.browse;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.procedures.curate.Direct;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.read.LazyGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Path;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The direct edges above or below a term, few enough to read. Classes come before their members,
 * and a large class shares the room with the levels under it. An edge that only cuts short a drawn
 * path is left out.
 */
public final class Tree {
  public static final Key<Integer> DEPTH =
      Key.integer("depth", 6, 1, 1000, "The most steps from the term.");
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 60, 1, 100_000, "The most edges to draw.");

  /** So many siblings are drawn for each level that is opened. */
  private static final double SIBLINGS_A_LEVEL = 8;

  private final DirectEdges edges;
  private final LazyGraph graph;
  private final int root;
  private final boolean upwards;
  private final Map<Integer, List<Direct>> drawn = new HashMap<>();
  private final Map<Direct, Picture> pictures = new HashMap<>();
  private final PriorityQueue<Branch> pending =
      new PriorityQueue<>(Comparator.comparing(Branch::isLeaf).thenComparingDouble(Branch::cost));

  /** One edge, and the path to it from the term that was asked about. */
  public record Step(
      Path path,
      String hyponym,
      String hypernym,
      double score,
      long depth,
      String kind,
      String origin,
      String lang) {}

  private record Branch(Direct direct, int depth, boolean isLeaf, double cost) {}

  /** An edge and its far end, as they were when it was chosen. */
  private record Picture(Relationship edge, Node far) {}

  private record Sized(Direct direct, int members) {}

  private Tree(DirectEdges edges, int root, boolean upwards) {
    this.edges = edges;
    this.root = root;
    this.upwards = upwards;
    graph = edges.graph();
  }

  public static List<Step> above(DirectEdges edges, int term, Settings settings) {
    return new Tree(edges, term, true).draw(settings);
  }

  public static List<Step> below(DirectEdges edges, int term, Settings settings) {
    return new Tree(edges, term, false).draw(settings);
  }

  private List<Step> draw(Settings settings) {
    int depth = settings.get(DEPTH);
    int limit = settings.get(LIMIT);
    List<Direct> closing = new ArrayList<>();
    Set<Integer> seen = new HashSet<>(Set.of(root));
    open(root, 0, 0);
    for (int count = 0; count < limit && !pending.isEmpty(); ) {
      Branch branch = pending.remove();
      int far = far(branch.direct);
      if (far != root
          && (upwards ? edges.rejection(root, far) : edges.rejection(far, root)).isEmpty()
          && Ids.unlessDeleted(() -> picture(branch.direct))) {
        from(near(branch.direct)).add(branch.direct);
        count++;
        if (!seen.add(far)) {
          closing.add(branch.direct);
        }
        if (branch.direct.edge().transitive() && branch.depth < depth && count < limit) {
          open(far, branch.depth, branch.cost);
        }
      }
    }
    Set<Integer> reachedTwice = closing.stream().map(this::far).collect(Collectors.toSet());
    drawn.values().stream()
        .flatMap(List::stream)
        .filter(direct -> reachedTwice.contains(far(direct)))
        .toList()
        .forEach(this::dropIfShortcut);
    return steps();
  }

  private void picture(Direct direct) {
    edges.store().check();
    pictures.put(
        direct,
        new Picture(Likeness.of(direct.relationship()), Likeness.of(edges.node(far(direct)))));
  }

  private void open(int term, int depth, double cost) {
    if (drawn.putIfAbsent(term, new ArrayList<>()) != null) {
      return;
    }
    RelationshipType isA = edges.store().mapping().isA();
    List<Sized> next =
        (upwards ? edges.above(term) : edges.below(term))
            .stream()
                .filter(direct -> term == root || direct.edge().transitive())
                .filter(direct -> edges.isInPlace(direct.relationship()))
                .map(d -> new Sized(d, edges.node(d.hyponym()).getDegree(isA, Direction.INCOMING)))
                .sorted(
                    Comparator.comparing((Sized s) -> !upwards && isInstance(s.direct))
                        .thenComparingInt(s -> -s.members)
                        .thenComparingDouble(s -> -s.direct.edge().score())
                        .thenComparing(s -> graph.key(far(s.direct))))
                .toList();
    for (int rank = 0; rank < next.size(); rank++) {
      Sized sized = next.get(rank);
      boolean leaf = !upwards && (sized.members == 0 || isInstance(sized.direct));
      pending.add(new Branch(sized.direct, depth + 1, leaf, cost + 1 + rank / SIBLINGS_A_LEVEL));
    }
  }

  private void dropIfShortcut(Direct direct) {
    Set<Integer> reached = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(near(direct)));
    while (!open.isEmpty()) {
      for (Direct step : from(open.pop())) {
        if (!step.equals(direct) && step.edge().transitive() && reached.add(far(step))) {
          open.push(far(step));
        }
      }
    }
    if (reached.contains(far(direct))) {
      from(near(direct)).remove(direct);
    }
  }

  /** Depth first, so that the rows read as an outline. */
  private List<Step> steps() {
    record Visit(Direct direct, Route before) {}
    List<Step> steps = new ArrayList<>();
    Deque<Visit> visits = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    BiConsumer<Integer, Route> enter =
        (term, path) -> {
          List<Direct> next = seen.add(term) ? from(term) : List.of();
          for (int i = next.size() - 1; i >= 0; i--) {
            visits.push(new Visit(next.get(i), path));
          }
        };
    enter.accept(root, new Route(Likeness.of(edges.node(root))));
    while (!visits.isEmpty()) {
      Visit visit = visits.pop();
      IsA edge = visit.direct.edge();
      Picture picture = Objects.requireNonNull(pictures.get(visit.direct));
      Route path = visit.before.then(picture.edge, picture.far);
      steps.add(
          new Step(
              path,
              graph.name(edge.hyponym()),
              graph.name(edge.hypernym()),
              Edge.score(edge.score()),
              path.length(),
              Edge.kind(edge),
              visit.direct.origin().stored(),
              edges.lang()));
      if (edge.transitive()) {
        enter.accept(far(visit.direct), path);
      }
    }
    return steps;
  }

  private List<Direct> from(int term) {
    return drawn.getOrDefault(term, List.of());
  }

  private int near(Direct direct) {
    return upwards ? direct.hyponym() : direct.hypernym();
  }

  private int far(Direct direct) {
    return upwards ? direct.hypernym() : direct.hyponym();
  }

  private static boolean isInstance(Direct direct) {
    return direct.edge().kind() == IsA.Kind.INSTANCE;
  }
}
