package hyper.core.taxonomy;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the curators' decisions in a graph amount to. Terms that were merged are one concept, for
 * which the <em>survivor</em> stands: the term that the others were merged into. A decision about
 * any of its names holds for the concept. No answer depends on the order of the decisions.
 */
public record Decisions(EvidenceGraph graph) {

  /** The term that stands for this one: itself, unless it was merged. */
  public int survivor(int term) {
    if (graph.links(Relation.MERGED_INTO, term).size() == 0) {
      return term;
    }
    List<Integer> chain = new ArrayList<>();
    int next = term;
    while (!chain.contains(next)) {
      chain.add(next);
      next = firstByKey(graph.links(Relation.MERGED_INTO, next).targets().boxed()).orElse(next);
    }
    // The chain ends in one term, or in a ring of merges that were made by hand.
    return firstByKey(chain.stream().skip(chain.indexOf(next))).orElseThrow();
  }

  /** A survivor, followed by the terms that were merged into it. */
  public List<Integer> names(int survivor) {
    if (graph.links(Relation.MERGED_FROM, survivor).size() == 0) {
      return List.of(survivor);
    }
    List<Integer> names = new ArrayList<>(List.of(survivor));
    for (int i = 0; i < names.size(); i++) {
      graph
          .links(Relation.MERGED_FROM, names.get(i))
          .targets()
          .filter(name -> !names.contains(name) && survivor(name) == survivor)
          .forEach(names::add);
    }
    names.subList(1, names.size()).sort(Comparator.comparing(graph::key));
    return names;
  }

  /** A concept's links of one kind under all its names, each leading to a survivor. */
  public Links links(Relation relation, int survivor) {
    Links.Sum links = null;
    for (int name : names(survivor)) {
      Links own = graph.links(relation, name);
      for (int i = 0; i < own.size(); i++) {
        int target = survivor(own.target(i));
        if (target != survivor) {
          links = (links == null ? new Links.Sum() : links).raise(target, own.value(i));
        }
      }
    }
    return links == null ? Links.NONE : links.build();
  }

  /** A concept's accepted hypernyms. Should a pair be rejected too, the rejection holds. */
  public Links accepted(int survivor) {
    Links accepted = links(Relation.ACCEPTED, survivor);
    if (accepted.size() == 0) {
      return accepted;
    }
    Links rejected = links(Relation.REJECTED, survivor);
    Links.Sum standing = new Links.Sum();
    accepted.targets().filter(to -> !rejected.contains(to)).forEach(to -> standing.raise(to, 1));
    return standing.build();
  }

  /** A concept's rejected hypernyms: pair by pair, or by a topic rule unless it is accepted. */
  public Links rejected(int survivor) {
    Links rejected = links(Relation.REJECTED, survivor);
    if (graph.topicRules().isEmpty()) {
      return rejected;
    }
    Links.Sum all = new Links.Sum();
    rejected.targets().forEach(hypernym -> all.raise(hypernym, 1));
    links(Relation.CATEGORY, survivor)
        .targets()
        .filter(category -> endingsRuledOut(survivor, category).findAny().isPresent())
        .filter(category -> !links(Relation.ACCEPTED, survivor).contains(category))
        .forEach(category -> all.raise(category, 1));
    return all.build();
  }

  /** Whether a curator has accepted or rejected the pair of survivors. */
  public boolean isDecided(int hyponym, int hypernym) {
    return rejected(hyponym).contains(hypernym) || accepted(hyponym).contains(hypernym);
  }

  /** The endings of those topic rules of a category that cover one of its members. */
  public Stream<String> endingsRuledOut(int member, int category) {
    return names(category).stream()
        .flatMap(name -> graph.topicRules().getOrDefault(name, List.of()).stream())
        .filter(ending -> hasEnding(member, ending));
  }

  /** Whether the key of any of a concept's names has an ending. */
  public boolean hasEnding(int survivor, String ending) {
    return ending.isEmpty()
        || names(survivor).stream()
            .anyMatch(name -> graph.language().endsWith(graph.key(name), ending));
  }

  /**
   * Adds the rejections that a graph's topic rules stand for, so that training can learn from them.
   */
  public static void expandRules(ArrayGraph graph) {
    if (graph.topicRules().isEmpty()) {
      return;
    }
    Decisions decisions = new Decisions(graph);
    Edges.Builder rejected = Edges.keepingLargest();
    graph.edges(Relation.REJECTED).forEach(rejected::add);
    IntStream.range(0, graph.size())
        .filter(term -> decisions.survivor(term) == term)
        .forEach(
            term -> decisions.rejected(term).targets().forEach(to -> rejected.add(term, to, 1)));
    graph.replace(Relation.REJECTED, rejected.build());
  }

  private Optional<Integer> firstByKey(Stream<Integer> terms) {
    return terms.min(Comparator.comparing(graph::key));
  }
}
