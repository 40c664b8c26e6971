package hyper.procedures.query;

import hyper.procedures.catalogue.ListingEnds;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.NamePair;
import hyper.procedures.state.PlacementQueue;
import hyper.procedures.store.EdgeType;
import java.util.List;
import java.util.stream.Stream;

/** Asks whether a product belongs in a category, for each type that is doubtful there. */
record PlacementQuestions(ReviewScope scope) implements QuestionSource {

  @Override
  public Stream<Pending> pending() {
    TermIndex index = scope.graph().index();
    ListingEnds ends = new ListingEnds(index);
    Listings listings = new Listings(index);
    return new PlacementQueue(index)
        .read().stream()
            .map(
                question ->
                    new Pending(
                        question.listings(),
                        () ->
                            ends.listing(question.listing())
                                .flatMap(end -> listings.read(end.node()))
                                .filter(listing -> isOpen(question, listing))
                                .map(listing -> open(question, listing))));
  }

  private boolean isOpen(PlacementQueue.Question question, StoredListing listing) {
    return listing.present()
        && listing.end().name().equals(question.listing().name())
        && listing.links().stream()
            .noneMatch(link -> link.type() == EdgeType.PLACEMENT && !link.standing().isResult())
        && scope.contains(scope.graph().intern(question.type()));
  }

  private Open open(PlacementQueue.Question question, StoredListing listing) {
    String reason = scope.phrases().say("placement.doubtful", question.type(), question.listings());
    return new Open(
        "placement",
        new NamePair(listing.callName(), question.category()),
        listing.end().idOrNull(),
        question.categoryId(),
        question.score(),
        listing.end().name(),
        question.listings(),
        () ->
            new QuestionContext(
                false,
                List.of(reason),
                List.of(),
                listing.listing().tags(),
                List.of(question.type()),
                question.others()));
  }
}
