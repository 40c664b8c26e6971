package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import hyper.core.catalogue.placing.Candidates.Candidate;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The categories that are worth weighing for one listing, each with its evidence from names, from
 * the examples' SVM and from the profiles. A softmax turns that into probabilities, in which "none
 * of these" is a further outcome: a tree need not have a place for every product.
 */
final class Shortlist {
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
      candidates.forEach(candidate -> nodes.add(candidate.node));
      for (Sums sums : List.of(bySvm, byProfiles)) {
        for (int node : sums.largest(BY_WORDING, tree.size())) {
          if (!nodes.contains(node)) {
            nodes.add(node);
          }
        }
      }
      for (int refused : rejected) {
        nodes.removeAll(
            (com.carrotsearch.hppc.predicates.IntPredicate) node -> tree.isWithin(node, refused));
      }
      Shortlist list = new Shortlist(tree, candidates, nodes.toArray());
      double words = known + 5;
      double br = 0.5;
      for (int i = 0; i < list.nodes.length; i++) {
        int node = list.nodes[i];
        int branch = tree.branchOf(node);
        list.outcomes[i][1] = bySvm.of(node);
        list.outcomes[i][2] =
            (1 - br) * (byProfiles.of(node) / words + knowledge.biases().of(node))
                + br * (byProfiles.of(branch) / words + knowledge.biases().of(branch));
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
    double least = 0.1 / Math.sqrt(tree.size());
    double inherit = 0.2;
    for (int i = 0; i < nodes.length; i++) {
      double support = least;
      for (Candidate candidate : candidates) {
        if (tree.isWithin(nodes[i], candidate.node)) {
          support += candidate.support * (candidate.node == nodes[i] ? 1 : inherit);
        }
      }
      outcomes[i][0] = Math.log(support);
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
      if (probabilities[i] >= 0.05) {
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
          probabilities[i] + 0.3 * within(path[Math.min(1, path.length - 1)], probabilities);
      if (merit > most) {
        best = i;
        most = merit;
      }
    }
    return best < 0
        ? Optional.empty()
        : Optional.of(guess(nodes[best], probabilities, best, balance));
  }

  private double within(int node, double[] probabilities) {
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += tree.isWithin(nodes[i], node) ? probabilities[i] : 0;
    }
    return Math.min(1, sum);
  }

  private CategoryGuess guess(int node, double[] probabilities, int best, Balance balance) {
    int parent = tree.parentOf(node);
    CategoryGuess wider =
        parent == tree.root() ? null : guess(parent, probabilities, best, balance);
    Candidate named = candidate(nodes[best]);
    double score = within(node, probabilities);
    return named == null
        ? new CategoryGuess(tree.id(node), score, Reason.WORDING, "", wider)
        : new CategoryGuess(tree.id(node), score, named.reason, named.word, wider);
  }

  private @Nullable Candidate candidate(int node) {
    return candidates.stream().filter(candidate -> candidate.node == node).findFirst().orElse(null);
  }
}
