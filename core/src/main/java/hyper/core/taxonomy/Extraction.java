package hyper.core.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The first of the two steps to a taxonomy: scores terms with a trained method, and gives each its
 * {@link Proposal}s. It works on names, without merges, and proposes decided pairs too. A decision
 * can therefore be made and withdrawn by a {@link TaxonomyUpdate} alone.
 *
 * @param graph the graph with the decisions that the scorer was trained on
 * @param settings with the method's own least scores filled in
 * @param workers one thread, unless the graph takes more
 */
public record Extraction(
    EvidenceGraph graph,
    Scorer scorer,
    Settings settings,
    Workers workers,
    Eligibility eligibility,
    EarlierScores earlier) {

  public static final Key<Integer> TOP_K =
      Key.integer("topK", 10, 1, 1000, "The most direct hypernyms that one term gets.");
  public static final Key<Double> MIN_MENTION_SCORE =
      Key.number(
              "minMentionScore",
              0,
              0,
              1,
              "The least score of an edge from a term that has no article and no category.")
          .withDefaultText("0.9 under fusion, and otherwise minScore");
  public static final Key<Boolean> CLOSURE = Key.flag("closure", true, "Write closure edges too.");
  public static final Key<Double> MIN_SCORE_CHANGE =
      Key.number(
          "minScoreChange",
          0.02,
          0,
          1,
          "An edge keeps its score until the new one differs from it by this much.");

  /** The keys that every method shares. */
  public static final List<Key<?>> KEYS =
      List.of(
          Closure.MIN_SCORE,
          MIN_MENTION_SCORE,
          MIN_SCORE_CHANGE,
          TOP_K,
          CLOSURE,
          Closure.MAX_DEPTH);

  /** The key whose value a term's direct edges must reach. */
  public static Key<Double> leastScore(EvidenceGraph graph, int term, Settings settings) {
    boolean mentioned = !graph.hasArticle(term) && graph.links(Relation.CATEGORY, term).size() == 0;
    return mentioned && settings.get(MIN_MENTION_SCORE) > settings.get(Closure.MIN_SCORE)
        ? MIN_MENTION_SCORE
        : Closure.MIN_SCORE;
  }

  /** Scores the whole graph that the method was trained on, and profiles its classes anew. */
  public Proposals ofTrainedGraph(TaxonomyUpdate update) {
    Proposals scored =
        new Proposals(
            score(IntStream.range(0, graph.size()).filter(this::isRoot), any -> true),
            any -> ClassProfile.LEAF);
    return withSenses(scored.byTerm(), update.senses(), update.profileClasses(scored));
  }

  /**
   * Scores some terms under the profiles of an earlier training.
   *
   * @param isNew whether a class that they lead to is to be scored too
   */
  public Proposals of(
      IntStream terms, IntPredicate isNew, Senses senses, IntFunction<ClassProfile> profiles) {
    return withSenses(score(terms, isNew), senses, profiles);
  }

  /** Whether a term is scored on its own account, and not only once it is a class. */
  public boolean isRoot(int term) {
    return eligibility.subjects().test(term) || graph.links(Relation.ACCEPTED, term).size() > 0;
  }

  /** Scores the terms, then the new classes that they lead to, and so on upwards. */
  private Map<Integer, List<Proposal>> score(IntStream terms, IntPredicate isNew) {
    Map<Integer, List<Proposal>> scored = new HashMap<>();
    int[] level = terms.toArray();
    while (level.length > 0) {
      int[] scoring = level;
      List<List<Proposal>> found = workers.map(scoring.length, i -> proposals(scoring[i]));
      for (int i = 0; i < scoring.length; i++) {
        scored.put(scoring[i], found.get(i));
      }
      BitSet classes = new BitSet();
      for (int i = 0; i < scoring.length; i++) {
        Links rejected = graph.links(Relation.REJECTED, scoring[i]);
        graph.links(Relation.ACCEPTED, scoring[i]).targets().forEach(classes::set);
        for (Proposal proposal : found.get(i)) {
          if (!rejected.contains(proposal.hypernym())) {
            classes.set(proposal.hypernym());
          }
        }
      }
      level =
          classes.stream().filter(term -> !scored.containsKey(term) && isNew.test(term)).toArray();
    }
    return scored;
  }

  /** A term's seeds at their estimated scores, and its best other candidates. */
  private List<Proposal> proposals(int term) {
    if (!eligibility.allows(term)) {
      return List.of();
    }
    List<Proposal> proposals = new ArrayList<>();
    Links seeds = graph.links(Relation.SEED, term);
    for (int i = 0; i < seeds.size(); i++) {
      int hypernym = seeds.target(i);
      if (eligibility.allows(hypernym)) {
        float score = steady(term, hypernym, scorer.seedScore(term, hypernym), 0);
        proposals.add(Proposal.of(term, hypernym, score, Proposal.Basis.SEED));
      }
    }

    double least = settings.get(leastScore(graph, term, settings));
    List<Candidate> best = new ArrayList<>();
    for (Candidate candidate : scorer.unranked(term)) {
      int hypernym = candidate.hypernym();
      if (candidate.score() >= least && eligibility.allows(hypernym) && !seeds.contains(hypernym)) {
        best.add(candidate);
      }
    }
    // A decided pair takes none of the term's places.
    int places =
        settings.get(TOP_K)
            + graph.links(Relation.ACCEPTED, term).size()
            + graph.links(Relation.REJECTED, term).size();
    for (Candidate candidate :
        Candidate.ranked(graph, best).subList(0, Math.min(places, best.size()))) {
      int hypernym = candidate.hypernym();
      float score = steady(term, hypernym, candidate.score(), least);
      proposals.add(Proposal.of(term, hypernym, score, Proposal.Basis.of(graph, term, hypernym)));
    }
    return proposals;
  }

  /**
   * The earlier score, if the new one is near it. New data shift nearly every score a little, and
   * rewriting all those edges would bury the changes that matter.
   */
  private float steady(int hyponym, int hypernym, double score, double least) {
    float before = earlier.of(hyponym, hypernym);
    return before >= least && Math.abs(score - before) < settings.get(MIN_SCORE_CHANGE)
        ? before
        : (float) score;
  }

  private Proposals withSenses(
      Map<Integer, List<Proposal>> scored, Senses senses, IntFunction<ClassProfile> profiles) {
    List<Map.Entry<Integer, List<Proposal>>> terms = List.copyOf(scored.entrySet());
    workers.forEach(
        terms.size(),
        i ->
            terms
                .get(i)
                .setValue(
                    terms.get(i).getValue().stream()
                        .map(proposal -> senses.tell(proposal, profiles))
                        .toList()));
    return new Proposals(scored, profiles);
  }
}
