package hyper.procedures.score;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.procedures.graph.Edge;
import hyper.procedures.read.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One language's scorer, asked about any strings. Curators' decisions override its scores. */
public record Judge(EvidenceGraph graph, Scorer scorer, double minScore) {

  ScoreRow score(Names pair) {
    String lang = graph.language().code();
    if (isBlank(pair.hyponym()) || isBlank(pair.hypernym())) {
      return new ScoreRow(pair.hyponym(), pair.hypernym(), 0, false, lang);
    }
    int hyponym = graph.intern(pair.hyponym().strip());
    int hypernym = graph.intern(pair.hypernym().strip());
    if (hyponym == hypernym || graph.links(Relation.REJECTED, hyponym).contains(hypernym)) {
      return new ScoreRow(pair.hyponym(), pair.hypernym(), 0, false, lang);
    }
    double score =
        graph.links(Relation.ACCEPTED, hyponym).contains(hypernym)
            ? 1
            : scorer.score(hyponym, hypernym);
    return new ScoreRow(
        pair.hyponym(), pair.hypernym(), Edge.score((float) score), score >= minScore, lang);
  }

  List<SuggestionRow> suggest(String name, int limit) {
    List<Candidate> best = isBlank(name) ? List.of() : candidates(graph.intern(name.strip()));
    return IntStream.range(0, Math.min(limit, best.size()))
        .mapToObj(
            i ->
                new SuggestionRow(
                    name,
                    graph.name(best.get(i).hypernym()),
                    Edge.score((float) best.get(i).score()),
                    i + 1L,
                    graph.language().code()))
        .toList();
  }

  private List<Candidate> candidates(int term) {
    Links accepted = graph.links(Relation.ACCEPTED, term);
    Links rejected = graph.links(Relation.REJECTED, term);
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < accepted.size(); i++) {
      candidates.add(new Candidate(accepted.target(i), 1));
    }
    candidates.sort(Candidate.bestFirst(graph));
    scorer.candidates(term).stream()
        .filter(candidate -> !accepted.contains(candidate.hypernym()))
        .forEach(candidates::add);
    candidates.removeIf(candidate -> rejected.contains(candidate.hypernym()));
    return candidates;
  }

  private boolean isBlank(String name) {
    return graph.language().key(name).isEmpty();
  }
}
