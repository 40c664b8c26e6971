package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/**
 * Places terms under a trained model. It reads only a term's own neighbourhood and what training
 * stored, so a nightly run on a lazily read graph places a term as the full run did.
 */
final class GraphPlacements implements Placements {
  /** A term without any candidate is offered a kind of this probability, as better than nothing. */
  private static final double LEAST_GUESS = 0.2;

  private final EvidenceGraph graph;
  private final StoredPlacements trained;
  private final ConceptNames names;
  private final IntFunction<Links> hypernyms;
  private final TermCache<Placement> stored;
  private final TermCache<Reading> readings;
  private final Placer placer;
  private final SignReader signs;
  private final KindClassifier classifier;
  private final Map<Concept, List<String>> namesByUse = new ConcurrentHashMap<>();

  /**
   * All that is worked out about one term.
   *
   * @param factors for the candidates that its probable kind speaks against, what is left of their
   *     odds
   */
  private record Reading(
      Placement placement,
      List<FurtherSense> senses,
      Optional<Placement.Guess> offeredKind,
      List<Placement.Guess> doubtfulKinds,
      Links factors) {}

  /** Placements for terms that have these scored candidates. */
  GraphPlacements(EvidenceGraph graph, Model model, IntFunction<Links> hypernyms) {
    this.graph = graph;
    this.hypernyms = hypernyms;
    names = Backbone.shipped().names(graph.language());
    trained = new StoredPlacements(model.statistics(), names);
    stored =
        new TermCache<>(
            graph,
            term -> trained.get(graph.key(term)).orElseGet(() -> Placer.byName(graph, term)));
    readings = new TermCache<>(graph, this::read);
    placer = new Placer(graph, stored::get);
    signs = new SignReader(graph, VectorSpace.of(model), stored::get);
    classifier = KindClassifier.of(model);
  }

  @Override
  public Placement of(int term) {
    return readings.get(term).placement();
  }

  @Override
  public Placement asClass(int term) {
    return stored.get(term);
  }

  @Override
  public List<Placement.Guess> doubtfulKinds(int term) {
    return readings.get(term).doubtfulKinds();
  }

  @Override
  public List<FurtherSense> furtherSenses(int term) {
    return readings.get(term).senses();
  }

  @Override
  public List<String> names(Concept concept) {
    return namesByUse.computeIfAbsent(
        concept,
        any ->
            names.synonyms(concept).stream()
                .filter(name -> trained(name).map(one -> one.own().isPresent()).orElse(true))
                .sorted(
                    Comparator.<String, Boolean>comparing(
                            name -> names.isNearSynonym(graph.language().key(name)))
                        .thenComparing(name -> members(name) == 0)
                        .thenComparing(this::hasOtherSenses)
                        .thenComparing(name -> -members(name)))
                .toList());
  }

  @Override
  public Optional<String> widerName(int term) {
    List<String> all = of(term).own().map(this::names).orElse(List.of());
    String key = graph.key(term);
    if (all.size() < 2) {
      return Optional.empty();
    }
    if (names.isNearSynonym(key)) {
      return Optional.of(all.get(0))
          .filter(usual -> !names.isNearSynonym(graph.language().key(usual)));
    }
    return all.stream()
        .filter(name -> hasOtherSenses(name) && members(name) > 0 && !hasOtherSenses(key))
        .filter(name -> !names.isNearSynonym(graph.language().key(name)))
        .findFirst();
  }

  private boolean hasOtherSenses(String name) {
    return names.senses(graph.language().key(name)).size() > 1;
  }

  private int members(String name) {
    return trained(name).map(Placement::members).orElse(0);
  }

  @Override
  public Optional<Concept> fittingSense(Placement member, int hypernym) {
    return furtherSenses(hypernym).stream()
        .map(FurtherSense::concept)
        .filter(sense -> member.isA(sense.kind()))
        .filter(sense -> !Concept.exclude(member.concepts(), List.of(sense)))
        .findFirst();
  }

