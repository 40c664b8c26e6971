package hyper.procedures.taxonomy;

import hyper.core.HyperException;
import hyper.core.fusion.Kinds;
import hyper.core.graph.EvidenceGraph;
import hyper.core.methods.Methods;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.TypeClasses;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.ConceptLinks;
import hyper.procedures.state.MethodModel;
import hyper.procedures.state.StateChanges;
import hyper.procedures.state.TaxonomyState;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Scores some terms and gives them their edges anew. The edges of all others stay as they are. */
record ScopedExtraction(StoredTaxonomy stored, Settings settings, Workers workers) {

  /** The selected terms under the stored model, reading only what lies near and above them. */
  static ExtractionResult withStoredModel(TermIndex index, Settings asked, TypeClasses types) {
    LazyGraph graph = new LazyGraph(index);
    StoredTaxonomy stored = new StoredTaxonomy(graph);
    TaxonomyState state = stored.state();
    // The latest limits lie under the caller's, so that the new edges fit in with the old.
    Settings merged = state.limits().with(asked);
    Settings settings =
        Methods.withMinScore(
            Methods.of(merged).equals(Methods.of(state.limits())) ? merged : asked);
    Workers workers = new Workers(1, index.store()::check);
    Selection selection = new Selection(graph, settings);
    Optional<Extraction> extraction =
        Optional.of(selection.terms())
            .filter(terms -> !terms.isEmpty() || !types.wider().isEmpty())
            .map(any -> model(graph, Methods.of(settings), asked))
            .map(
                model ->
                    new Extraction(
                        model.graph(),
                        model.scorer(),
                        settings,
                        workers,
                        graph.eligibility(),
                        state.earlierScores(state::of)));
    return new ScopedExtraction(stored, settings, workers)
        .run(
            selection.terms().stream(),
            types,
            selection.unknown(),
            extraction,
            state::profile,
            () -> {});
  }

  /**
   * Scores the selected terms under all their names, and the new classes that they lead to.
   *
   * @param types the types of listings. A partial run scores only those that are new.
   * @param extraction none if there is nothing to score
   */
  ExtractionResult run(
      IntStream selected,
      TypeClasses types,
      List<String> unknown,
      Optional<Extraction> extraction,
      IntFunction<ClassProfile> profiles,
      Runnable storeModel) {
    StoredGraph graph = stored.graph();
    TaxonomyState state = stored.state();
    Decisions decisions = graph.decisions();
    BitSet scope = new BitSet();
    selected
        .filter(term -> term != EvidenceGraph.ABSENT)
        .forEach(term -> decisions.names(decisions.survivor(term)).forEach(scope::set));

    // A term that only text mentions gets edges once it is a class, and not on its own account.
    boolean partial = Selection.isPartial(settings);
    BitSet ofListings = new BitSet();
    IntStream.of(types.intern(graph))
        .filter(type -> !partial || !(graph.isSubject(type) || state.of(type).isPresent()))
        .forEach(ofListings::set);
    scope.or(ofListings);
    IntPredicate isClass = term -> ofListings.get(term) || (partial && state.of(term).isPresent());
    IntPredicate isNew =
        term ->
            !partial || scope.get(term) || !(graph.isSubject(term) || state.of(term).isPresent());
    TaxonomyUpdate update =
        new TaxonomyUpdate(graph.graph(), new Kinds(graph.graph()), settings, workers);

    Proposals scored =
        extraction
            .map(
                scoring ->
                    scoring.of(
                        scope.stream().filter(term -> scoring.isRoot(term) || isClass.test(term)),
                        isNew,
                        update.senses(),
                        profiles))
            .map(found -> types.addTo(found, graph))
            .orElse(new Proposals(Map.of(), profiles));
    BitSet all = (BitSet) scope.clone();
    all.or(scored.scope());

    StoredInput input =
        new StoredInput(
            stored,
            term -> all.get(term) ? scored.proposals(term) : state.proposals(term),
            profiles);
    Taxonomy taxonomy = update.run(all, input, edges -> {});
    StateChanges changes = StateChanges.ofSome(state, graph.eligibility());
    scope.stream()
        .filter(term -> state.of(term).isPresent())
        .forEach(term -> changes.setProposals(term, List.of()));
    changes.setScored(scored);
    changes.addEnds(taxonomy.extracted());
    changes.setGiven(taxonomy, any -> true);
    return new ExtractionResult(
        state,
        Methods.of(settings),
        scored.byTerm().size(),
        unknown,
        taxonomy,
        new EdgeDiff(graph, graph.eligibility(), taxonomy, input.edgesOf(taxonomy.scope())),
        List.of(),
        run -> new ConceptLinks(graph.index()).add(FoundConcepts.senses(graph, scored)),
        change -> false,
        () -> {
          storeModel.run();
          changes.write(settings);
        });
  }

  private static MethodModel model(LazyGraph graph, Method method, Settings asked) {
    MethodModel model =
        MethodModel.read(graph, method)
            .orElseThrow(
                () ->
                    new HyperException(
                        "There is no %s model for '%s' yet: extract once without retrain: false."
                            .formatted(method.name(), graph.lang())));
    for (Key<?> key : MethodModel.storedKeys(method)) {
      if (asked.isGiven(key) && !asked.get(key).equals(model.settings().get(key))) {
        throw new HyperException(
            "'" + key.name() + "' cannot change a stored model: leave it out, or retrain.");
      }
    }
    return model;
  }
}
