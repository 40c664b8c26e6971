package hyper.procedures.taxonomy;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.graph.EvidenceGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.Outline;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The children of a class, or the roots, a page at a time. Long lists come from the stored {@link
 * Outline} if there is one, and all others from the edges. For one call.
 */
public final class Branches {
  /** Stands for the parent of the roots. */
  public static final int TOP = -2;

  /** From so many is-a relationships on, reading them all keeps a curator waiting. */
  static final int LARGE = 1000;

  private final StoredTaxonomy taxonomy;
  private final StoredGraph graph;

  /**
   * A term under its parent.
   *
   * @param edge the edge to the parent; none for a root
   */
  public record Child(int term, Optional<DirectEdge> edge, long size, boolean isClass) {}

  /** Some children, and how many classes and members the whole branch has. */
  public record Page(List<Child> children, long classes, long members) {}

  public Branches(StoredTaxonomy taxonomy) {
    this.taxonomy = taxonomy;
    graph = taxonomy.graph();
  }

  public Page page(int parent, int offset, int limit) {
    List<Outline.Entry> all = stored(parent).orElseGet(() -> read(parent));
    long classes = all.stream().takeWhile(Outline.Entry::isClass).count();
    List<Child> children =
        all.stream()
            .skip(offset)
            .limit(limit)
            .flatMap(entry -> child(graph.numberAt(entry.address()), parent).stream())
            .toList();
    return new Page(children, classes, all.size() - classes);
  }

  /** The children by the outline, corrected for the terms that have changed since it was stored. */
  Optional<List<Outline.Entry>> stored(int parent) {
    Outline outline = new Outline(graph.index());
    return outline
        .changed()
        .flatMap(
            changed ->
                outline
                    .children(address(parent))
                    .map(children -> corrected(children, parent, changed)));
  }

  /** The children by the edges, in order. */
  List<Outline.Entry> read(int parent) {
    Stream<Child> children =
        parent == TOP
            ? classes().flatMap(term -> child(term, TOP).stream())
            : taxonomy.below(parent).stream().map(this::child);
    return children.map(this::entry).sorted(Outline.Entry.ORDER).toList();
  }

  /** Every concept that an is-a relationship leads to. */
  Stream<Integer> classes() {
    LongHashSet ends = new LongHashSet();
    Store store = graph.store();
    store.scan(store.tx().findRelationships(store.mapping().isA()), isA -> ends.add(Ids.end(isA)));
    return Arrays.stream(ends.toArray())
        .mapToObj(graph::survivor)
        .filter(term -> term != EvidenceGraph.ABSENT)
        .distinct();
  }

  String address(int parent) {
    return parent == TOP ? Outline.TOP : graph.address(parent);
  }

  private List<Outline.Entry> corrected(
      List<Outline.Entry> stored, int parent, List<String> changed) {
    Set<String> outdated = new HashSet<>();
    Set<Integer> concepts = new HashSet<>();
    for (String name : changed) {
      outdated.add(graph.graph().language().key(name));
      graph.survivor(name).ifPresent(concepts::add);
    }
    concepts.forEach(term -> outdated.add(graph.address(term)));
    return Stream.concat(
            stored.stream().filter(entry -> !outdated.contains(entry.address())),
            concepts.stream().flatMap(term -> child(term, parent).stream()).map(this::entry))
        .sorted(Outline.Entry.ORDER)
        .toList();
  }

  /** A term as a child of this parent, if it is one. A root has children and no parent. */
  private Optional<Child> child(int term, int parent) {
    graph.store().check();
    if (term == EvidenceGraph.ABSENT) {
      return Optional.empty();
    }
    if (parent != TOP) {
      return taxonomy.between(term, parent).map(this::child);
    }
    long size = taxonomy.above(term).isEmpty() ? taxonomy.size(term) : 0;
    return size == 0
        ? Optional.empty()
        : Optional.of(new Child(term, Optional.empty(), size, true));
  }

  private Child child(DirectEdge edge) {
    long size = taxonomy.size(edge.hyponym());
    return new Child(edge.hyponym(), Optional.of(edge), size, size > 0 || edge.isSubclass());
  }

  private Outline.Entry entry(Child child) {
    return new Outline.Entry(graph.address(child.term), child.size, child.isClass);
  }
}
