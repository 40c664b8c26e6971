package hyper.core.projection;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.text.Findings;
import hyper.core.text.Phrase;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Pairs that are safe to train on in a graph without a seed taxonomy. Each independent source gives
 * a pair votes, and one match of one pattern is never enough.
 */
final class MinedSeeds {
  /** What a first sentence, or a category that is also the term's head word, is worth alone. */
  private static final double CERTAIN = 2;

  private final ArrayGraph graph;

  private MinedSeeds(ArrayGraph graph) {
    this.graph = graph;
  }

  private record Voted(TermPair pair, double votes) {}

  /** The certain pairs of a graph, the most certain first. */
  static List<TermPair> of(ArrayGraph graph, Workers workers) {
    return workers.map(graph.size(), new MinedSeeds(graph)::certain).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparingDouble(voted -> -voted.votes))
        .map(Voted::pair)
        .toList();
  }

  private List<Voted> certain(int term) {
    Links votes = votes(term);
    List<Voted> certain = new ArrayList<>();
    for (int i = 0; i < votes.size(); i++) {
      int hypernym = votes.target(i);
      if (votes.value(i) >= CERTAIN
          && !graph.language().isStopWord(graph.key(hypernym))
          && !graph.links(Relation.REJECTED, term).contains(hypernym)) {
        double left = votes.value(i) - votesAgainst(term, hypernym);
        if (left >= CERTAIN) {
          certain.add(new Voted(new TermPair(term, hypernym), left));
        }
      }
    }
    return certain;
  }

  private Links votes(int term) {
    Links.Sum votes = new Links.Sum();
    graph.evidence(term).forEach(evidence -> votes.add(evidence.hypernym(), votes(evidence)));
    KnownPairs.targets(graph.links(Relation.CATEGORY, term))
        .forEach(category -> votes.add(category, isHead(term, category) ? CERTAIN : 1));
    return votes.build();
  }

  private static double votes(Evidence evidence) {
    return evidence.pattern().equals(Findings.DEFINITION) ? CERTAIN : Math.sqrt(evidence.count());
  }

  private double votesAgainst(int term, int hypernym) {
    double against = Math.sqrt(graph.links(Relation.CO_HYPONYM, term).valueOf(hypernym));
    for (Evidence reversed : graph.evidence(hypernym)) {
      against += reversed.hypernym() == term ? votes(reversed) : 0;
    }
    return against;
  }

  private boolean isHead(int term, int category) {
    if (!graph.hasHead(term, category)) {
      return false;
    }
    Phrase phrase = graph.language().phrase(graph.name(term));
    return phrase.heads().stream().map(graph.language()::key).anyMatch(graph.key(category)::equals);
  }
}
