package hyper.core.extraction;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Pair;
import java.util.ArrayList;
import java.util.List;

/** The pairs that each term brings to an extraction. */
record Proposals(EvidenceGraph graph, Scorer scorer, Settings settings, Eligibility eligibility) {
  /** Its accepted pairs, and the seeds that no rejection overrides. */
  List<Pair> given(int term) {
    List<Pair> pairs = new ArrayList<>();
    Links accepted = graph.links(Relation.ACCEPTED, term);
    for (int i = 0; i < accepted.size(); i++) {
      pairs.add(new Pair(term, accepted.target(i), 1));
    }
    Links seeds = graph.links(Relation.SEED, term);
    for (int i = 0; i < seeds.size(); i++) {
      int hypernym = seeds.target(i);
      if (eligibility.allows(hypernym)
          && !accepted.contains(hypernym)
          && !rejected(term).contains(hypernym)) {
        pairs.add(new Pair(term, hypernym, (float) scorer.seedScore(term, hypernym)));
      }
    }
    return pairs;
  }

  /** Its best candidates that are neither given nor rejected. */
  List<Pair> proposed(int term) {
    double minScore = settings.get(Extraction.leastScore(graph, term, settings));
    int topK = settings.get(Extraction.TOP_K);
    List<Candidate> best = new ArrayList<>();
    for (Candidate candidate : scorer.unranked(term)) {
      int hypernym = candidate.hypernym();
      if (candidate.score() >= minScore
          && eligibility.allows(hypernym)
          && !rejected(term).contains(hypernym)
          && !graph.links(Relation.ACCEPTED, term).contains(hypernym)
          && !graph.links(Relation.SEED, term).contains(hypernym)) {
        best.add(candidate);
      }
    }
    return Candidate.ranked(graph, best).stream()
        .limit(topK)
        .map(candidate -> new Pair(term, candidate.hypernym(), (float) candidate.score()))
        .toList();
  }

  private Links rejected(int term) {
    return graph.links(Relation.REJECTED, term);
  }
}
