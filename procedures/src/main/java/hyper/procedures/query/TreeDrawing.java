package hyper.procedures.query;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Ids;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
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
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Path;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The direct edges above or below a term, few enough to read. Classes come before their members,
 * and a large class shares the room with the levels under it. An edge that only cuts short a drawn
 * path is left out.
 */
public final class TreeDrawing {
  public static final Key<Integer> DEPTH =
      Key.integer("depth", 12, 1, 1000, "The most steps from the term.");
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 60, 1, 100_000, "The most edges to draw.");

  /** So many siblings are drawn for each level that is opened. */
  private static final double SIBLINGS_A_LEVEL = 8;

  private final StoredTaxonomy edges;
  private final StoredGraph graph;
  private final int root;
  private final boolean upwards;
  private final Map<Integer, List<DirectEdge>> drawn = new HashMap<>();
  private final Map<DirectEdge, Picture> pictures = new HashMap<>();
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
      String lang,
      @Nullable String hyponymId,
      @Nullable String hypernymId) {}

  private record Branch(DirectEdge direct, int depth, boolean isLeaf, double cost) {}

  /** An edge and its far end, as they were when it was chosen. */
  private record Picture(Relationship edge, Node far) {}

  private record Sized(DirectEdge direct, int members) {}

  private TreeDrawing(StoredTaxonomy edges, int root, boolean upwards) {
    this.edges = edges;
    this.root = root;
    this.upwards = upwards;
    graph = edges.graph();
  }

  public static List<Step> above(StoredTaxonomy edges, int term, Settings settings) {
    return new TreeDrawing(edges, term, true).draw(settings);
  }

  public static List<Step> below(StoredTaxonomy edges, int term, Settings settings) {
    return new TreeDrawing(edges, term, false).draw(settings);
  }

  private List<Step> draw(Settings settings) {
    int depth = settings.get(DEPTH);
    int limit = settings.get(LIMIT);
    List<DirectEdge> closing = new ArrayList<>();
    Set<Integer> seen = new HashSet<>(Set.of(root));
    open(root, 0, 0);
    for (int count = 0; count < limit && !pending.isEmpty(); ) {
      Branch branch = pending.remove();
      int far = far(branch.direct);
      if (far != root
          && !(upwards ? edges.isRejected(root, far) : edges.isRejected(far, root))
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

  private void picture(DirectEdge direct) {
    graph.store().check();
    Relationship edge =
        Ids.relationship(graph.store().tx(), direct.stored().id())
            .orElseThrow(NotFoundException::new);
    pictures.put(direct, new Picture(EntityCopy.of(edge), EntityCopy.of(graph.node(far(direct)))));
  }

  private void open(int term, int depth, double cost) {
    if (drawn.putIfAbsent(term, new ArrayList<>()) != null) {
      return;
    }
    RelationshipType isA = graph.store().mapping().isA();
    List<Sized> next =
        (upwards ? edges.above(term) : edges.below(term))
            .stream()
                .filter(direct -> term == root || direct.edge().transitive())
                .filter(edges::isInPlace)
                .map(d -> new Sized(d, graph.node(d.hyponym()).getDegree(isA, Direction.INCOMING)))
                .sorted(
                    Comparator.comparing((Sized s) -> !upwards && isInstance(s.direct))
                        .thenComparingInt(s -> -s.members)
                        .thenComparingDouble(s -> -s.direct.edge().score())
                        .thenComparing(s -> graph.graph().key(far(s.direct))))
                .toList();
    for (int rank = 0; rank < next.size(); rank++) {
      Sized sized = next.get(rank);
      boolean leaf = !upwards && (sized.members == 0 || isInstance(sized.direct));
      pending.add(new Branch(sized.direct, depth + 1, leaf, cost + 1 + rank / SIBLINGS_A_LEVEL));
    }
  }

  private void dropIfShortcut(DirectEdge direct) {
    Set<Integer> reached = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(near(direct)));
    while (!open.isEmpty()) {
      for (DirectEdge step : from(open.pop())) {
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
    record Visit(DirectEdge direct, SharedPath before) {}
    List<Step> steps = new ArrayList<>();
    Deque<Visit> visits = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    BiConsumer<Integer, SharedPath> enter =
        (term, path) -> {
          List<DirectEdge> next = seen.add(term) ? from(term) : List.of();
          for (int i = next.size() - 1; i >= 0; i--) {
            visits.push(new Visit(next.get(i), path));
          }
        };
    enter.accept(root, new SharedPath(EntityCopy.of(graph.node(root))));
    while (!visits.isEmpty()) {
      Visit visit = visits.pop();
      IsA edge = visit.direct.edge();
      Picture picture = Objects.requireNonNull(pictures.get(visit.direct));
      SharedPath path = visit.before.then(picture.edge, picture.far);
      steps.add(
          new Step(
              path,
              graph.graph().name(edge.hyponym()),
              graph.graph().name(edge.hypernym()),
              EdgeProperties.score(edge.score()),
              path.length(),
              EdgeProperties.kind(edge.kind()),
              visit.direct.origin().stored(),
              graph.lang(),
              graph.id(edge.hyponym()),
              graph.id(edge.hypernym())));
      if (edge.transitive()) {
        enter.accept(far(visit.direct), path);
      }
    }
    return steps;
  }

  private List<DirectEdge> from(int term) {
    return drawn.getOrDefault(term, List.of());
  }

  private int near(DirectEdge direct) {
    return upwards ? direct.hyponym() : direct.hypernym();
  }

  private int far(DirectEdge direct) {
    return upwards ? direct.hypernym() : direct.hyponym();
  }

  private static boolean isInstance(DirectEdge direct) {
    return direct.edge().kind() == IsA.Kind.INSTANCE;
  }
}
