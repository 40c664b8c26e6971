package hyper.procedures.query;

import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.ConceptScorer;
import hyper.core.taxonomy.Consolidation;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.Proposal;
import hyper.procedures.curate.Decision;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.neo4j.graphdb.Direction;

/**
 * Whether one concept is a kind of another in the taxonomy as it stands, and the reason in a line.
 */
public record PairVerdict(StoredTaxonomy taxonomy, int hyponym, int hypernym) {

  /** The pair of their senses that holds, if any does. The main senses come first. */
  public Optional<PairVerdict> inSomeSense(Settings limits) {
    return hyponym == hypernym || taxonomy.isRejected(hyponym, hypernym)
        ? Optional.empty()
        : graph().withSenses(hyponym).stream()
            .flatMap(
                below ->
                    graph().withSenses(hypernym).stream()
                        .map(above -> new PairVerdict(taxonomy, below, above)))
            .filter(pair -> pair.holds(limits))
            .findFirst();
  }

  /** Whether an edge joins them, or closure would add one. */
  private boolean holds(Settings limits) {
    return hyponym != hypernym
        && !taxonomy.isRejected(hyponym, hypernym)
        && (taxonomy.between(hyponym, hypernym).isPresent()
            || taxonomy.has(hyponym, Origin.CLOSURE, hypernym)
            || ancestor(limits).isPresent());
  }

  String reason(Optional<ConceptScorer> scorer) {
    if (hyponym == hypernym) {
      return "Not written: both names are the term " + name(hyponym) + ".";
    }
    if (taxonomy.isRejected(hyponym, hypernym)) {
      return rejected();
    }
    if (taxonomy.state().isDisputed(hyponym, hypernym)) {
      return "Disputed: the backbone contradicts this seed. It counts once you accept it.";
    }
    Optional<PairVerdict> sense = inSomeSense(Settings.DEFAULTS).filter(pair -> !pair.equals(this));
    if (sense.isPresent()) {
      return "Written for a further sense, as %s → %s."
          .formatted(name(sense.get().hyponym), name(sense.get().hypernym));
    }
    return taxonomy
        .between(hyponym, hypernym)
        .map(this::direct)
        .or(() -> ancestor(Settings.DEFAULTS).map(this::indirect))
        .or(this::cut)
        .orElseGet(
            () ->
                "Not written: "
                    + blockedPath().map(path -> path + " On its own, ").orElse("")
                    + scorer
                        .map(this::scored)
                        .orElse("it has no score: run CALL hyper.extract()."));
  }

  private String rejected() {
    Mapping mapping = graph().store().mapping();
    String ending = graph().decisions().endingsRuledOut(hyponym, hypernym).findFirst().orElse("");
    String rule =
        ending.isEmpty()
            ? ", with the rule that " + name(hypernym) + " is only a topic"
            : ", with the rule on the members of " + name(hypernym) + " that end in " + ending;
    String how =
        graph().between(hyponym, mapping.notIsA(), hypernym).stream()
            .map(Decision::signature)
            .findFirst()
            .or(
                () ->
                    graph().around(hypernym, Direction.INCOMING, mapping.topicRule()).stream()
                        .filter(stored -> Values.text(stored, Property.ENDING).equals(ending))
                        .map(stored -> Decision.signature(stored) + rule)
                        .findFirst())
            .orElse("");
    return "Not written: rejected"
        + how
        + (taxonomy.has(hyponym, Origin.SEED, hypernym) ? ". This overrides its seed." : ".");
  }

  private String direct(DirectEdge direct) {
    String score = shown(direct.edge().score());
    Mapping mapping = graph().store().mapping();
    String reason =
        switch (direct.origin()) {
          case CURATOR ->
              "accepted"
                  + graph().between(hyponym, mapping.isA(), hypernym).stream()
                      .filter(isA -> Origin.of(mapping, isA) == Origin.CURATOR)
                      .findFirst()
                      .map(Decision::signature)
                      .orElse("");
          case BACKBONE -> "an edge of the backbone";
          case SEED -> "a seed, which closure counts at " + score;
          case FOREIGN -> "your own relationship, which closure counts at " + score;
          default -> "extracted with score " + score;
        };
    return "Written: " + reason + (direct.edge().transitive() ? "." : ". No path may use it.");
  }

