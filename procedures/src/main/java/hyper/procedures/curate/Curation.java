package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.EdgeCounts;
import hyper.procedures.taxonomy.IncrementalUpdate;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of a curator's. It finds the language of the terms, changes the stored decisions, and in
 * the same transaction updates the edges of the terms that this affects.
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

  /**
   * What several edits did together.
   *
   * @param changed whether any of them changed a decision
   * @param undo the rows for {@code hyper.decide} that take them all back
   */
  public record Outcomes(
      List<String> outcomes,
      boolean changed,
      long created,
      long updated,
      long deleted,
      String lang,
      List<Map<String, Object>> undo) {}

  /** What one edit did in its first transaction. */
  private record Applied(Effect effect, long newTerms, List<Map<String, Object>> undo) {}

  private record Counted<T>(T result, EdgeCounts counts) {}

  public Outcome apply(Edit edit) {
    TermIndex index = languageOf(List.of(edit));
    Outcomes done = apply(index, List.of(edit));
    return new Outcome(
        edit.hyponym(),
        edit.hypernym(),
        done.outcomes().get(0),
        done.created(),
        done.updated(),
        done.deleted(),
        index.lang(),
        new Listings(index)
            .meant(edit.hyponym())
            .map(listing -> listing.end().idOrNull())
            .or(() -> index.find(edit.hyponym()).map(Term::id))
            .orElse(null),
        index.find(edit.hypernym()).map(Term::id).orElse(null));
  }

  /** Makes edits in one language, in order. If one is refused, none is made. */
  public Outcomes apply(List<Edit> edits) {
    if (edits.isEmpty()) {
      throw new HyperException("There are no rows: give at least one.");
    }
    return apply(languageOf(edits), edits);
  }

  private static Outcomes apply(TermIndex index, List<Edit> edits) {
    // The dictionaries take seconds to load, for which no other writer should have to wait.
    Languages.of(index.lang()).phrase("用語");
    IncrementalUpdate update = new IncrementalUpdate(index);
    Counted<List<Applied>> first =
        recordAndUpdate(update, store -> edits.stream().map(edit -> record(edit, store)).toList());
    EdgeCounts counts = first.counts();
    Deque<Collection<Map<String, Object>>> undo = new ArrayDeque<>();
    for (Applied applied : first.result()) {
      Set<Map<String, Object>> rows = new LinkedHashSet<>(applied.undo());
      for (Consumer<DecisionStore> batch : applied.effect().remaining()) {
        Counted<List<Map<String, Object>>> next =
            recordAndUpdate(
                update,
                store -> {
                  batch.accept(store);
                  return store.undoRows().take();
                });
        rows.addAll(next.result());
        counts = counts.plus(next.counts());
      }
      undo.addFirst(rows);
    }
    counts = counts.plus(update.updateRestAndDescendants());
    deleteUnusedTerms(index, edits);
    List<Map<String, Object>> undoRows = undo.stream().flatMap(Collection::stream).toList();
    return new Outcomes(
        first.result().stream()
            .map(one -> one.effect().text() + (one.newTerms() > 0 ? ", with a new term" : ""))
            .toList(),
        !undoRows.isEmpty(),
        counts.created(),
        counts.updated(),
        counts.deleted(),
        index.lang(),
        undoRows);
  }

  private static Applied record(Edit edit, DecisionStore store) {
    long before = store.newTerms();
    Effect effect = edit.change().apply(store);
    return new Applied(effect, store.newTerms() - before, store.undoRows().take());
  }

  /** A term that only a withdrawn decision named goes with it. */
  private static void deleteUnusedTerms(TermIndex index, List<Edit> edits) {
    TermNodes.deleteUnused(
        index.store(),
        index.lang(),
        edits.stream()
            .flatMap(edit -> Stream.of(edit.hyponym(), edit.hypernym()))
            .flatMap(name -> index.find(name).stream())
            .map(Term::node)
            .distinct()
            .toList());
  }

  private static <T> Counted<T> recordAndUpdate(
      IncrementalUpdate update, Function<DecisionStore, T> change) {
    return update.runAndUpdateFirstBatch(
        (index, affected) -> {
          DecisionStore store = new DecisionStore(index, affected);
          return new Counted<>(change.apply(store), store.counts());
        });
  }

  /** The language of the first edit, which must have the terms that any of them requires. */
  private TermIndex languageOf(List<Edit> edits) {
    return ConsistentRead.of(
        lookup.languages().get(0).store(),
        () -> {
          Edit first = edits.get(0);
          boolean mayBeNew = !first.required().contains(first.hypernym());
          TermIndex index = choose(first.hyponym(), first.hypernym(), mayBeNew);
          Listings listings = new Listings(index);
          edits.forEach(edit -> requireTerms(index, listings, edit));
          return index;
        });
  }

  /** Refuses a required name that is no term, unless it means something else in this edit. */
  private static void requireTerms(TermIndex index, Listings listings, Edit edit) {
    boolean ofListing = listings.meant(edit.hyponym()).isPresent();
    boolean ofMembers = edit.takesEnding() && Decision.ending(index, edit.hyponym()).isPresent();
    for (String name : edit.required()) {
      boolean isKnown =
          index.find(name).isPresent()
              || (name.equals(edit.hyponym())
                  ? ofListing || ofMembers
                  : (ofListing && StoredTree.meansCategory(name))
                      || (ofMembers && listings.hasTag(name)));
      if (!isKnown) {
        new LanguageLookup(List.of(index)).require(name);
      }
    }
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
