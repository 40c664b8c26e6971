package hyper.core.placement;

import hyper.core.backbone.Concept;
import java.util.ArrayList;
import java.util.List;

/**
 * All that hints at one term's kind.
 *
 * @param traits facts about its name, such as its last character, whose meaning the graph teaches
 * @param vector its vector, or an empty one
 * @param sort how far its signs can be trusted
 */
record Signs(List<Vote> votes, List<String> traits, float[] vector, Sort sort) {

  /**
   * The classifier learns from well-formed nouns, most of them names, and is too sure of anything
   * else. So the weight of a term's spelling and that of its neighbours are multiplied by these.
   */
  enum Sort {
    /** A proper name, a class, or a title. */
    FAMILIAR(1, 1),
    /** A common noun or a phrase. Its neighbours often share its topic and not its kind. */
    PLAIN(0.9f, 0.65f),
    /** One character or a foreign word in lower case, which is mostly a piece of a longer name. */
    SCRAP(0.4f, 0.4f);

    private final float spelling;
    private final float neighbours;

    Sort(float spelling, float neighbours) {
      this.spelling = spelling;
      this.neighbours = neighbours;
    }

    float spelling() {
      return spelling;
    }

    float neighbours() {
      return neighbours;
    }

    float of(Voter voter) {
      return switch (voter) {
        case HEAD, ENDING, NAME_TAG, LIKELY_HYPERNYM -> spelling;
        default -> neighbours;
      };
    }
  }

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
    /**
     * What the segmenter takes a one-word name's similar terms for. Few examples are bare surnames,
     * so they do not show this vote, and its weight stays as it is.
     */
    SIMILAR_TAG(2.5f),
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

  /** The same signs as an example: without some voters', and at their full weight. */
  Signs without(Voter... voters) {
    List<Voter> hidden = List.of(voters);
    return new Signs(
        votes.stream().filter(vote -> !hidden.contains(vote.voter)).toList(),
        traits,
        vector,
        Sort.FAMILIAR);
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
