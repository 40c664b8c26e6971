package hyper.core.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.text.Phrase;
import hyper.core.work.Workers;
import java.util.List;

/** Tells instances from subclasses, and marks the edges that no path may use. */
public final class Senses {
  private final EvidenceGraph graph;
  private final boolean[] hasMembers;

  public Senses(EvidenceGraph graph, List<Pair> direct, Workers workers) {
    this.graph = graph;
    hasMembers = new boolean[graph.size()];
    direct.forEach(pair -> hasMembers[pair.hypernym()] = true);
  }

  /** The direct edge that a pair makes. */
  public IsA edge(Pair pair) {
    Phrase phrase = graph.language().phrase(graph.name(pair.hyponym()));
    boolean instance =
        graph.language().isClassOfClasses(graph.key(pair.hypernym()))
            || (!hasMembers[pair.hyponym()]
                && phrase.words().stream().anyMatch(word -> word.tag().isProper()));
    return new IsA(
        pair.hyponym(),
        pair.hypernym(),
        pair.score(),
        1,
        instance ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS,
        !(instance && hasMembers[pair.hyponym()]));
  }
}
