package hyper.procedures.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.Outline;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterator;

/**
 * Makes a language's {@link Outline} and keeps it quick to read. A small graph needs none. A user's
 * own nodes get none, since they change without Hyper's knowledge.
 */
record OutlineUpkeep(TermIndex index) {
  /** So many changed terms cost a reader a few tens of milliseconds. */
  private static final int FEW_CHANGED = 200;

  /** Makes the outline anew from the edges. */
  void rebuild() {
    Store store = index.store();
    if (store.mapping().user().isPresent()) {
      return;
    }
    if (!isLargeGraph()) {
      if (ConsistentRead.of(store, new Outline(index)::exists)) {
        change(Outline::delete);
      }
      return;
    }
    change(Outline::begin);
    ConsistentRead.of(store, this::readLargeBranches)
        .forEach((parent, children) -> change(outline -> outline.put(parent, children)));
    change(Outline::complete);
  }

  /** Works the changed terms into the stored lists once they are many. */
  void tidy() {
    Outline outline = new Outline(index);
    if (ConsistentRead.of(index.store(), outline::isIncomplete)) {
      rebuild();
    } else if (ConsistentRead.of(index.store(), outline::changed).orElse(List.of()).size()
        > FEW_CHANGED) {
      change(OutlineUpkeep::workInChanges);
    }
  }

  private static void workInChanges(Outline outline) {
    LazyGraph graph = new LazyGraph(outline.index());
    Branches branches = new Branches(new StoredTaxonomy(graph));
    for (String address : outline.parents()) {
      int parent = address.equals(Outline.TOP) ? Branches.TOP : graph.numberAt(address);
      if (parent != EvidenceGraph.ABSENT) {
        branches
            .stored(parent)
            .filter(children -> !outline.children(address).equals(Optional.of(children)))
            .ifPresent(children -> outline.put(address, children));
      }
    }
    outline.forgetChanged();
  }

  private Map<String, List<Outline.Entry>> readLargeBranches() {
    StoredTaxonomy taxonomy = new StoredTaxonomy(new LazyGraph(index));
    Branches branches = new Branches(taxonomy);
    return Stream.concat(
            Stream.of(Branches.TOP),
            branches.classes().filter(term -> taxonomy.size(term) >= Branches.LARGE))
        .collect(Collectors.toMap(branches::address, branches::read));
  }

  private boolean isLargeGraph() {
    try (ResourceIterator<Relationship> edges =
        index.store().tx().findRelationships(index.store().mapping().isA())) {
      return edges.stream().skip(Branches.LARGE).findAny().isPresent();
    }
  }

  private void change(Consumer<Outline> work) {
    index.store().change(tx -> work.accept(new Outline(index.in(tx))));
  }
}
