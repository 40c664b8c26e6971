package hyper.core.scoring;

import hyper.core.graph.EvidenceGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A possible hypernym of some term. */
public record Candidate(int hypernym, double score) {
  /** The candidates in the order of {@link #bestFirst}. */
  public static List<Candidate> ranked(EvidenceGraph graph, List<Candidate> candidates) {
    List<Candidate> ranked = new ArrayList<>(candidates);
    ranked.sort(bestFirst(graph));
    return ranked;
  }

  /** By falling score, and then by key, so that every view of a graph ranks alike. */
  public static Comparator<Candidate> bestFirst(EvidenceGraph graph) {
    return (a, b) -> {
      int order = Float.compare((float) b.score, (float) a.score);
      return order != 0 ? order : graph.key(a.hypernym).compareTo(graph.key(b.hypernym));
    };
  }
}
