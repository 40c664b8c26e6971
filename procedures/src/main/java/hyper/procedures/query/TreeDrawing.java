package hyper.procedures.query;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Ids;
import hyper.procedures.taxonomy.Branches;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Path;
import org.neo4j.graphdb.Relationship;

/**
 * The direct edges above or below a term, few enough to read. Classes come before their members,
 * and a large class shares the room with the levels under it. An edge that only cuts short a drawn
 * path is left out. For Browser's style sheet, each node gets a label for its role and a caption
 * that counts the edges left out beyond it. Neither is stored.
 */
public final class TreeDrawing {
  public static final Key<Integer> DEPTH =
      Key.integer("depth", 12, 1, 1000, "The most steps from the term.");
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 15, 1, 100_000, "The most edges to draw.");

  /** So many siblings are drawn for each level that is opened. */
  private static final double SIBLINGS_A_LEVEL = 8;

  /**
   * Browser breaks a caption only at spaces, and four Chinese or Japanese characters fill a line.
   */
  private static final Pattern LINE = Pattern.compile("[\\x{3040}-\\x{9fff}]{4}(?=\\S)");

  private static final Label ASKED = Label.label("HyperAsked");
  private static final Label CLASS = Label.label("HyperClass");
  private static final Label MEMBER = Label.label("HyperMember");
  private static final String CAPTION = "hyperCaption";

  private final StoredTaxonomy edges;
  private final StoredGraph graph;
  private final int root;
  private final boolean upwards;
  private final int depth;
  private final int limit;
  private final Map<Integer, List<DirectEdge>> drawn = new HashMap<>();
  private final Map<DirectEdge, Relationship> pictures = new HashMap<>();
  private final Map<Integer, Node> nodes = new HashMap<>();

  /** For each drawn term, how many of its edges away from the root are not drawn. */
  private final Map<Integer, Long> omitted = new HashMap<>();

  private final PriorityQueue<Branch> pending =
      new PriorityQueue<>(Comparator.comparing(Branch::isLeaf).thenComparingDouble(Branch::cost));

  /**
   * One edge, and the path to it from the term that was asked about.
   *
   * @param note in the first row of a drawing that leaves edges out, how to get them all
   */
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
      @Nullable String hypernymId,
      @Nullable String note) {}

  private record Branch(DirectEdge direct, int depth, boolean isLeaf, double cost) {}

  private TreeDrawing(LazyGraph graph, int root, boolean upwards, Settings settings) {
    this.graph = graph;
    this.root = root;
    this.upwards = upwards;
    edges = new StoredTaxonomy(graph);
    depth = settings.get(DEPTH);
    limit = settings.get(LIMIT);
  }

  public static Stream<Step> above(LazyGraph graph, int term, Settings settings) {
    return new TreeDrawing(graph, term, true, settings).draw().stream();
  }

  public static Stream<Step> below(LazyGraph graph, int term, Settings settings) {
    return new TreeDrawing(graph, term, false, settings).draw().stream();
  }

  private List<Step> draw() {
    List<DirectEdge> closing = new ArrayList<>();
    Set<Integer> seen = new HashSet<>(Set.of(root));
    open(root, 0, 0);
    for (int count = 0; count < limit && !pending.isEmpty(); ) {
      Branch branch = pending.remove();
      int far = far(branch.direct);
      omitted.merge(near(branch.direct), -1L, Long::sum);
      if (Ids.unlessDeleted(() -> picture(branch.direct))) {
        from(near(branch.direct)).add(branch.direct);
        count++;
        if (!seen.add(far)) {
          closing.add(branch.direct);
        }
        if (branch.direct.edge().transitive()) {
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
    pictures.put(direct, EntityCopy.of(edge));
  }

  /** Counts the edges that lead on from a drawn term, and lets them compete for the room. */
  private void open(int term, int steps, double cost) {
    if (drawn.putIfAbsent(term, new ArrayList<>()) != null) {
      return;
    }
    List<DirectEdge> next = upwards ? parents(term) : children(term);
    List<DirectEdge> shown = next.stream().filter(direct -> belongs(direct, term)).toList();
    omitted.merge(term, (long) shown.size(), Long::sum);
    for (int rank = 0; steps < depth && rank < shown.size(); rank++) {
      DirectEdge direct = shown.get(rank);
      boolean leaf = !upwards && (!direct.isSubclass() || edges.size(direct.hyponym()) == 0);
      pending.add(new Branch(direct, steps + 1, leaf, cost + 1 + rank / SIBLINGS_A_LEVEL));
    }
  }

  private List<DirectEdge> parents(int term) {
    return edges.above(term).stream()
        .sorted(
            Comparator.comparingDouble((DirectEdge direct) -> -direct.edge().score())
                .thenComparing(direct -> graph.graph().key(direct.hypernym())))
        .toList();
  }

  /** As many children as could be drawn. The others are only counted. */
  private List<DirectEdge> children(int term) {
    Branches.Page page = new Branches(edges).page(term, 0, 2 * limit);
    omitted.put(term, page.classes() + page.members() - page.children().size());
    return page.children().stream().flatMap(child -> child.edge().stream()).toList();
  }

  /** Whether an edge of a drawn term leads to a term that the root is related to. */
  private boolean belongs(DirectEdge direct, int term) {
    int far = far(direct);
    return far != root
        && (term == root || direct.edge().transitive())
        && edges.isInPlace(direct)
        && !(upwards ? edges.isRejected(root, far) : edges.isRejected(far, root));
  }

  /** A term's node as Browser should draw it. */
  private Node node(int term) {
    return nodes.computeIfAbsent(
        term,
        absent -> {
          long more = omitted.getOrDefault(term, 0L);
          String caption =
              LINE.matcher(graph.graph().name(term)).replaceAll("$0 ")
                  + (more == 0 ? "" : " +" + more);
          Label role = TermSummary.of(edges, term).isClass() ? CLASS : MEMBER;
          return EntityCopy.of(
              graph.node(term), term == root ? ASKED : role, Map.of(CAPTION, caption));
        });
  }

  private @Nullable String note() {
    long more = omitted.values().stream().mapToLong(Long::longValue).sum();
    if (more == 0) {
      return null;
    }
    String remedy =
        upwards
            ? "Raise limit or depth for more."
            : "Raise limit or depth for more, or get all from hyper.taxonomy with the key under.";
    return "Left out: %d more edges at these terms, and all beyond them. %s"
        .formatted(more, remedy);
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
    enter.accept(root, new SharedPath(node(root)));
    while (!visits.isEmpty()) {
      Visit visit = visits.pop();
      IsA edge = visit.direct.edge();
      Relationship picture = Objects.requireNonNull(pictures.get(visit.direct));
      SharedPath path = visit.before.then(picture, node(far(visit.direct)));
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
              graph.id(edge.hypernym()),
              steps.isEmpty() ? note() : null));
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
}