  @Override
  public boolean passesOn(int term, int hypernym) {
    Placement own = of(term);
    Placement above = asClass(hypernym);
    if (above.isClassOfClasses()) {
      return own.isClassOfClasses()
          || (own.members() == 0 && own.own().isEmpty() && own.kind().isEmpty());
    }
    if (above.tellsKind()) {
      // Members were checked against the term's placement, and against nothing beyond it.
      return own.members() + own.own().map(Concept::descendants).orElse(0) == 0
          || above.concepts().stream()
              .filter(Concept::tellsKind)
              .allMatch(concept -> own.isA(BroadClasses.nearest(concept)));
    }
    // The hypernym is a loose class, such as product, so the term itself must fit its kind.
    List<Concept> kinds = above.concepts().stream().map(Concept::kind).toList();
    return own.tellsKind()
        ? !Concept.exclude(own.concepts(), kinds)
        : kinds.isEmpty() || odds(term).fitting(kinds) >= Placer.PLAUSIBLE;
  }

  /** A term's candidates as the method scored them. */
  Links hypernyms(int term) {
    return hypernyms.apply(term);
  }

  List<Concept> parents(Concept concept) {
    return names.namedParents(concept);
  }

  /** The term's likeliest broad class, unless a likely candidate says as much already. */
  Optional<Placement.Guess> offeredKind(int term) {
    return readings.get(term).offeredKind();
  }

  /**
   * Whether the term has a kind, and a candidate of that kind that is more likely right than not.
   */
  boolean hasBetterThanKind(int term) {
    return of(term)
        .kind()
        .filter(kind -> hasHypernymIn(kind.concept(), hypernyms(term)))
        .isPresent();
  }

  /** What the term's probable kind leaves of the odds of a hypernym. */
  double factor(int term, int hypernym) {
    if (!hypernyms(term).contains(hypernym)) {
      return (float) placer.factor(term, hypernym, odds(term));
    }
    Links factors = readings.get(term).factors();
    return factors.contains(hypernym) ? factors.valueOf(hypernym) : 1;
  }

  private Optional<Placement> trained(String name) {
    return trained.get(graph.language().key(name));
  }

  private KindOdds odds(int term) {
    return classifier.classify(signs.read(term, hypernyms(term)));
  }

  private Reading read(int term) {
    Links found = hypernyms(term);
    // A class stays where training put it, since its members were placed by that.
    boolean isClass = asClass(term).members() > 0;
    Placement placement = isClass ? asClass(term) : placer.byHypernyms(term, found);
    Optional<Placement.Guess> offered = Optional.empty();
    List<Placement.Guess> doubtful = List.of();
    Links.Sum factors = new Links.Sum(0);
    if (placement.own().isEmpty()) {
      KindOdds odds = odds(term);
      placement = isClass ? placement : placer.bySigns(term, found, odds);
      doubtful = isClass ? doubtful : odds.between(Placer.LIKELY, Placer.SURE);
      for (int i = 0; i < found.size(); i++) {
        double factor = placer.factor(term, found.target(i), odds);
        if (factor < 1) {
          factors.raise(found.target(i), factor);
        }
      }
      offered =
          odds.narrowest(Scorer.EVEN, broad -> !names(broad).isEmpty())
              .or(
                  () ->
                      found.size() > 0
                          ? Optional.empty()
                          : odds.narrowest(LEAST_GUESS, broad -> !names(broad).isEmpty()))
              .filter(
                  kind -> graph.form(term).nounPhrase() && !hasHypernymIn(kind.concept(), found));
    }
    List<FurtherSense> senses = new FurtherSenses(graph, stored::get).of(term, placement, found);
    return new Reading(placement, senses, offered, doubtful, factors.build());
  }

  private boolean hasHypernymIn(Concept broad, Links found) {
    return found
        .targets()
        .anyMatch(to -> found.valueOf(to) >= Scorer.EVEN && asClass(to).isA(broad.kind()));
  }
}
