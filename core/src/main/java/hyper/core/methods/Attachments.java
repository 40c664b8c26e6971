package hyper.core.methods;

import hyper.core.backbone.Concept;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Candidate;
import hyper.core.taxonomy.ConceptScorer;
import hyper.core.taxonomy.Decisions;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Completes an {@link Arrangement} with guesses. Whoever lists terms to be arranged says that they
 * belong in one taxonomy, so a parent among them needs a lower score than a written edge does.
 */
final class Attachments {
  /** Besides its own candidates, a term without a parent is tried under so many large classes. */
  private static final int LARGE_CLASSES = 30;

  /** A class below the likeliest is taken instead if it has this share of that one's score. */
  private static final double NEARLY_AS_LIKELY = 0.6;

  /**
   * Added to a head's log-odds. Its score doubts that both are real terms, which the list vouches
   * for.
   */
  private static final double LISTED_HEAD = 2;

  private final EvidenceGraph graph;
  private final ConceptScorer scorer;
  private final Decisions decisions;
  private final Map<Integer, List<Candidate>> parents;
  private final double least;

  /**
   * Guesses of at least this score will be added to the parents, which has a list for each term.
   */
  Attachments(
      EvidenceGraph graph,
      ConceptScorer scorer,
      Map<Integer, List<Candidate>> parents,
      double least) {
    this.graph = graph;
    this.scorer = scorer;
    this.decisions = scorer.decisions();
    this.parents = parents;
    this.least = least;
  }

  void attach(Runnable checkpoint) {
    parents.keySet().forEach(term -> attachToFirst(term, graph.form(term).heads().stream()));
    parents.keySet().forEach(term -> attachToFirst(term, namesOfAncestors(term)));
    Map<Integer, Integer> sizes = new HashMap<>();
    parents.keySet().forEach(term -> above(term).forEach(one -> sizes.merge(one, 1, Integer::sum)));
    List<Integer> large =
        sizes.keySet().stream()
            .sorted(
                Comparator.<Integer, Integer>comparing(sizes::get)
                    .reversed()
                    .thenComparing(graph::key))
            .limit(LARGE_CLASSES)
            .toList();
    for (int term : parents.keySet()) {
      checkpoint.run();
      if (parentsOf(term).isEmpty()) {
        attachToLikeliest(term, large);
      }
    }
  }

  /** Puts a term under the first listed class, in place of any parent that lies above that. */
  private void attachToFirst(int term, Stream<String> names) {
    Stream<Integer> classes = names.map(graph::intern).map(decisions::survivor);
    for (Candidate first : scored(term, classes).limit(1).toList()) {
      if (!above(term).contains(first.hypernym())) {
        Set<Integer> farther = above(first.hypernym());
        parentsOf(term).removeIf(parent -> farther.contains(parent.hypernym()));
        parentsOf(term).add(first);
      }
    }
  }

  /**
   * All words for what a term is, the narrowest first. A list may mean a word in a lesser sense.
   */
  private Stream<String> namesOfAncestors(int term) {
    return scorer.scorer().placements().flatMap(placements -> placements.of(term).own()).stream()
        .flatMap(own -> own.lineage().stream().skip(1))
        .sorted(Comparator.comparingInt(concept -> -concept.lineage().size()))
        .flatMap(concept -> concept.names(graph.language().code()).stream())
        .map(Concept.Name::text);
  }

  private void attachToLikeliest(int term, List<Integer> large) {
    Stream<Integer> own = scorer.candidates(term).stream().map(Candidate::hypernym);
    List<Candidate> options =
        Candidate.ranked(graph, scored(term, Stream.concat(own, large.stream())).toList());
    if (!options.isEmpty()) {
      Candidate best = options.get(0);
      for (Candidate option : options) {
        if (option.score() >= NEARLY_AS_LIKELY * options.get(0).score()
            && above(option.hypernym()).contains(best.hypernym())) {
          best = option;
        }
      }
      parentsOf(term).add(best);
    }
  }

  /** Those of the classes that are listed, likely enough, not rejected, and make no cycle. */
  private Stream<Candidate> scored(int term, Stream<Integer> classes) {
    return classes
        .distinct()
        .filter(
            other -> other != term && parents.containsKey(other) && !above(other).contains(term))
        .filter(other -> !decisions.rejected(term).contains(other))
        .map(other -> new Candidate(other, score(term, other)))
        .filter(candidate -> candidate.score() >= least);
  }

  private double score(int term, int hypernym) {
    double score = scorer.score(term, hypernym);
    return graph.hasHead(term, hypernym)
        ? LogisticRegression.probability(LogisticRegression.logOdds(score) + LISTED_HEAD)
        : score;
  }

  private List<Candidate> parentsOf(int term) {
    return parents.getOrDefault(term, List.of());
  }

  private Set<Integer> above(int term) {
    Set<Integer> above = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(term));
    while (!open.isEmpty()) {
      parentsOf(open.pop()).stream()
          .map(Candidate::hypernym)
          .filter(above::add)
          .forEach(open::push);
    }
    return above;
  }
}
