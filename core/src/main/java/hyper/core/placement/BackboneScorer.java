package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A method's scores, guided by the backbone. Its own pairs score high and those that it contradicts
 * low, and a term that has no likely hypernym of its kind is offered the kind itself.
 */
final class BackboneScorer implements Scorer {
  private static final double PARENT = 1;
  private static final double ANCESTOR = 0.99;
  private static final double LESSER_SENSE = 0.9;

  /** What is left of the odds of a pair that the backbone contradicts. */
  private static final double CONTRADICTED = 0.01;

  /**
   * The share of its score that a pair keeps in any case, as it may mean a sense that is unknown.
   */
  private static final double UNKNOWN_SENSE = 0.3;

  private static final double LEAST_SHARE = 0.05;

  private final EvidenceGraph graph;
  private final ConceptNames names;
  private final Scorer method;
  private final GraphPlacements placements;

  BackboneScorer(EvidenceGraph graph, Scorer method, GraphPlacements placements) {
    this.graph = graph;
    this.method = method;
    this.placements = placements;
    names = Backbone.shipped().names(graph.language());
  }

  @Override
  public Optional<Placements> placements() {
    return Optional.of(placements);
  }

  @Override
  public List<Candidate> candidates(int term) {
    List<Candidate> all = new ArrayList<>(unranked(term));
    // A kind that gave way to a better class is still worth suggesting, on its own evidence.
    Links found = placements.hypernyms(term);
    found
        .targets()
        .filter(hypernym -> all.stream().noneMatch(one -> one.hypernym() == hypernym))
        .boxed()
        .toList()
        .forEach(hypernym -> all.add(new Candidate(hypernym, found.valueOf(hypernym))));
    return Candidate.ranked(graph, all);
  }

  @Override
  public List<Candidate> unranked(int term) {
    Links found = placements.hypernyms(term);
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      int hypernym = found.target(i);
      double score = guided(term, hypernym, found.value(i)).score();
      // The kind is suggested only where nothing better is.
      if (score <= found.value(i)
          || found.value(i) >= found.max()
          || !placements.hasBetterThanKind(term)) {
        candidates.add(new Candidate(hypernym, score));
      }
    }
    for (Concept concept : offered(term)) {
      for (String name : placements.names(concept).stream().limit(1).toList()) {
        int hypernym = graph.intern(name);
        if (hypernym != term && !found.contains(hypernym)) {
          candidates.add(new Candidate(hypernym, score(term, hypernym)));
        }
      }
    }
    return candidates;
  }

  @Override
  public double score(int hyponym, int hypernym) {
    return guided(hyponym, hypernym, (float) method.score(hyponym, hypernym)).score();
  }

  @Override
  public double seedScore(int hyponym, int hypernym) {
    double score = method.seedScore(hyponym, hypernym);
    // A guessed kind does not weigh against a seed.
    return placements.of(hyponym).own().isEmpty()
        ? score
        : guided(hyponym, hypernym, (float) score).score();
  }

  @Override
  public double changeByDecisions(int hyponym, int hypernym) {
    double change = method.changeByDecisions(hyponym, hypernym);
    if (change == 0) {
      return 0;
    }
    double score = method.score(hyponym, hypernym);
    return guided(hyponym, hypernym, score).score()
        - guided(hyponym, hypernym, score - change).score();
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    double score = method.score(hyponym, hypernym);
    Guided guided = guided(hyponym, hypernym, score);
    double share = LogisticRegression.logOdds(guided.score()) - LogisticRegression.logOdds(score);
    List<Share> shares = new ArrayList<>(method.explain(hyponym, hypernym));
    if (Math.abs(share) >= LEAST_SHARE) {
      shares.add(new Share(guided.reason(), share, List.of()));
      shares.sort(Comparator.comparingDouble(Share::share).reversed());
    }
    return shares;
  }

  /** The concepts that the backbone adds to a term's candidates. */
  private List<Concept> offered(int term) {
    Placement placement = placements.of(term);
    return placement.own().isPresent()
        ? placements.parents(placement.own().get())
        : placements.offeredKind(term).map(Placement.Guess::concept).stream().toList();
  }

  private record Guided(double score, String reason) {}

  private Guided guided(int term, int hypernym, double score) {
    Placement own = placements.of(term);
    Placement above = placements.asClass(hypernym);
    if (own.own().isEmpty()) {
      double kind =
          Stream.concat(own.kind().stream(), placements.offeredKind(term).stream())
              .filter(guess -> above.own().equals(Optional.of(guess.concept())))
              .map(Placement.Guess::score)
              .findFirst()
              .orElse(0f);
      double factor = placements.factor(term, hypernym);
      if (factor < 1
          && score >= Placer.LIKELY
          && (isOfFurtherSense(term, hypernym)
              || placements.fittingSense(own, hypernym).isPresent())) {
        factor = 1;
      }
      return new Guided(Math.max(kind, lowered(score, factor)), "kind");
    }
    Concept concept = own.own().get();
    Optional<Concept> ancestor =
        above.own().filter(other -> other != concept && concept.isA(other));
    if (ancestor.isPresent()) {
      boolean isParent = placements.parents(concept).contains(ancestor.get());
      // Among the farther ancestors, those that the graph confirms come first.
      return new Guided(isParent ? PARENT : ANCESTOR + (1 - ANCESTOR) * score, "backbone");
    }
    if (above.own().filter(concept.instanceOf()::contains).isPresent()) {
      return new Guided(PARENT, "backbone");
    }
    if (placements
        .widerName(term)
        .map(graph.language()::key)
        .equals(Optional.of(graph.key(hypernym)))) {
      return new Guided(ANCESTOR, "backbone");
    }
    if (own.excludes(above) && holdsInLesserSense(concept, hypernym)) {
      return new Guided(Math.max(score, LESSER_SENSE), "backbone");
    }
    boolean contradicted =
        above.isA(concept) || (own.excludes(above) && !isOfFurtherSense(term, hypernym));
    return new Guided(
        contradicted ? lowered(Math.min(score, ANCESTOR), CONTRADICTED) : score, "backbone");
  }

  private static double lowered(double score, double factor) {
    return Math.max(Placer.scaled(score, factor), UNKNOWN_SENSE * score);
  }

  /** Whether the concept lies under any sense of the word: cardiology under medicine, the field. */
  private boolean holdsInLesserSense(Concept concept, int hypernym) {
    return names.senses(graph.key(hypernym)).stream()
        .anyMatch(sense -> sense != concept && concept.isA(sense));
  }

  private boolean isOfFurtherSense(int term, int hypernym) {
    return placements.furtherSenses(term).stream()
        .anyMatch(sense -> sense.hypernyms().contains(hypernym));
  }
}
