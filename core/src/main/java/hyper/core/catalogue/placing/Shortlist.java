package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.predicates.IntPredicate;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The categories that are worth weighing for one listing, each with its evidence from names, from
 * the examples' SVM and from the profiles. A softmax turns that into probabilities, in which "none
 * of these" is a further outcome: a tree need not have a place for every product.
 */
final class Shortlist {
  /** The branch's share in a category's profile. */
  private static final double BRANCH = 0.6;

  /** Added to the number of features, so that a short title makes no strong case. */
  private static final double MIN_FEATURES = 5;

  /** The support of a category that no word points to, in a tree of one. */
  private static final double UNNAMED = 0.1;

  /** How much support for the categories above one multiplies its own. */
  private static final double BACKING = 15;

  /** The same where its name is only similar, which is more often that of a neighbour. */
  private static final double BACKING_IF_SIMILAR = 6;

  /** More support above a category adds nothing to that. */
  private static final double FULL_BACKING = 0.3;

  /** The share of that support which it gets in any case. */
  private static final double INHERITED = 0.1;

  /** A less probable place is not learnt from. */
  private static final double LIKELY = 0.05;

  /** How much the probability of a category's branch counts in choosing the best. */
  private static final double NEIGHBOURS = 0.15;

  /** How many categories the SVM and the profiles may each add to the candidates. */
  private static final int BY_WORDING = 6;

  /** The highest score without firm support or held-out examples. */
  private static final double UNCONFIRMED = 0.7;

  /** The support within a category that leaves no {@link #doubt}. */
  private static final double FIRM = 0.6;

  /** The share of the examples' support that is {@linkplain #firmSupport firm} in a department. */
  private static final double EXAMPLES_IN_DEPARTMENT = 0.3;

  private final CategoryTree tree;
  private final List<Candidate> candidates;
  private final int[] nodes;

  /** The evidence for each node, and last for none of them. */
  private final double[][] outcomes;

  /** Makes shortlists. Thread-safe. */
  static final class Maker {
    private final CategoryTree tree;
    private final ThreadLocal<Sums> svm;
    private final ThreadLocal<Sums> profiles;

    Maker(CategoryTree tree) {
      this.tree = tree;
      svm = ThreadLocal.withInitial(() -> new Sums(tree.size()));
      profiles = ThreadLocal.withInitial(() -> new Sums(2 * tree.size()));
    }

    /** The shortlist, without the rejected nodes and what lies below them. */
    Shortlist make(
        int[] features, List<Candidate> candidates, Knowledge knowledge, int... rejected) {
      Sums bySvm = svm.get();
      Sums byProfiles = profiles.get();
      bySvm.clear();
      byProfiles.clear();
      int known = 0;
      float value = SvmTrainer.value(features);
      for (int feature : features) {
        bySvm.add(knowledge.svm().row(feature), value);
        float[] row = knowledge.profiles().row(feature);
        byProfiles.add(row, 1);
        known += row == null ? 0 : 1;
      }
      IntArrayList nodes = new IntArrayList();
      candidates.forEach(candidate -> nodes.add(candidate.node()));
      for (Sums sums : List.of(bySvm, byProfiles)) {
        for (int node : sums.largest(BY_WORDING, tree.size())) {
          if (!nodes.contains(node)) {
            nodes.add(node);
          }
        }
      }
      for (int refused : rejected) {
        nodes.removeAll((IntPredicate) node -> tree.isWithin(node, refused));
      }
      Shortlist list = new Shortlist(tree, candidates, nodes.toArray());
      double words = known + MIN_FEATURES;
      for (int i = 0; i < list.nodes.length; i++) {
        int node = list.nodes[i];
        int branch = tree.branchOf(node);
        list.outcomes[i][1] = bySvm.of(node);
        list.outcomes[i][2] =
            (1 - BRANCH) * (byProfiles.of(node) / words + knowledge.biases().of(node))
                + BRANCH * (byProfiles.of(branch) / words + knowledge.biases().of(branch));
      }
      return list;
    }
  }

