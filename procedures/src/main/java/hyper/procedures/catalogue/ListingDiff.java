package hyper.procedures.catalogue;

import hyper.procedures.journal.Change;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.EdgeType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what must change for listings to have the edges that they should. It writes nothing. */
public final class ListingDiff {

  private final ListingEdges edges;
  private final List<Change> changes = new ArrayList<>();
  private long unchanged;

  ListingDiff(ListingEdges edges, List<WantedEdges> wanted, Runnable check) {
    this.edges = edges;
    for (WantedEdges own : wanted) {
      check.run();
      compare(own.listing(), EdgeType.IS_A, own.type());
      compare(own.listing(), EdgeType.PLACEMENT, own.category());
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

  private void compare(StoredListing listing, EdgeType type, Optional<WantedEdges.Target> wanted) {
    Change missing = wanted.map(target -> edges.creation(listing, type, target)).orElse(null);
    for (StoredListing.Link link : listing.links(type, StoredListing.Standing.WRITTEN)) {
      EdgeState before = link.state();
      if (missing == null || missing.hypernym().node() != link.target()) {
        edges.deletion(listing, link).ifPresent(changes::add);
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
        edges.deletion(listing, link).ifPresent(changes::add);
      }
    }
    if (missing != null) {
      changes.add(missing);
    }
  }
}
