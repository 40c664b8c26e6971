package hyper.core.scoring;

import hyper.core.backbone.Placements;
import java.util.List;
import java.util.Optional;

/**
 * A trained method at work on one graph. Scores lie in [0,1] and say what the evidence suggests: a
 * curator's decision on the pair itself is for the caller to apply. Thread-safe if the graph is.
 */
public interface Scorer {
  /** The score from which a pair is more likely is-a than not. */
  double EVEN = 0.5;

  /** The term's candidate hypernyms, in the order of {@link Candidate#bestFirst}. */
  List<Candidate> candidates(int term);

  /** Those that may become edges, in no set order, for a caller that will drop most of them. */
  List<Candidate> unranked(int term);

  /** The score of any pair; for a candidate, the same as in {@link #unranked}. */
  double score(int hyponym, int hypernym);

  /**
   * How much of the pair's score was learnt from decisions on other pairs: the score, less what it
   * would be had nothing been learnt. It costs at most as much as one {@link #score}.
   */
  default double changeByDecisions(int hyponym, int hypernym) {
    return 0;
  }

  /** How likely a loaded seed is to be right. A method that cannot tell trusts all alike. */
  default double seedScore(int hyponym, int hypernym) {
    return 0.9;
  }

  /** How the graph's terms stand to the backbone, if that guides the scores. */
  default Optional<Placements> placements() {
    return Optional.empty();
  }

  /** What each signal adds to the pair's score, largest first. */
  List<Share> explain(int hyponym, int hypernym);

  /**
   * One signal's part in a score.
   *
   * @param lenders the terms that lent it, if it is borrowed
   */
  record Share(String signal, double share, List<String> lenders) {}
}
