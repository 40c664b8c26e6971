package hyper.procedures.catalogue;

import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Store;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the listings and categories of an earlier call's edges again. */
public final class ListingEnds {

  private final TermIndex index;
  private final Listings listings;
  private @Nullable StoredTree usersTree;

  public ListingEnds(TermIndex index) {
    this.index = index;
    listings = new Listings(index);
  }

  /** Neo4j may have given the listing's node's id to another, so that id is only a hint. */
  public Optional<EdgeEnd> listing(EdgeEnd end) {
    return listings
        .read(end.node())
        .map(StoredListing::end)
        .filter(now -> now.isSameAs(end))
        .or(
            () ->
                listings
                    .named(end.id().isEmpty() ? end.name() : StoredListing.BY_ID + end.id())
                    .stream()
                    .map(StoredListing::end)
                    .findFirst());
  }

  /** A loaded category whose node is gone can get one again, as a class can. */
  public Optional<EdgeEnd> category(EdgeEnd end) {
    Store store = index.store();
    if (store.mapping().user().filter(user -> !user.treeLabels().isEmpty()).isEmpty()) {
      long node =
          new RowNodes(store.tx(), store.mapping(), index.lang(), RowKind.CATEGORY)
              .find(end.id())
              .map(Ids::of)
              .orElse(EdgeEnd.UNMADE);
      return Optional.of(new EdgeEnd(node, end.name(), end.id(), end.role()));
    }
    if (usersTree == null) {
      usersTree = new StoredTree(index, Stream::empty);
    }
    return Optional.of(end.id()).filter(usersTree.tree()::contains).map(usersTree::end);
  }
}
