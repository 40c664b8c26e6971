package hyper.core.methods;

import hyper.core.fusion.Kinds;
import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.ConceptScorer;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.EarlierScores;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A taxonomy over just some names. It extracts their taxonomy with all the classes above them, and
 * puts each name under the nearest of the others that it reaches.
 *
 * @param graph the graph with today's decisions
 * @param trained the same with the decisions that the scorer was trained on
 */
public record Arrangement(
    EvidenceGraph graph,
    EvidenceGraph trained,
    Scorer scorer,
    IntFunction<ClassProfile> profiles,
    Settings limits,
    Workers workers) {

  /** The least score of a guess, unless the caller gives one. */
  public static final double LEAST_GUESS = Scorer.EVEN;

  /** A direct edge between two of the names. */
  public record NamedEdge(String hyponym, String hypernym, float score) {}

  /**
   * The edges, in the order of their hyponyms among the names.
   *
   * @param leastGuess the least score of an edge that only {@link Attachments} gives
   */
  public List<NamedEdge> of(List<String> names, double leastGuess) {
    Decisions decisions = new Decisions(graph);
    Map<Integer, List<String>> spellings = new LinkedHashMap<>();
    names.forEach(
        name ->
            spellings
                .computeIfAbsent(
                    decisions.survivor(usualName(graph.intern(name.strip()))),
                    absent -> new ArrayList<>())
                .add(name));

    TaxonomyUpdate update = new TaxonomyUpdate(graph, new Kinds(graph), limits, workers);
    Proposals proposals = score(spellings.keySet(), update);
    Taxonomy all = update.run(proposals.scope(), proposals, edges -> {});
    Map<Integer, List<IsA>> reached =
        Stream.of(all.extracted(), all.given(), all.closure())
            .flatMap(List::stream)
            .filter(
                edge ->
                    spellings.containsKey(edge.hyponym()) && spellings.containsKey(edge.hypernym()))
            .collect(Collectors.groupingBy(IsA::hyponym));

    Map<Integer, List<Candidate>> parents = new LinkedHashMap<>();
    spellings.keySet().forEach(term -> parents.put(term, nearest(term, reached)));
    new Attachments(graph, new ConceptScorer(scorer, decisions), parents, leastGuess)
        .attach(workers::check);
    List<NamedEdge> edges = new ArrayList<>();
    spellings.forEach(
        (term, spelt) -> {
          for (Candidate parent : parents.getOrDefault(term, List.of())) {
            String hypernym = spellings.getOrDefault(parent.hypernym(), List.of()).get(0);
            spelt.forEach(name -> edges.add(new NamedEdge(name, hypernym, (float) parent.score())));
          }
        });
    return edges;
  }

  /** The classes that a term reaches, but for those that it reaches through another of them. */
  private static List<Candidate> nearest(int term, Map<Integer, List<IsA>> reached) {
    List<IsA> above = reached.getOrDefault(term, List.of());
    Set<Integer> farther =
        above.stream()
            .flatMap(edge -> reached.getOrDefault(edge.hypernym(), List.of()).stream())
            .map(IsA::hypernym)
            .collect(Collectors.toSet());
    return above.stream()
        .filter(edge -> !farther.contains(edge.hypernym()))
        .map(edge -> new Candidate(edge.hypernym(), edge.score()))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The name that the backbone's edges lead to, if this one is another name of its concept. */
  private int usualName(int term) {
    return scorer
        .placements()
        .flatMap(
            placements ->
                placements
                    .of(term)
                    .own()
                    .flatMap(concept -> placements.names(concept).stream().findFirst()))
        .map(graph::intern)
        .orElse(term);
  }

  /** Scores the concepts and all above them, each under all its names. */
  private Proposals score(Set<Integer> concepts, TaxonomyUpdate update) {
    Decisions decisions = new Decisions(graph);
    Extraction extraction =
        new Extraction(
            trained,
            scorer,
            limits,
            workers,
            new Eligibility(any -> true, true),
            EarlierScores.NONE);
    Map<Integer, List<Proposal>> scored = new HashMap<>();
    Collection<Integer> open = concepts;
    while (!open.isEmpty()) {
      scored.putAll(
          extraction
              .of(
                  open.stream().mapToInt(term -> term),
                  term -> !scored.containsKey(term),
                  update.senses(),
                  profiles)
              .byTerm());
      open =
          scored.keySet().stream()
              .flatMap(term -> decisions.names(decisions.survivor(term)).stream())
              .filter(name -> !scored.containsKey(name))
              .distinct()
              .toList();
    }
    return new Proposals(scored, profiles);
  }
}
