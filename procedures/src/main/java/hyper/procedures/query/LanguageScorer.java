package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.ConceptScorer;
import hyper.core.taxonomy.Decisions;
import hyper.procedures.read.NamePair;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One language's scorer, asked about any strings. Curators' decisions override its scores. */
record LanguageScorer(StoredGraph stored, ConceptScorer scorer, double minScore) {

  LanguageScorer(StoredGraph stored, Scorer scorer, double minScore) {
    this(stored, new ConceptScorer(scorer, stored.decisions()), minScore);
  }

  ScoreRow score(NamePair pair) {
    if (isBlank(pair.hyponym()) || isBlank(pair.hypernym())) {
      return new ScoreRow(pair.hyponym(), pair.hypernym(), 0, false, stored.lang(), null, null);
    }
    int hyponym = survivor(pair.hyponym());
    int hypernym = survivor(pair.hypernym());
    boolean refused =
        hyponym == hypernym || stored.decisions().rejected(hyponym).contains(hypernym);
    double score =
        refused
            ? 0
            : stored.decisions().accepted(hyponym).contains(hypernym)
                ? 1
                : estimate(hyponym, hypernym);
    return new ScoreRow(
        pair.hyponym(),
        pair.hypernym(),
        EdgeProperties.score((float) score),
        !refused && score >= minScore,
        stored.lang(),
        stored.id(hyponym),
        stored.id(hypernym));
  }

  /** A further sense has no evidence under its own name, so its edges hold its scores. */
  private double estimate(int hyponym, int hypernym) {
    return Optional.of(stored)
        .filter(graph -> graph.isFurtherSense(hyponym) || graph.isFurtherSense(hypernym))
        .flatMap(graph -> new StoredTaxonomy(graph).between(hyponym, hypernym))
        .map(direct -> (double) direct.edge().score())
        .orElseGet(() -> scorer.score(hyponym, hypernym));
  }

  List<SuggestionRow> suggest(String name, int limit) {
    List<SuggestionRow> rows = new ArrayList<>();
    if (!isBlank(name)) {
      int term = survivor(name);
      for (Candidate candidate : candidates(term).limit(limit).toList()) {
        rows.add(
            new SuggestionRow(
                name,
                stored.graph().name(candidate.hypernym()),
                EdgeProperties.score((float) candidate.score()),
                rows.size() + 1L,
                stored.lang(),
                stored.id(term),
                stored.id(candidate.hypernym())));
      }
    }
    return rows;
  }

  private Stream<Candidate> candidates(int term) {
    Decisions decisions = stored.decisions();
    return Stream.concat(
        decisions
            .accepted(term)
            .targets()
            .mapToObj(hypernym -> new Candidate(hypernym, 1))
            .sorted(Candidate.bestFirst(stored.graph())),
        scorer.candidates(term).stream()
            .filter(candidate -> !decisions.isDecided(term, candidate.hypernym())));
  }

  private int survivor(String name) {
    return stored
        .survivor(name)
        .filter(term -> term != EvidenceGraph.ABSENT)
        .orElseGet(() -> stored.graph().intern(name.strip()));
  }

  private boolean isBlank(String name) {
    return stored.graph().language().key(name).isEmpty();
  }
}
