package hyper.core.review;

import hyper.core.backbone.Placements;
import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Chooses the questions whose answers teach most. It wraps the scorer of an extraction and notes
 * the scores that pass through, so that nothing is scored twice.
 */
public final class Review implements Scorer {
  /** The most questions of one kind that are kept. */
  public static final int BOUND = 10_000;

  /** A pair that is no tag is kept only if its doubt reaches this, as scores from 0.1 to 0.9 do. */
  private static final double LEAST_DOUBT = 0.36;

  /** What a mined or borrowed guess is worth beside a pair that the user's own tags state. */
  private static final double GUESS = 0.1;

  /** What a disputed seed is worth: as much as a tag that is in full doubt. */
  private static final double DISPUTED = 1;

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
  public double changeByDecisions(int hyponym, int hypernym) {
    return scorer.changeByDecisions(hyponym, hypernym);
  }

  @Override
  public double seedScore(int hyponym, int hypernym) {
    return scorer.seedScore(hyponym, hypernym);
  }

  @Override
  public Optional<Placements> placements() {
    return scorer.placements();
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    return scorer.explain(hyponym, hypernym);
  }

  /**
   * The undecided pairs seen so far, the most useful first. An answer also moves the other pairs of
   * its class, so a pair is worth its own doubt times a part of theirs. Each further pair of one
   * class is worth less.
   *
   * @param disputed the seeds that the backbone contradicts, which are asked about too
   */
  public List<Question> pairs(List<Pair> disputed) {
    Best best = undecided(disputed);
    Edges byClass = byClass(pair -> true);
    for (int hypernym = 0; hypernym < graph.size(); hypernym++) {
      List<Ranked> ofClass = new ArrayList<>();
      for (Pair pair : pairs(byClass, hypernym)) {
        ofClass.add(new Ranked(pair, worth(pair)));
      }
      double shared = Math.sqrt(ofClass.stream().mapToDouble(Ranked::worth).sum());
      ofClass.sort(Ranked.BEST_FIRST);
      for (int i = 0; i < ofClass.size(); i++) {
        Ranked next = ofClass.get(i);
        best.offer(new Ranked(next.pair, next.worth * shared / ((i + 1.0) * (i + 1.0))));
      }
    }
    return best.questions(pair -> graph.name(pair.hyponym()));
  }

  /** The undecided ones among the seeds that the backbone contradicts. */
  public List<Question> seeds(List<Pair> disputed) {
    return undecided(disputed).questions(pair -> graph.name(pair.hyponym()));
  }

  private Best undecided(List<Pair> disputed) {
    Best best = new Best();
    disputed.stream()
        .filter(pair -> !isDecided(pair))
        .forEach(pair -> best.offer(new Ranked(pair, DISPUTED)));
    return best;
  }

  /** The categories, by the doubt that a decision on all their undecided members would remove. */
  public List<Question> categories() {
    Best best = new Best();
    Edges byClass = byClass(this::isTag);
    for (int hypernym = 0; hypernym < graph.size(); hypernym++) {
      List<Pair> tags = pairs(byClass, hypernym);
      if (!tags.isEmpty()) {
        float mean = (float) tags.stream().mapToDouble(Pair::score).average().orElseThrow();
        double doubt = tags.stream().mapToDouble(Review::doubt).sum();
        best.offer(new Ranked(new Pair(EvidenceGraph.ABSENT, hypernym, mean), doubt));
      }
    }
    return best.questions(pair -> Question.ANY);
  }

  /** From each class to its terms, in the order of their numbers: concurrency changes nothing. */
  private Edges byClass(Predicate<Pair> wanted) {
    Edges.Builder edges = Edges.keepingLargest();
    for (List<Pair> pairs : open.values()) {
      for (Pair pair : pairs) {
        if (wanted.test(pair)) {
          edges.add(pair.hypernym(), pair.hyponym(), pair.score());
        }
      }
    }
    return edges.build();
  }

  private static List<Pair> pairs(Edges byClass, int hypernym) {
    Links terms = byClass.from(hypernym);
    List<Pair> pairs = new ArrayList<>(terms.size());
    for (int i = 0; i < terms.size(); i++) {
      pairs.add(new Pair(terms.target(i), hypernym, terms.value(i)));
    }
    return pairs;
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

  private record Ranked(Pair pair, double worth) {
    static final Comparator<Ranked> BEST_FIRST =
        (a, b) -> {
          int order = Double.compare(b.worth, a.worth);
          order = order != 0 ? order : Integer.compare(a.pair.hypernym(), b.pair.hypernym());
          return order != 0 ? order : Integer.compare(a.pair.hyponym(), b.pair.hyponym());
        };
  }

  /** The {@link #BOUND} best of what it is offered. */
  private final class Best {
    private final PriorityQueue<Ranked> kept = new PriorityQueue<>(Ranked.BEST_FIRST.reversed());

    void offer(Ranked ranked) {
      if (kept.size() < BOUND) {
        kept.add(ranked);
      } else if (Ranked.BEST_FIRST.compare(ranked, kept.element()) < 0) {
        kept.remove();
        kept.add(ranked);
      }
    }

    List<Question> questions(Function<Pair, String> hyponym) {
      return kept.stream()
          .sorted(Ranked.BEST_FIRST)
          .map(Ranked::pair)
          .map(pair -> new Question(hyponym.apply(pair), graph.name(pair.hypernym()), pair.score()))
          .toList();
    }
  }
}
