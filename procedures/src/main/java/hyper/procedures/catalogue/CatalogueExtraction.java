package hyper.procedures.catalogue;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import hyper.core.ContentHash;
import hyper.core.methods.Methods;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Extraction;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.DoneListings;
import hyper.procedures.state.PlacementQueue;
import hyper.procedures.store.EdgeType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The types and placements that some of a language's listings should have, not yet written. */
public final class CatalogueExtraction {

  private final Catalogue catalogue;
  private final List<StoredListing> all;
  private final WantedEdges.Limits limits;
  private final List<WantedEdges> wanted = new ArrayList<>();
  private final List<StoredListing> upToDate = new ArrayList<>();
  private final LongArrayList upToDateDigests = new LongArrayList();
  private final PlacementDoubts doubts = new PlacementDoubts();
  private final boolean complete;

  /** A digest of what bears on every listing's edges, apart from the model and the tree. */
  private final long salt;

  private CatalogueExtraction(
      Catalogue catalogue, List<StoredListing> all, Settings settings, boolean complete) {
    this.catalogue = catalogue;
    this.all = all;
    this.complete = complete;
    limits =
        new WantedEdges.Limits(
            settings.get(Closure.MIN_SCORE), settings.get(Extraction.MIN_SCORE_CHANGE));
    salt =
        new ContentHash()
            .add(limits + " " + catalogue.index().createsClasses())
            .add(catalogue.types().describeRules())
            .finish();
  }

  /**
   * An extraction over a language's listings.
   *
   * @param retrain false to use the stored model, and to judge only what is new or changed
   * @param selected the listings to give edges, if not all
   */
  public static CatalogueExtraction of(
      TermIndex index,
      Settings asked,
      Workers workers,
      boolean retrain,
      Optional<Set<Long>> selected) {

    // A full extraction compares every ISA edge that starts at no listing with the terms' edges.
    List<EdgeType> stray = retrain ? List.of(EdgeType.PLACEMENT) : List.of(EdgeType.values());
    List<StoredListing> all =
        ConsistentRead.of(
            index.store(),
            () -> {
              Listings listings = new Listings(index);
              return Stream.concat(
                      listings.readAll(workers.concurrency()).stream(),
                      listings.former(stray).stream())
                  .toList();
            });
    Settings settings = retrain ? Methods.withMinScore(asked) : Catalogue.limits(index, asked);
    Catalogue catalogue =
        retrain ? Catalogue.learn(index, all, workers) : Catalogue.forAll(index, all, workers);
    CatalogueExtraction extraction =
        new CatalogueExtraction(catalogue, all, settings, selected.isEmpty());
    LongHashSet done = catalogue.hasLearnt() ? new LongHashSet() : new DoneListings(index).read();

    List<StoredListing> open = new ArrayList<>();
    for (StoredListing listing : all) {
      long digest = done.isEmpty() ? 0 : extraction.digest(extraction.asWritten(listing));
      if (done.contains(digest)) {
        extraction.upToDate.add(listing);
        extraction.upToDateDigests.add(digest);
      } else if (selected.map(nodes -> nodes.contains(listing.end().node())).orElse(true)) {
        open.add(listing);
      }
    }
    extraction.judge(open);
    return extraction;
  }

  /** The same for some listings under the stored model, if there is one. */
  public static Optional<CatalogueExtraction> ofStoredModel(
      TermIndex index, List<StoredListing> listings, Workers workers) {
    Settings settings = Catalogue.limits(index, Settings.DEFAULTS);
    return Catalogue.stored(index, listings.size(), workers)
        .map(
            catalogue -> {
              CatalogueExtraction extraction =
                  new CatalogueExtraction(catalogue, listings, settings, false);
              extraction.judge(listings);
              return extraction;
            });
  }

  /** The terms that will have listings, and so need classes of their own. */
  public TypeClasses types() {
    Set<String> types = new TreeSet<>();
    LongHashSet nodes = new LongHashSet();
    LongHashSet judged = new LongHashSet();
    for (WantedEdges edges : wanted) {
      judged.add(edges.listing().end().node());
      edges.type().ifPresent(type -> types.add(type.name()));
    }
    for (StoredListing listing : all) {
      for (StoredListing.Link link : listing.links()) {
        boolean stays =
            link.standing() == StoredListing.Standing.WRITTEN
                ? !judged.contains(listing.end().node())
                : link.standing() != StoredListing.Standing.REJECTED;
        if (stays && link.type() == EdgeType.IS_A && nodes.add(link.target())) {
          catalogue.types().nameOf(link.target()).ifPresent(types::add);
        }
      }
    }
    return TypeClasses.of(types, catalogue.types(), catalogue.model().reader());
  }

