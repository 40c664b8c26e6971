package hyper.core.taxonomy;

import hyper.core.backbone.Concept;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Consolidation.Draft;
import hyper.core.taxonomy.Proposal.Basis;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
          0.05,
          0,
          1,
          "An edge keeps its score until the new one differs from it by this much.");

  public static final Key<Boolean> SYNONYMS =
      Key.flag("synonyms", false, "Merge the terms that are true synonyms.")
          .withDefaultText("as backbone");

  /** The keys that every method shares. */
  public static final List<Key<?>> KEYS =
      List.of(
          Closure.MIN_SCORE,
          MIN_MENTION_SCORE,
          MIN_SCORE_CHANGE,
          TOP_K,
          SYNONYMS,
          CLOSURE,
          Closure.MAX_DEPTH);

  /** The key whose value a term's direct edges must reach. */
  public static Key<Double> leastScore(EvidenceGraph graph, int term, Settings settings) {
    boolean mentioned = !graph.hasArticle(term) && graph.links(Relation.CATEGORY, term).size() == 0;
    return mentioned && settings.get(MIN_MENTION_SCORE) > settings.get(Closure.MIN_SCORE)
        ? MIN_MENTION_SCORE
        : Closure.MIN_SCORE;
  }

  /**
   * Scores the whole graph that the method was trained on, and profiles its classes anew.
   *
   * @param classes terms whose members lie outside the graph, as a type's listings do
   */
  public Proposals ofTrainedGraph(TaxonomyUpdate update, int... classes) {
    Proposals scored =
        score(
            IntStream.concat(
                    IntStream.range(0, graph.size()).filter(this::isRoot), IntStream.of(classes))
                .distinct(),
            any -> true);
    return withSenses(scored, update.senses(), update.profileClasses(scored));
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
  private Proposals score(IntStream terms, IntPredicate isNew) {
    Optional<Consolidation> consolidation =
        scorer.placements().map(placements -> new Consolidation(graph, placements, eligibility));
    Map<Integer, List<Proposal>> scored = new HashMap<>();
    Map<Integer, Integer> senseOf = new HashMap<>();
    int[] level = terms.toArray();
    while (level.length > 0) {
      int[] scoring = level;
      List<List<Draft>> found = workers.map(scoring.length, i -> drafts(scoring[i], consolidation));
      BitSet classes = new BitSet();
      for (int i = 0; i < scoring.length; i++) {
        int term = scoring[i];
        scored.put(term, new ArrayList<>(found.get(i).size()));
        consolidation
            .flatMap(rules -> rules.bareTerm(term))
            .ifPresent(bare -> senseOf.put(term, bare));
        Links rejected = graph.links(Relation.REJECTED, term);
        graph.links(Relation.ACCEPTED, term).targets().forEach(classes::set);
        for (Draft draft : found.get(i)) {
          int hypernym = draft.proposal().hypernym();
          classes.set(hypernym, classes.get(hypernym) || !rejected.contains(hypernym));
          int from = number(term, draft.hyponymSense(), consolidation, senseOf);
          int to = number(hypernym, draft.hypernymSense(), consolidation, senseOf);
          // A title that stands for a sense has proposals of its own.
          if (from == term || !graph.hasArticle(from)) {
            scored.computeIfAbsent(from, sense -> new ArrayList<>()).add(numbered(draft, from, to));
          }
        }
      }
      level =
          classes.stream().filter(term -> !scored.containsKey(term) && isNew.test(term)).toArray();
    }
    return new Proposals(scored, any -> ClassProfile.LEAF, senseOf);
  }

  /** The term itself or, if a sense is given, the term for that sense, which is noted. */
  private static int number(
      int term,
      Optional<Concept> sense,
      Optional<Consolidation> consolidation,
      Map<Integer, Integer> senseOf) {
    if (sense.isEmpty()) {
      return term;
    }
    int senseTerm = consolidation.orElseThrow().senseTerm(term, sense.get());
    senseOf.put(senseTerm, term);
    return senseTerm;
  }

  /** A term's seeds at their estimated scores, and its best other candidates. */
  private List<Draft> drafts(int term, Optional<Consolidation> consolidation) {
    if (!eligibility.allows(term)) {
      return List.of();
    }
    double least = settings.get(leastScore(graph, term, settings));
    Links seeds = graph.links(Relation.SEED, term);
    List<Candidate> best = new ArrayList<>();
    seeds.targets().forEach(seed -> best.add(new Candidate(seed, scorer.seedScore(term, seed))));
    for (Candidate candidate : scorer.unranked(term)) {
      int hypernym = candidate.hypernym();
      // An edge that keeps its earlier score stays, even if the new one is a little too low.
      double score =
          candidate.score() > least - settings.get(MIN_SCORE_CHANGE)
              ? steady(term, hypernym, (float) candidate.score(), least)
              : candidate.score();
      if (score >= least && !seeds.contains(hypernym)) {
        best.add(new Candidate(hypernym, score));
      }
    }
    List<Proposal> scored = new ArrayList<>();
    for (Candidate candidate : Candidate.ranked(graph, best)) {
      int hypernym = candidate.hypernym();
      if (eligibility.allows(hypernym)) {
        Basis basis = seeds.contains(hypernym) ? Basis.SEED : Basis.of(graph, term, hypernym);
        scored.add(Proposal.of(term, hypernym, (float) candidate.score(), basis));
      }
    }
    // A decided pair takes none of the term's places.
    int places =
        settings.get(TOP_K)
            + graph.links(Relation.ACCEPTED, term).size()
            + graph.links(Relation.REJECTED, term).size();
    List<Draft> drafts = new ArrayList<>();
    for (Draft draft :
        consolidation
            .map(
                rules ->
                    rules.of(
                        term, scored, least, (hypernym, now) -> steady(term, hypernym, now, least)))
            .orElseGet(() -> scored.stream().map(Draft::of).toList())) {
      if (draft.proposal().basis().compareTo(Basis.STATED) > 0 || places-- > 0) {
        drafts.add(draft);
      }
    }
    return drafts;
  }

  /** A draft's proposal between these terms, with a steady score. */
  private Proposal numbered(Draft draft, int hyponym, int hypernym) {
    Proposal proposal = draft.proposal();
    IsA edge = proposal.edge();
    double least =
        proposal.isGiven() ? 0 : settings.get(leastScore(graph, edge.hyponym(), settings));
    float score =
        proposal.basis() == Basis.BACKBONE
            ? edge.score()
            : steady(hyponym, hypernym, edge.score(), least);
    return new Proposal(
        new IsA(hyponym, hypernym, score, 1, edge.kind(), edge.transitive()),
        proposal.basis(),
        proposal.asLeaf());
  }

  private float steady(int hyponym, int hypernym, float score, double least) {
    return EarlierScores.steady(
        earlier.of(hyponym, hypernym), score, least, settings.get(MIN_SCORE_CHANGE));
  }

  private Proposals withSenses(
      Proposals scored, Senses senses, IntFunction<ClassProfile> profiles) {
    List<Map.Entry<Integer, List<Proposal>>> terms = List.copyOf(scored.byTerm().entrySet());
    workers.forEach(
        terms.size(),
        i ->
            terms
                .get(i)
                .setValue(
                    terms.get(i).getValue().stream()
                        .map(proposal -> senses.tell(proposal, profiles))
                        .toList()));
    return new Proposals(scored.byTerm(), profiles, scored.senseOf());
  }
}
