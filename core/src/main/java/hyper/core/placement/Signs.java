package hyper.core.placement;

import hyper.core.backbone.Concept;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * All that hints at one term's kind.
 *
 * @param traits facts about its name, such as its last character, whose meaning the graph teaches
 * @param vector its vector, or an empty one
 */
record Signs(List<Vote> votes, List<String> traits, float[] vector) {

  private static final Set<Voter> OWN =
      EnumSet.of(Voter.LIKELY_HYPERNYM, Voter.HEAD, Voter.ENDING, Voter.NAME_TAG);

  /** Who can vote for a class, each with the weight that it has until a graph teaches another. */
  enum Voter {
    /** The term's candidate hypernyms. */
    HYPERNYM(0.5f),
    /**
     * The hypernyms that its own text, tags or name make likely. The examples' answers come from
     * these, so no example shows them, and their weight stays as it is.
     */
    LIKELY_HYPERNYM(0.9f),
    /** The last words of its name, or its qualifier. */
    HEAD(2.5f),
    /** The end of its last word. */
    ENDING(1.5f),
    /** The segmenter, which knows many names of people, places and organisations. */
    NAME_TAG(2),
    SIMILAR(3),
    CO_HYPONYM(2.5f),
    /** The articles that it is a link label of. */
    LINK(2);

    private final float prior;

    Voter(float prior) {
      this.prior = prior;
    }

    float prior() {
      return prior;
    }
  }

  /** A vote for one of the {@link BroadClasses}, by its index. */
  record Vote(Voter voter, int broad, float strength) {}

  /** Whether neither the term's name nor a likely hypernym has voted. */
  boolean restsOnNeighbours() {
    return votes.stream().noneMatch(vote -> OWN.contains(vote.voter));
  }

  /** The same signs without some voters'. */
  Signs without(Voter... voters) {
    List<Voter> hidden = List.of(voters);
    return new Signs(
        votes.stream().filter(vote -> !hidden.contains(vote.voter)).toList(), traits, vector);
  }

  /** Adds up votes, so that the order in which they come changes nothing. */
  static final class Ballot {
    private final List<Vote> votes = new ArrayList<>();
    private final double[] strengths = new double[BroadClasses.COUNT];

    /** Counts a vote for the broad class that some concepts tell, if they tell one. */
    void add(List<Concept> concepts, float strength) {
      int broad = BroadClasses.narrowest(concepts);
      if (broad != BroadClasses.NONE) {
        strengths[broad] += strength;
      }
    }

    /** Ends one voter's turn. Its votes are scaled down if together they exceed a bound. */
    void cast(Voter voter, double most) {
      double total = 0;
      for (double strength : strengths) {
        total += strength;
      }
      for (int broad = 0; total > 0 && broad < strengths.length; broad++) {
        if (strengths[broad] > 0) {
          votes.add(new Vote(voter, broad, (float) (strengths[broad] * Math.min(1, most / total))));
          strengths[broad] = 0;
        }
      }
    }

    List<Vote> votes() {
      return votes;
    }
  }
}
