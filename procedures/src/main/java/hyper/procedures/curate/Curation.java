package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.EdgeCounts;
import hyper.procedures.taxonomy.IncrementalUpdate;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of a curator's. It finds the language of the two terms, changes the stored decisions,
 * and in the same transaction updates the edges of the terms that this affects.
 */
public record Curation(LanguageLookup lookup) {

  /** What a call did, and how many ISA edges it changed, closure included. */
  public record Outcome(
      String hyponym,
      String hypernym,
      String outcome,
      long created,
      long updated,
      long deleted,
      String lang,
      @Nullable String hyponymId,
      @Nullable String hypernymId) {}

  private record Step(Effect effect, EdgeCounts counts, long newTerms) {}

  /** Only {@code accept} may create a term. Elsewhere an unknown name is probably a typo. */
  public Outcome decide(Decision decision) {
    TermIndex index =
        languageOf(
            decision.hyponym(), decision.hypernym(), decision.type() == Decision.Type.ACCEPT);
    return apply(
        index, decision.hyponym(), decision.hypernym(), decisions -> decisions.record(decision));
  }

  public Outcome undo(String hyponym, String hypernym, String by) {
    TermIndex index = languageOf(hyponym, hypernym, false);
    Outcome outcome =
        apply(index, hyponym, hypernym, decisions -> decisions.withdraw(hyponym, hypernym, by));
    // A term that only the decision named goes with it.
    TermNodes.deleteUnused(
        index.store(),
        index.lang(),
        Stream.of(hyponym, hypernym)
            .flatMap(name -> index.find(name).stream())
            .map(Term::node)
            .toList());
    return outcome;
  }

  private static Outcome apply(
      TermIndex index, String hyponym, String hypernym, Function<DecisionStore, Effect> change) {
    // The dictionaries take seconds to load, for which no other writer should have to wait.
    Languages.of(index.lang()).phrase("用語");
    IncrementalUpdate update = new IncrementalUpdate(index);
    Step first = recordAndUpdate(update, change);
    EdgeCounts counts = first.counts();
    for (Consumer<DecisionStore> batch : first.effect().remaining()) {
      Step next =
          recordAndUpdate(
              update,
              decisions -> {
                batch.accept(decisions);
                return Effect.UNCHANGED;
              });
      counts = counts.plus(next.counts());
    }
    counts = counts.plus(update.updateRestAndDescendants());
    return new Outcome(
        hyponym,
        hypernym,
        first.effect().text() + (first.newTerms() > 0 ? ", with a new term" : ""),
        counts.created(),
        counts.updated(),
        counts.deleted(),
        index.lang(),
        new Listings(index)
            .meant(hyponym)
            .map(listing -> listing.end().idOrNull())
            .or(() -> index.find(hyponym).map(Term::id))
            .orElse(null),
        index.find(hypernym).map(Term::id).orElse(null));
  }

  private static Step recordAndUpdate(
      IncrementalUpdate update, Function<DecisionStore, Effect> change) {
    return update.runAndUpdateFirstBatch(
        (index, affected) -> {
          DecisionStore decisions = new DecisionStore(index, affected);
          return new Step(change.apply(decisions), decisions.counts(), decisions.newTerms());
        });
  }

  private TermIndex languageOf(String hyponym, String hypernym, boolean mayBeNew) {
    return ConsistentRead.of(
        lookup.languages().get(0).store(), () -> choose(hyponym, hypernym, mayBeNew));
  }

  private TermIndex choose(String hyponym, String hypernym, boolean mayBeNew) {
    Optional<TermIndex> ofListing = lookup.ofListing(hyponym);
    if (ofListing.isPresent()) {
      return ofListing.get();
    }
    List<TermIndex> found = lookup.knowing(hyponym, hypernym);
    if (found.isEmpty()) {
      found =
          lookup.knowing(hypernym).stream()
              .filter(index -> mayBeNew || Decision.ending(index, hyponym).isPresent())
              .toList();
    }
    if (found.isEmpty() && hyponym.startsWith(Question.ANY)) {
      found =
          lookup.languages().stream()
              .filter(index -> new Listings(index).hasTag(hypernym))
              .toList();
    }
    if (found.isEmpty()) {
      found = mayBeNew ? lookup.require(hyponym) : lookup.require(hypernym, hyponym);
    }
    List<TermIndex> linking =
        found.size() == 1
            ? found
            : found.stream().filter(index -> areLinked(index, hyponym, hypernym)).toList();
    if (linking.size() != 1) {
      throw new HyperException(
          "These terms are in several languages: add {lang: '%s'} or {lang: '%s'}."
              .formatted(found.get(0).lang(), found.get(1).lang()));
    }
    return linking.get(0);
  }

  private static boolean areLinked(TermIndex index, String hyponym, String hypernym) {
    LazyGraph graph = new LazyGraph(index);
    Optional<Integer> below = graph.survivor(hyponym);
    Optional<Integer> above = graph.survivor(hypernym);
    return below.isPresent()
        && above.isPresent()
        && (below.equals(above)
            || graph.decisions().isDecided(below.get(), above.get())
            || !new StoredTaxonomy(graph).path(below.get(), above.get(), any -> true).isEmpty());
  }
}
