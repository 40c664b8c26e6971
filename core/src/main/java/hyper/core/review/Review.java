package hyper.core.review;
import hyper.core.graph.Links;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.Pair;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Chooses the questions whose answers teach most. It stands between an extraction and its scorer,
 * and so learns every candidate's score without a second pass.
 */
public final class Review implements Scorer {
  /** The most questions of one kind that are kept. */
  public static final int BOUND = 10_000;

  /** A guess is kept only if its doubt reaches this, as scores from 0.1 to 0.9 do. */
  private static final double LEAST_DOUBT = 0.36;

  /** What a mined or borrowed guess is worth beside a pair that the user's own tags state. */
  private static final double GUESS = 0.1;

  private final EvidenceGraph graph;
  private final Scorer scorer;
  private final Map<Integer, List<Pair>> open = new ConcurrentHashMap<>();

  public Review(EvidenceGraph graph, Scorer scorer) {
    this.graph = graph;
    this.scorer = scorer;
  }

  @Override
  public List<Candidate> candidates(int term) {
    return noted(term, scorer.candidates(term));
  }

  @Override
  public List<Candidate> unranked(int term) {
    return noted(term, scorer.unranked(term));
  }

  private List<Candidate> noted(int term, List<Candidate> candidates) {
    Links tags = graph.links(Relation.CATEGORY, term);
    List<Pair> pairs = new ArrayList<>(0);
    for (Candidate candidate : candidates) {
      Pair pair = new Pair(term, candidate.hypernym(), (float) candidate.score());
      if ((doubt(pair) >= LEAST_DOUBT || tags.contains(pair.hypernym())) && !isDecided(pair)) {
        pairs.add(pair);
      }
    }
    if (!pairs.isEmpty()) {
      open.put(term, pairs);
    }
    return candidates;
  }

  @Override
  public double score(int hyponym, int hypernym) {
    return scorer.score(hyponym, hypernym);
  }

  @Override
  public double seedScore(int hyponym, int hypernym) {
    return scorer.seedScore(hyponym, hypernym);
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    return scorer.explain(hyponym, hypernym);
  }

  /**
   * The undecided pairs seen so far, the most useful first. An answer also moves the other pairs of
   * its class, so a pair is worth its own doubt times a part of theirs. Each further pair of one
   * class is worth less.
   */
  public List<Question> pairs() {
    List<Ranked> ranked = new ArrayList<>();
    for (List<Pair> ofClass : byClass(pair -> true)) {
      ofClass.sort(Comparator.comparingDouble(this::worth).reversed());
      double shared = Math.sqrt(ofClass.stream().mapToDouble(this::worth).sum());
      for (int i = 0; i < ofClass.size(); i++) {
        Pair pair = ofClass.get(i);
        Question question =
            new Question(graph.name(pair.hyponym()), graph.name(pair.hypernym()), pair.score());
        ranked.add(new Ranked(question, worth(pair) * shared / ((i + 1.0) * (i + 1.0))));
      }
    }
    return best(ranked);
  }

  /** The categories, by the doubt that a ruling on all their undecided members would remove. */
  public List<Question> categories() {
    List<Ranked> ranked = new ArrayList<>();
    for (List<Pair> tags : byClass(this::isTag)) {
      float mean = (float) tags.stream().mapToDouble(Pair::score).average().orElseThrow();
      Question question = new Question(Question.ANY, graph.name(tags.get(0).hypernym()), mean);
      ranked.add(new Ranked(question, tags.stream().mapToDouble(Review::doubt).sum()));
    }
    return best(ranked);
  }

  /** In the order of the terms' numbers, so that concurrency changes nothing. */
  private Collection<List<Pair>> byClass(Predicate<Pair> wanted) {
    return new TreeMap<>(open)
        .values().stream()
            .flatMap(List::stream)
            .filter(wanted)
            .collect(
                Collectors.groupingBy(
                    Pair::hypernym,
                    TreeMap::new,
                    Collectors.<Pair, List<Pair>>toCollection(ArrayList::new)))
            .values();
  }

  private static List<Question> best(List<Ranked> ranked) {
    ranked.sort(Comparator.comparingDouble(Ranked::worth).reversed());
    return ranked.stream().limit(BOUND).map(Ranked::question).toList();
  }

  private double worth(Pair pair) {
    return doubt(pair) * (isTag(pair) ? 1 : GUESS);
  }

  /** 1 for a score of one half, and 0 for a certain one. */
  private static double doubt(Pair pair) {
    return 4.0 * pair.score() * (1 - pair.score());
  }

  private boolean isTag(Pair pair) {
    return has(Relation.CATEGORY, pair);
  }

  private boolean isDecided(Pair pair) {
    return has(Relation.ACCEPTED, pair) || has(Relation.REJECTED, pair);
  }

  private boolean has(Relation relation, Pair pair) {
    return graph.links(relation, pair.hyponym()).contains(pair.hypernym());
  }

  private record Ranked(Question question, double worth) {}
}