  private Shortlist(CategoryTree tree, List<Candidate> candidates, int[] nodes) {
    this.tree = tree;
    this.candidates = candidates;
    this.nodes = nodes;
    outcomes = new double[nodes.length + 1][4];
    outcomes[nodes.length][3] = 1;
    double least = UNNAMED / Math.sqrt(tree.size());
    for (int i = 0; i < nodes.length; i++) {
      double own = 0;
      double above = 0;
      double backing = 0;
      for (Candidate candidate : candidates) {
        if (candidate.node() == nodes[i]) {
          own = candidate.support();
          backing = candidate.reason() == Reason.SIMILAR_NAME ? BACKING_IF_SIMILAR : BACKING;
        } else if (tree.isWithin(nodes[i], candidate.node())) {
          above += candidate.support();
        }
      }
      outcomes[i][0] =
          Math.log(least + own * (1 + backing * Math.min(above, FULL_BACKING)) + INHERITED * above);
    }
  }

  /** This list as a test of balances, for a listing that belongs in the node. */
  BalanceFit.Trial trial(int node) {
    int right = 0;
    while (right < nodes.length && nodes[right] != node) {
      right++;
    }
    return new BalanceFit.Trial(outcomes, right);
  }

  /** A row of the likely nodes and their probabilities. */
  float[] likely(Balance balance) {
    double[] probabilities = balance.probabilities(outcomes);
    FloatArrayList row = new FloatArrayList();
    for (int i = 0; i < nodes.length; i++) {
      if (probabilities[i] >= LIKELY) {
        row.add(nodes[i], (float) probabilities[i]);
      }
    }
    return row.toArray();
  }

  /** The likeliest category. One whose neighbours in the tree are likely too is preferred. */
  Optional<CategoryGuess> best(Balance balance) {
    double[] probabilities = balance.probabilities(outcomes);
    int best = -1;
    double most = 0;
    for (int i = 0; i < nodes.length; i++) {
      int[] path = tree.pathTo(nodes[i]);
      double merit =
          probabilities[i] + NEIGHBOURS * within(path[Math.min(1, path.length - 1)], probabilities);
      if (merit > most) {
        best = i;
        most = merit;
      }
    }
    return best < 0 ? Optional.empty() : Optional.of(guess(nodes[best], balance));
  }

  private double within(int node, double[] probabilities) {
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += tree.isWithin(nodes[i], node) ? probabilities[i] : 0;
    }
    return Math.min(1, sum);
  }

  /**
   * How much of a score's part above {@link #UNCONFIRMED} is taken away, from 0 to 1. What is
   * learnt from guesses repeats them, so it needs firm support or held-out examples to be sure.
   */
  private double doubt(int node, Balance balance) {
    double support = 0;
    for (Candidate candidate : candidates) {
      support += tree.isWithin(candidate.node(), node) ? firmSupport(candidate) : 0;
    }
    return balance.unconfirmed() * Math.max(0, 1 - support / FIRM);
  }

  /**
   * An undivided department is filled by a shop's own custom: one keeps socks under Clothing, and
   * the next under Home. Neither a wider class nor a single example makes sure of that.
   */
  private double firmSupport(Candidate candidate) {
    int node = candidate.node();
    if (tree.parentOf(node) != tree.root() || tree.descendants(node) > 0) {
      return candidate.support();
    }
    return switch (candidate.reason()) {
      case NAME, SYNONYM -> candidate.support();
      case EXAMPLES -> EXAMPLES_IN_DEPARTMENT * candidate.support();
      default -> 0;
    };
  }

  private CategoryGuess guess(int best, Balance balance) {
    double[] scores = balance.cautious().probabilities(outcomes);
    Candidate why =
        candidates.stream()
            .filter(candidate -> candidate.node() == best)
            .findFirst()
            .orElse(new Candidate(best, 0, Reason.WORDING, ""));
    CategoryGuess guess = null;
    for (int node : tree.pathTo(best)) {
      double score = within(node, scores);
      score -= doubt(node, balance) * Math.max(0, score - UNCONFIRMED);
      guess = new CategoryGuess(tree.id(node), score, why.reason(), why.word(), guess);
    }
    return Objects.requireNonNull(guess);
  }
}
