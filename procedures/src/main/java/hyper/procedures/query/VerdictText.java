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

/** Says in a line why a pair was or was not written. */
record VerdictText(StoredTaxonomy taxonomy, int hyponym, int hypernym, Phrases phrases) {

  String of(Optional<ConceptScorer> scorer) {
    if (hyponym == hypernym) {
      return phrases.say("verdict.same", name(hyponym));
    }
    if (taxonomy.isRejected(hyponym, hypernym)) {
      return rejected();
    }
    if (taxonomy.state().isDisputed(hyponym, hypernym)) {
      return phrases.say("verdict.disputed");
    }
    Optional<PairVerdict> sense =
        pair().inSomeSense(Settings.DEFAULTS).filter(other -> !other.equals(pair()));
    if (sense.isPresent()) {
      return phrases.say(
          "verdict.sense", name(sense.get().hyponym()), name(sense.get().hypernym()));
    }
    return taxonomy
        .between(hyponym, hypernym)
        .map(this::direct)
        .or(() -> pair().ancestor(Settings.DEFAULTS).map(this::indirect))
        .or(this::cut)
        .orElseGet(
            () ->
                phrases.say(
                    "verdict.notWritten",
                    blockedPath().map(path -> phrases.say("verdict.onItsOwn", path)).orElse("")
                        + scorer.map(this::scored).orElseGet(() -> phrases.say("score.none"))));
  }

  private String rejected() {
    Mapping mapping = graph().store().mapping();
    String ending = graph().decisions().endingsRuledOut(hyponym, hypernym).findFirst().orElse("");
    String rule =
        ending.isEmpty()
            ? phrases.say("rule.topic", name(hypernym))
            : phrases.say("rule.ending", name(hypernym), ending);
    String how =
        graph().between(hyponym, mapping.notIsA(), hypernym).stream()
            .map(phrases::signature)
            .findFirst()
            .or(
                () ->
                    graph().around(hypernym, Direction.INCOMING, mapping.topicRule()).stream()
                        .filter(stored -> Values.text(stored, Property.ENDING).equals(ending))
                        .map(stored -> phrases.signature(stored) + rule)
                        .findFirst())
            .orElse("");
    boolean hasSeed = taxonomy.has(hyponym, Origin.SEED, hypernym);
    return phrases.say(hasSeed ? "verdict.rejectedSeed" : "verdict.rejected", how);
  }

  private String direct(DirectEdge direct) {
    String score = shown(direct.edge().score());
    Mapping mapping = graph().store().mapping();
    String reason =
        switch (direct.origin()) {
          case CURATOR ->
              phrases.say(
                  "edge.curator",
                  graph().between(hyponym, mapping.isA(), hypernym).stream()
                      .filter(isA -> Origin.of(mapping, isA) == Origin.CURATOR)
                      .findFirst()
                      .map(phrases::signature)
                      .orElse(""));
          case BACKBONE -> phrases.say("edge.backbone");
          case SEED -> phrases.say("edge.seed", score);
          case FOREIGN -> phrases.say("edge.foreign", score);
          default -> phrases.say("edge.extracted", score);
        };
    return phrases.say(
        direct.edge().transitive() ? "verdict.written" : "verdict.intransitive", reason);
  }

  private String indirect(Closure.Ancestor ancestor) {
    Deque<String> names = new ArrayDeque<>();
    for (Closure.Ancestor step = ancestor; step != null; step = step.previous()) {
      names.push(name(step.term()));
    }
    names.push(name(hyponym));
    return phrases.say(
        taxonomy.has(hyponym, Origin.CLOSURE, hypernym) ? "verdict.closure" : "verdict.implied",
        String.join(" → ", names),
        shown(ancestor.score()));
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
        .map(back -> phrases.say("verdict.cycle", name(hyponym), taxonomy.spell(back)));
  }

  /** Why closure does not follow a path that there is. */
  private Optional<String> blockedPath() {
    List<DirectEdge> open = taxonomy.path(hyponym, hypernym, direct -> direct.edge().transitive());
    List<DirectEdge> path = open.isEmpty() ? taxonomy.path(hyponym, hypernym, any -> true) : open;
    if (path.isEmpty()) {
      return Optional.empty();
    }
    String spelt = taxonomy.spell(path);
    double score = 1;
    for (DirectEdge step : path) {
      score *= step.edge().score();
      if (!step.edge().transitive()) {
        return Optional.of(phrases.say("path.intransitive", spelt, taxonomy.spell(List.of(step))));
      }
      if (taxonomy.isRejected(hyponym, step.hypernym())) {
        return Optional.of(
            phrases.say("path.rejected", spelt, name(hyponym), name(step.hypernym())));
      }
    }
    return Optional.of(
        score < taxonomy.state().limits().get(Closure.MIN_SCORE)
            ? phrases.say("path.weak", spelt, shown(score))
            : phrases.say("path.long", spelt));
  }

  private String scored(ConceptScorer scorer) {
    double score = scorer.score(hyponym, hypernym);
    Settings limits = taxonomy.state().limits();
    Key<Double> least = Extraction.leastScore(graph().graph(), hyponym, limits);
    if (score < limits.get(least)) {
      return phrases.say("score.low", shown(score), least.name(), limits.get(least));
    }
    Optional<String> objection = objection(scorer, score, limits.get(least));
    if (objection.isPresent()) {
      return phrases.say("score.objection", shown(score), objection.get());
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
      return phrases.say("score.unproposed", shown(score));
    }
    return rank > topK
        ? phrases.say("score.rank", shown(score), rank, topK)
        : phrases.say("score.enough", shown(score));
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

  private PairVerdict pair() {
    return new PairVerdict(taxonomy, hyponym, hypernym);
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
