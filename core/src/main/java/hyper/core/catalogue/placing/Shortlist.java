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
      for (Candidate candidate : candidates) {
        if (candidate.node() == nodes[i]) {
          own += candidate.support();
        } else if (tree.isWithin(nodes[i], candidate.node())) {
          above += candidate.support();
        }
      }
      outcomes[i][0] =
          Math.log(least + own * (1 + BACKING * Math.min(above, FULL_BACKING)) + INHERITED * above);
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
    return best < 0
        ? Optional.empty()
        : Optional.of(guess(nodes[best], balance.cautious().probabilities(outcomes)));
  }

  private double within(int node, double[] probabilities) {
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += tree.isWithin(nodes[i], node) ? probabilities[i] : 0;
    }
    return Math.min(1, sum);
  }

  private CategoryGuess guess(int best, double[] scores) {
    Candidate why =
        candidates.stream()
            .filter(candidate -> candidate.node() == best)
            .findFirst()
            .orElse(new Candidate(best, 0, Reason.WORDING, ""));
    CategoryGuess guess = null;
    for (int node : tree.pathTo(best)) {
      guess =
          new CategoryGuess(tree.id(node), within(node, scores), why.reason(), why.word(), guess);
    }
    return Objects.requireNonNull(guess);
  }
}
