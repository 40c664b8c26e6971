package hyper.core.backbone;

import java.util.List;
import java.util.Optional;

/** How the terms of one graph stand to the backbone. Thread-safe if the graph is. */
public interface Placements {
  /** A term's placement, by the evidence that the graph has now. */
  Placement of(int term);

  /** The placement that the latest training gave a term, or else what its name says. */
  Placement asClass(int term);

  /** The broad classes that a term without members is likely to be in, but not surely. */
  List<Placement.Guess> doubtfulKinds(int term);

  /** The term's other senses, which exclude its placement and each other. */
  List<FurtherSense> furtherSenses(int term);

  /**
   * The names that may stand for a concept, the best first: a true name that the graph uses, in one
   * sense, and most.
   */
  List<String> names(Concept concept);

  /**
   * For a name of a concept, another name of it that covers at least as much but is never merged
   * with it. A near-synonym lies under the usual name (党 under 政党), and that under a name which has
   * other senses too (体育运动 under 运动).
   */
  Optional<String> widerName(int term);

  /** The further sense of a class that a member with this placement belongs to, if there is one. */
  Optional<Concept> fittingSense(Placement member, int hypernym);

  /** Whether paths may go through a pair, since all above the hypernym fits the term's sort. */
  boolean passesOn(int term, int hypernym);

  /**
   * Another thing that a term's name means.
   *
   * @param concept what that thing is
   * @param hypernyms the term's candidate hypernyms that speak of it
   */
  record FurtherSense(Concept concept, List<Integer> hypernyms) {}
}
