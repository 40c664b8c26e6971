package hyper.core.taxonomy;

import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Scores concepts, where a method scores names: a pair of survivors has the best score among the
 * pairs of their names.
 */
public record ConceptScorer(Scorer scorer, Decisions decisions) {

  public double score(int hyponym, int hypernym) {
    return best(hyponym, hypernym).score();
  }

  /** What each signal adds to the score. */
  public List<Scorer.Share> explain(int hyponym, int hypernym) {
    NamesScored best = best(hyponym, hypernym);
    return scorer.explain(best.hyponym(), best.hypernym());
  }

  /** The candidate hypernyms of all the concept's names, best first. */
  public List<Candidate> candidates(int survivor) {
    Map<Integer, Double> best = new HashMap<>();
    for (int name : decisions.names(survivor)) {
      for (Candidate candidate : scorer.candidates(name)) {
        best.merge(decisions.survivor(candidate.hypernym()), candidate.score(), Math::max);
      }
    }
    best.remove(survivor);
    return Candidate.ranked(
        decisions.graph(),
        best.entrySet().stream().map(one -> new Candidate(one.getKey(), one.getValue())).toList());
  }

  private record NamesScored(int hyponym, int hypernym, double score) {}

  private NamesScored best(int hyponym, int hypernym) {
    return decisions.names(hyponym).stream()
        .flatMap(
            from ->
                decisions.names(hypernym).stream()
                    .map(to -> new NamesScored(from, to, scorer.score(from, to))))
        .max(Comparator.comparingDouble(NamesScored::score))
        .orElseThrow();
  }
}
