package hyper.procedures.taxonomy;

import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.methods.Methods;
import hyper.core.review.Question;
import hyper.core.review.Review;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.EarlierScores;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.TypeClasses;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.Run;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.ConceptLink;
import hyper.procedures.state.ConceptLinks;
import hyper.procedures.state.InputDigest;
import hyper.procedures.state.ReviewQueue;
import hyper.procedures.state.StateChanges;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.state.TermState;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.TermNodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains on one language's whole graph, and scores every term. */
final class FullExtraction {
  /** The estimate allows for about so many closure edges a term. */
  private static final int USUAL_CLOSURE = 2;

  private final Settings settings;
  private final Workers workers;
  private final Method method;
  private final long estimate;
  private final Snapshot graph;
  private final long terms;
  private final long readMillis;
  private final TaxonomyState state;
  private final Map<String, TermState> earlier;
  private final TaxonomyUpdate update;
  private final Optional<Training> training;
  private final Optional<Map<String, List<Question>>> questions;
  private final List<ConceptLink> synonyms;
  private final Proposals proposals;

  /**
   * Reads, trains and scores.
   *
   * @param types the types of listings, which get classes whether anything else mentions them or
   *     not
   */
  FullExtraction(TermIndex index, Settings asked, Workers workers, TypeClasses types) {
    this.workers = workers;
    settings = Methods.withMinScore(asked);
    method = Methods.of(settings);
    estimate = MemoryEstimate.of(index, settings).bytes();
    index.store().reserve(estimate);

    Stopwatch watch = new Stopwatch();
    long inputs = InputDigest.of(index);
    Set<GraphReader.Part> parts = Training.parts(method, GraphReader.Part.RESULTS);
    // A partial run leaves the synonyms as they are.
    boolean partial = Selection.isPartial(settings);
    if (partial) {
      parts.add(GraphReader.Part.SYNONYMS);
    }
    graph = GraphReader.read(index, parts, workers);
    ArrayGraph evidence = graph.graph();
    int[] classes = types.intern(graph);
    terms = evidence.size();
    state = ConsistentRead.of(index.store(), () -> new TaxonomyState(graph));
    earlier = ConsistentRead.of(index.store(), () -> new TaxonomyState(graph).readAll());
    readMillis = watch.lap();

    RunningJob.report(index.store(), "training");
    synonyms =
        !partial && settings.get(Extraction.SYNONYMS)
            ? FoundConcepts.mergeSynonyms(graph, Methods.usesBackbone(settings))
            : List.of();
    Decisions.expandRules(evidence);
    // Once every source is dropped there is nothing to train on, and only edges to delete.
    Optional<Method.Fit> fit =
        terms == 0 ? Optional.empty() : Optional.of(method.fit(evidence, settings, workers));
    RunningJob.report(index.store(), "scoring");
    Optional<Review> review = fit.map(trained -> new Review(evidence, trained.scorer()));
    update = new TaxonomyUpdate(evidence, new Kinds(evidence), settings, workers);
    proposals =
        review
            .map(scorer -> types.addTo(extraction(scorer).ofTrainedGraph(update, classes), graph))
            .orElse(new Proposals(Map.of(), any -> ClassProfile.LEAF));
    questions = review.map(seen -> ReviewQueue.questions(seen, proposals.disputed()));
    // The scorer has noted much about every term, so a new one frees that for the writing.
    training =
        fit.map(Method.Fit::model)
            .map(model -> new Method.Fit(model, method.scorer(evidence, model, settings)))
            .map(trained -> new Training(graph, method, trained, settings, inputs));
  }

  long readMillis() {
    return readMillis;
  }

  /** The edges of every term. */
  ExtractionResult ofAll() {
    Taxonomy taxonomy =
        update.run(
            proposals.scope(),
            proposals,
            edges ->
                graph
                    .store()
                    .reserve(
                        estimate
                            + Math.max(0, edges - USUAL_CLOSURE * terms)
                                * MemoryEstimate.EDGE_BYTES));
    return new ExtractionResult(
        state,
        method,
        terms,
        List.of(),
        taxonomy,
        new EdgeDiff(graph, graph.eligibility(), taxonomy, graph.edges()),
        new DeletedNodes(graph, earlier, state.limits()).edges(),
        this::writeConcepts,
        this::isLearnt,
        () -> {
          storeModel();
          StateChanges changes = StateChanges.ofAll(state, graph.eligibility());
          changes.setScored(proposals);
          changes.addEnds(taxonomy.extracted());
          changes.setGiven(taxonomy, any -> true);
          changes.write(settings);
          TermNodes.deleteUnused(graph.store(), graph.lang(), graph.unnamedNodes());
        });
  }

  /** The edges of the terms that the caller selects. */
  ExtractionResult ofSelected(TypeClasses types) {
    LazyGraph view = new LazyGraph(graph.index());
    Selection selection = new Selection(view, settings);
    IntStream selected =
        selection.terms().stream()
            .mapToLong(term -> view.term(term).orElseThrow().node())
            .mapToInt(graph::number);
    ScopedExtraction scoped =
        new ScopedExtraction(new StoredTaxonomy(graph, state), settings, workers);
    return scoped.run(
        selected,
        types,
        selection.unknown(),
        training.map(trained -> extraction(trained.fit().scorer())),
        proposals::profile,
        this::storeModel);
  }

  private void writeConcepts(long run) {
    ConceptLinks links = new ConceptLinks(graph.index());
    List<ConceptLink> wanted =
        Stream.concat(synonyms.stream(), FoundConcepts.senses(graph, proposals).stream()).toList();
    Set<ConceptLink> before = links.read().keySet();
    if (!before.equals(Set.copyOf(wanted))) {
      graph.store().change(tx -> Run.of(tx, run).saveConceptLinks(ConceptLinks.encode(before)));
      links.replace(wanted);
    }
  }

  /** Whether what training learnt from decisions has carried a pair's score across its limit. */
  private boolean isLearnt(Change change) {
    ArrayGraph evidence = graph.graph();
    boolean taught =
        evidence.edges(Relation.ACCEPTED).size() + evidence.edges(Relation.REJECTED).size() > 0;
    if (!taught || training.isEmpty() || !change.isDirect() || change.wentWithItsNode()) {
      return false;
    }
    int hyponym = graph.number(change.hyponym());
    int hypernym = graph.number(change.hypernym());
    Scorer scorer = training.get().fit().scorer();
    double learnt = scorer.changeByDecisions(hyponym, hypernym);
    if (learnt == 0) {
      return false;
    }
    double margin =
        scorer.score(hyponym, hypernym)
            - settings.get(Extraction.leastScore(evidence, hyponym, settings));
    return (margin >= 0) == (change.before() == null) && (margin >= 0) != (margin - learnt >= 0);
  }

  private Extraction extraction(Scorer scorer) {
    // A user's node has another address once it is renamed, or gains or loses a namesake.
    Map<String, TermState> today = new HashMap<>(earlier);
    for (TermState known : earlier.values()) {
      known.nodes().stream()
          .findFirst()
          .flatMap(graph.index()::withIdentity)
          .ifPresent(term -> today.putIfAbsent(term.address(), known));
    }
    EarlierScores scores =
        state.earlierScores(term -> Optional.ofNullable(today.get(graph.address(term))));
    return new Extraction(graph.graph(), scorer, settings, workers, graph.eligibility(), scores);
  }

  private void storeModel() {
    training.ifPresent(Training::store);
    questions.ifPresent(byMode -> new ReviewQueue(graph.index()).write(byMode));
  }
}