  private String indirect(Closure.Ancestor ancestor) {
    Deque<String> names = new ArrayDeque<>();
    for (Closure.Ancestor step = ancestor; step != null; step = step.previous()) {
      names.push(name(step.term()));
    }
    names.push(name(hyponym));
    return (taxonomy.has(hyponym, Origin.CLOSURE, hypernym)
            ? "Written: by closure"
            : "Implied, though its closure edge is not written,")
        + " along %s, with score %s.".formatted(String.join(" → ", names), shown(ancestor.score()));
  }

  private Optional<String> cut() {
    Decisions decisions = graph().decisions();
    boolean proposed =
        decisions.names(hyponym).stream()
            .flatMap(name -> taxonomy.state().proposals(name).stream())
            .anyMatch(proposal -> decisions.survivor(proposal.hypernym()) == hypernym);
    return Optional.of(
            proposed ? taxonomy.path(hypernym, hyponym, any -> true) : List.<DirectEdge>of())
        .filter(back -> !back.isEmpty())
        .map(
            back ->
                "Not written: cut from the cycle %s → %s."
                    .formatted(name(hyponym), taxonomy.spell(back)));
  }

  /** Why closure does not follow a path that there is. */
  private Optional<String> blockedPath() {
    List<DirectEdge> open = taxonomy.path(hyponym, hypernym, direct -> direct.edge().transitive());
    List<DirectEdge> path = open.isEmpty() ? taxonomy.path(hyponym, hypernym, any -> true) : open;
    if (path.isEmpty()) {
      return Optional.empty();
    }
    String start = "the path " + taxonomy.spell(path);
    double score = 1;
    for (DirectEdge step : path) {
      score *= step.edge().score();
      if (!step.edge().transitive()) {
        return Optional.of(
            "%s is blocked by the intransitive edge %s."
                .formatted(start, taxonomy.spell(List.of(step))));
      }
      if (taxonomy.isRejected(hyponym, step.hypernym())) {
        return Optional.of(
            "%s is blocked, as %s → %s was rejected."
                .formatted(start, name(hyponym), name(step.hypernym())));
      }
    }
    return Optional.of(
        score < taxonomy.state().limits().get(Closure.MIN_SCORE)
            ? "%s scores %s, below minScore.".formatted(start, shown(score))
            : start + " is longer than maxDepth.");
  }

  private String scored(ConceptScorer scorer) {
    double score = scorer.score(hyponym, hypernym);
    String start = "it scores " + shown(score);
    Settings limits = taxonomy.state().limits();
    Key<Double> least = Extraction.leastScore(graph().graph(), hyponym, limits);
    if (score < limits.get(least)) {
      return "%s, below %s %s.".formatted(start, least.name(), limits.get(least));
    }
    Optional<String> objection = objection(scorer, score, limits.get(least));
    if (objection.isPresent()) {
      return start + ", but " + objection.get() + ".";
    }
    Decisions decisions = graph().decisions();
    Links seeds = decisions.links(Relation.SEED, hyponym);
    List<Integer> ranked =
        scorer.candidates(hyponym).stream()
            .map(Candidate::hypernym)
            .filter(other -> !decisions.isDecided(hyponym, other) && !seeds.contains(other))
            .toList();
    int topK = limits.get(Extraction.TOP_K);
    int rank = ranked.indexOf(hypernym) + 1;
    if (rank == 0) {
      return start + ", but no tag, sentence, name or neighbour proposes it.";
    }
    return rank > topK
        ? "%s, but ranks %d, beyond topK %d.".formatted(start, rank, topK)
        : start + " now, which is enough: run CALL hyper.extract() again.";
  }

  private Optional<String> objection(ConceptScorer scorer, double score, double least) {
    Proposal proposal =
        Proposal.of(
            hyponym,
            hypernym,
            (float) score,
            Proposal.Basis.of(graph().graph(), hyponym, hypernym));
    return scorer
        .scorer()
        .placements()
        .map(placements -> new Consolidation(graph().graph(), placements, graph().eligibility()))
        .flatMap(consolidation -> consolidation.objection(proposal, least));
  }

  private Optional<Closure.Ancestor> ancestor(Settings limits) {
    return taxonomy.closure(limits).ancestors(hyponym).stream()
        .filter(ancestor -> ancestor.term() == hypernym)
        .findFirst();
  }

  private StoredGraph graph() {
    return taxonomy.graph();
  }

  private String name(int term) {
    return graph().graph().name(term);
  }

  /** Rounded down, so that a score below a limit never reads as that limit. */
  private static String shown(double score) {
    return BigDecimal.valueOf(EdgeProperties.score((float) score))
        .setScale(2, RoundingMode.DOWN)
        .toPlainString();
  }
}