  /** The changes, given the graph in which the taxonomy's synonyms have been merged. */
  public ListingDiff diff(StoredGraph graph) {
    return new ListingDiff(new ListingEdges(catalogue.tree(), graph), wanted, graph.store()::check);
  }

  /** The edges that should be there, whether they are or not. */
  public Stream<Change> edges(StoredGraph graph) {

    return Stream.concat(wanted.stream(), upToDate.stream().map(this::asWritten))
        .flatMap(new ListingEdges(catalogue.tree(), graph)::creations);
  }

  /** How many listings it judged. */
  public long judged() {
    return wanted.stream().filter(edges -> edges.listing().present()).count();
  }

  /** How many edges were found to be up to date without judging their listings. */
  public long upToDateEdges() {
    return Stream.of(EdgeType.values()).mapToLong(type -> written(upToDate, type)).sum();
  }

  /** How many edges of a type extraction has written so far. */
  public long written(EdgeType type) {
    return written(all, type);
  }

  public List<String> warnings() {
    return new Warnings(all, catalogue.tree()).list();
  }

  /** Stores what later calls need: the model, which listings are done, and the open questions. */
  public void remember() {
    TermIndex index = catalogue.index();
    if (catalogue.hasLearnt()) {
      catalogue.model().write(index);
    }

    new DoneListings(index)
        .write(
            LongStream.concat(wanted.stream().mapToLong(this::digest), upToDateDigests.stream())
                .toArray());
    if (complete && catalogue.hasLearnt()) {
      new PlacementQueue(index).write(doubts.questions(catalogue.tree()));
    }
  }

  private void judge(List<StoredListing> listings) {
    Map<String, Optional<String>> terms = new HashMap<>();
    Function<String, Optional<String>> termOfType =
        type ->
            terms.computeIfAbsent(
                type, absent -> catalogue.types().target(type, catalogue.model().reader()));
    listings.stream()
        .filter(listing -> !listing.present())
        .map(WantedEdges::none)
        .forEach(wanted::add);
    catalogue
        .judge(listings.stream().filter(StoredListing::present).toList())
        .forEach(
            verdict -> {
              wanted.add(WantedEdges.of(verdict, catalogue, termOfType, limits));
              doubts.add(verdict, limits.minScore());
            });
  }

  private WantedEdges asWritten(StoredListing listing) {
    return new WantedEdges(
        listing,
        target(listing, EdgeType.IS_A, catalogue.types()::nameOf),
        target(listing, EdgeType.PLACEMENT, catalogue.tree()::idOf));
  }

  private static Optional<WantedEdges.Target> target(
      StoredListing listing, EdgeType type, LongFunction<Optional<String>> name) {
    return listing.links(type, StoredListing.Standing.WRITTEN).stream()
        .findFirst()
        .map(link -> new WantedEdges.Target(name.apply(link.target()).orElse(""), link.score()));
  }

  private long digest(WantedEdges edges) {
    StoredListing listing = edges.listing();
    ContentHash hash = new ContentHash().add(listing.end().identity()).add(listing.category());
    hash.add(listing.listing().title()).add(listing.listing().description());
    listing.listing().tags().forEach(hash::add);
    for (StoredListing.Link link : listing.links()) {
      if (!link.standing().isResult()) {
        hash.add(link.standing() + " " + link.target());
      }
    }
    for (Optional<WantedEdges.Target> target : List.of(edges.type(), edges.category())) {
      hash.add(target.map(found -> found.name() + " " + found.score()).orElse(""));
    }
    return hash.add(Boolean.toString(listing.present())).finish() + salt;
  }

  private static long written(List<StoredListing> listings, EdgeType type) {
    return listings.stream()
        .mapToLong(listing -> listing.links(type, StoredListing.Standing.WRITTEN).size())
        .sum();
  }
}
