package hyper.procedures.catalogue;

import hyper.core.taxonomy.IsA;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.journal.Change;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what must change for listings to have the edges that they should. It writes nothing. */
public final class ListingDiff {

  private final Catalogue catalogue;
  private final StoredGraph graph;
  private final Map<String, EdgeEnd> typeEnds = new HashMap<>();
  private final Map<String, EdgeEnd> categoryEnds = new HashMap<>();
  private final List<Change> changes = new ArrayList<>();
  private long unchanged;

  /** Compares with the terms as this view of the graph has merged them. */
  ListingDiff(Catalogue catalogue, StoredGraph graph, List<WantedEdges> wanted) {
    this.catalogue = catalogue;
    this.graph = graph;
    for (WantedEdges edges : wanted) {
      graph.store().check();
      compare(edges.listing(), EdgeType.IS_A, edges.type());
      compare(edges.listing(), EdgeType.PLACEMENT, edges.category());
    }
    changes.sort(
        Comparator.comparingLong((Change change) -> change.hyponym().node())
            .thenComparing(Change::action));
  }

  /** The changes, with those of one listing together. */
  public List<Change> changes() {
    return changes;
  }

  public long unchanged() {
    return unchanged;
  }

  /** Every edge that should be there, as its creation. */
  Stream<Change> creations(WantedEdges edges) {
    return Stream.concat(
        edges.type().stream().map(target -> creation(edges.listing(), EdgeType.IS_A, target)),
        edges.category().stream()
            .map(target -> creation(edges.listing(), EdgeType.PLACEMENT, target)));
  }

  private void compare(StoredListing listing, EdgeType type, Optional<WantedEdges.Target> wanted) {
    Change missing = wanted.map(target -> creation(listing, type, target)).orElse(null);
    for (StoredListing.Link link : listing.links(type, StoredListing.Standing.WRITTEN)) {
      EdgeState before = link.state();
      if (missing == null || missing.hypernym().node() != link.target()) {
        delete(listing, link);
        continue;
      }
      if (before.equals(missing.after())) {
        unchanged++;
      } else {
        changes.add(
            new Change(listing.end(), missing.hypernym(), before, missing.after(), link.id()));
      }
      missing = null;
    }
    // Another mapping of the same nodes keeps its edges, and they are not written a second time.
    List<StoredListing.Link> rejected = listing.links(type, StoredListing.Standing.REJECTED);
    for (StoredListing.Link link : listing.links(type, StoredListing.Standing.OTHERS)) {
      if (missing != null && missing.hypernym().node() == link.target()) {
        missing = null;
      } else if (rejected.stream().anyMatch(rejection -> rejection.target() == link.target())) {
        delete(listing, link);
      }
    }
    if (missing != null) {
      changes.add(missing);
    }
  }

  private Change creation(StoredListing listing, EdgeType type, WantedEdges.Target target) {
    EdgeEnd end =
        type == EdgeType.IS_A
            ? typeEnds.computeIfAbsent(
                target.name(),
                name -> graph.ends(graph.decisions().survivor(graph.graph().intern(name))).get(0))
            : categoryEnds.computeIfAbsent(target.name(), catalogue.tree()::end);
    return new Change(listing.end(), end, null, state(type, target.score()), Change.NEW);
  }

  private void delete(StoredListing listing, StoredListing.Link link) {
    Ids.node(graph.store().tx(), link.target())
        .map(
            node ->
                link.type() == EdgeType.IS_A ? graph.index().end(node) : catalogue.tree().end(node))
        .ifPresent(
            end -> changes.add(new Change(listing.end(), end, link.state(), null, link.id())));
  }

  /** A placement stores no kind, and so reads as the default one. */
  private static EdgeState state(EdgeType type, float score) {
    return new EdgeState(
        score, 1, type == EdgeType.IS_A ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS, true, false);
  }
}
