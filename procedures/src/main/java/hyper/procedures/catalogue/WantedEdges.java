package hyper.procedures.catalogue;

import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.taxonomy.EarlierScores;
import hyper.procedures.store.EdgeType;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongPredicate;

/**
 * The edges that one listing should have.
 *
 * @param type the name of its type's term
 * @param category the id of its category
 */
record WantedEdges(StoredListing listing, Optional<Target> type, Optional<Target> category) {

  record Target(String name, float score) {}

  /** The limits of what is written. */
  record Limits(double minScore, double minScoreChange) {
    /** The score to write, if it is high enough. */
    Optional<Float> toWrite(double score, float before) {
      float least = (float) minScore;
      return Optional.of(EarlierScores.steady(before, (float) score, least, minScoreChange))
          .filter(steady -> steady >= least);
    }
  }

  static WantedEdges none(StoredListing listing) {
    return new WantedEdges(listing, Optional.empty(), Optional.empty());
  }

  /** A listing whose type or place a person has linked needs no edge of Hyper's for that. */
  static WantedEdges of(
      Verdict verdict,
      Catalogue catalogue,
      Function<String, Optional<String>> termOfType,
      Limits limits) {
    StoredListing listing = verdict.listing();
    TypeTerms types = catalogue.types();
    Optional<Target> type =
        verdict
            .type()
            .filter(any -> listing.settled(EdgeType.IS_A).isEmpty())
            .flatMap(
                guess ->
                    termOfType
                        .apply(guess.name())
                        .filter(term -> !types.isRejected(listing, term))
                        .flatMap(
                            term ->
                                limits
                                    .toWrite(
                                        guess.score(),
                                        before(
                                            listing,
                                            EdgeType.IS_A,
                                            node -> types.nameOf(node).equals(Optional.of(term))))
                                    .map(score -> new Target(term, score))));
    boolean linked = !catalogue.tree().linked(listing).isEmpty();
    return new WantedEdges(
        listing, type, linked ? Optional.empty() : deepestSure(verdict, catalogue.tree(), limits));
  }

  private static Optional<Target> deepestSure(Verdict verdict, StoredTree tree, Limits limits) {
    for (CategoryGuess guess = verdict.category().orElse(null);
        guess != null;
        guess = guess.wider()) {
      String id = guess.categoryId();
      Optional<Float> score =
          limits.toWrite(
              guess.score(),
              before(
                  verdict.listing(),
                  EdgeType.PLACEMENT,
                  node -> tree.idOf(node).equals(Optional.of(id))));
      if (score.isPresent()) {
        return Optional.of(new Target(id, score.get()));
      }
    }
    return Optional.empty();
  }

  /** The score of the written edge to a target, or NaN. */
  private static float before(StoredListing listing, EdgeType type, LongPredicate isTarget) {
    return listing.links(type, StoredListing.Standing.WRITTEN).stream()
        .filter(link -> isTarget.test(link.target()))
        .map(StoredListing.Link::score)
        .findFirst()
        .orElse(Float.NaN);
  }
}
