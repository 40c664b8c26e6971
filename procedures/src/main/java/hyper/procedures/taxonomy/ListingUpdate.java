package hyper.procedures.taxonomy;

import hyper.core.work.Workers;
import hyper.procedures.catalogue.CatalogueExtraction;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.TypeTerms;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/** Brings listings' edges up to date with curators' decisions, under the stored model. */
record ListingUpdate(TermIndex index) {

  /**
   * Updates the listings that were decided on, and those with a tag or a type whose rules changed.
   */
  EdgeCounts after(AffectedTerms affected) {
    return update(listings -> affectedOf(listings, affected));
  }

  private List<StoredListing> affectedOf(Listings listings, AffectedTerms affected) {
    if (affected.ruled().isEmpty()) {
      return affected.hyponyms().stream().flatMap(node -> listings.read(node).stream()).toList();
    }
    TypeTerms types = new TypeTerms(index);
    return listings.where(
        listing ->
            affected.hyponyms().contains(listing.end().node())
                || types.mayFollowRules(listing, affected.ruled()));
  }

  /** Updates every listing that a decision or a rule bears on. */
  EdgeCounts ofDecided() {
    return update(listings -> listings.where(new TypeTerms(index)::isDecided));
  }

  private EdgeCounts update(Function<Listings, List<StoredListing>> choice) {
    if (new Listings(index).isEmpty()) {
      return EdgeCounts.NONE;
    }
    Store store = index.store();
    long othersWrites = store.othersWrites(store.tx());
    List<Change> changes =
        ConsistentRead.of(store, () -> changes(choice.apply(new Listings(index))));
    EdgeWriter writer = new EdgeWriter(store, index.lang(), othersWrites, OptionalLong.empty());
    return EdgeCounts.of(writer.write(new WritePlan(changes, 0)), 0);
  }

  private List<Change> changes(List<StoredListing> chosen) {
    List<StoredListing> listings = chosen.stream().filter(StoredListing::present).toList();
    if (listings.isEmpty()) {
      return List.of();
    }
    LazyGraph graph = new LazyGraph(index);

    Workers workers = new Workers(Runtime.getRuntime().availableProcessors(), index.store()::check);
    return CatalogueExtraction.ofStoredModel(index, listings, workers)
        .map(found -> found.diff(graph).changes())
        .orElse(List.of());
  }
}
