package hyper.procedures.catalogue;

import hyper.core.taxonomy.IsA;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.journal.Change;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes changes of the edges that listings should have, by finding the nodes that they lead to. */
final class ListingEdges {
  private final StoredTree tree;
  private final StoredGraph graph;
  private final Map<String, EdgeEnd> typeEnds = new HashMap<>();
  private final Map<String, EdgeEnd> categoryEnds = new HashMap<>();

  /** Types are the terms as this view of the graph has merged them. */
  ListingEdges(StoredTree tree, StoredGraph graph) {
    this.tree = tree;
    this.graph = graph;
  }

  /** Every edge that should be there, as its creation. */
  Stream<Change> creations(WantedEdges edges) {
    return Stream.concat(
        edges.type().stream().map(target -> creation(edges.listing(), EdgeType.IS_A, target)),
        edges.category().stream()
            .map(target -> creation(edges.listing(), EdgeType.PLACEMENT, target)));
  }

  Change creation(StoredListing listing, EdgeType type, WantedEdges.Target target) {
    EdgeEnd end =
        type == EdgeType.IS_A
            ? typeEnds.computeIfAbsent(
                target.name(),
                name -> graph.ends(graph.decisions().survivor(graph.graph().intern(name))).get(0))
            : categoryEnds.computeIfAbsent(target.name(), tree::end);
    return new Change(listing.end(), end, null, state(type, target.score()), Change.NEW);
  }

  /** Empty if the link's target has been deleted since it was read. */
  Optional<Change> deletion(StoredListing listing, StoredListing.Link link) {
    return Ids.node(graph.store().tx(), link.target())
        .map(node -> link.type() == EdgeType.IS_A ? graph.index().end(node) : tree.end(node))
        .map(end -> new Change(listing.end(), end, link.state(), null, link.id()));
  }

  /** A placement stores no kind, and so reads as the default one. */
  private static EdgeState state(EdgeType type, float score) {
    return new EdgeState(
        score, 1, type == EdgeType.IS_A ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS, true, false);
  }
}
