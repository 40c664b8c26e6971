package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntDoubleHashMap;
import hyper.core.catalogue.placing.Candidates.Candidate;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The probability of every category for one listing.
 *
 * <p>The {@link WordingModel} gives each category a probability, and that of each candidate is
 * multiplied by a factor that grows with its support. Only the candidates and the categories on the
 * way down are ever worked out.
 */
final class Beliefs {
  private final CategoryTree tree;
  private final float[] scores;
  private final Balance balance;
  private final List<Candidate> candidates;
  private final IntDoubleHashMap logSums = new IntDoubleHashMap(32);
  private final IntDoubleHashMap addedAt = new IntDoubleHashMap(32);
  private final IntDoubleHashMap addedWithin = new IntDoubleHashMap(64);
  private double total = 1;

  /** How much the candidates' support and the wording count. */
  record Balance(double support, double wording) {}

  Beliefs(
      CategoryTree tree,
      List<Candidate> candidates,
      float[] scores,
      Balance balance,
      int[] rejected) {
    this.tree = tree;
    this.scores = scores;
    this.balance = balance;
    this.candidates = candidates;
    for (int node : rejected) {
      scores[node] = -1000;
    }
    for (Candidate candidate : candidates) {
      double factor =
          Math.pow(
              1
                  + candidate.support
                      / (0.02
                          * Math.pow(tree.chance(candidate.node), 1)
                          * Math.pow(tree.size(), 1 - 1)),
              balance.support());
      double added = (factor - 1) * byWording(candidate.node) * stayShare(candidate.node);
      addedAt.put(candidate.node, added);
      for (int node : tree.pathTo(candidate.node)) {
        addedWithin.addTo(node, added);
      }
      total += added;
    }
  }

  /** The logarithm of the sum of the choices' exponentiated scores. */
  static double logSum(int[] choices, float[] scores, double scale) {
    double most = Double.NEGATIVE_INFINITY;
    for (int choice : choices) {
      most = Math.max(most, scores[choice]);
    }
    double unscored = Math.exp(-scale * most);
    double sum = 0;
    for (int choice : choices) {
      sum += scores[choice] == 0 ? unscored : Math.exp(scale * (scores[choice] - most));
    }
    return scale * most + Math.log(sum);
  }

  /** The probability that the listing belongs in this very category, and in none below it. */
  double at(int node) {
    return (byWording(node) * stayShare(node) + addedAt.get(node)) / total;
  }

  /** The probability that it belongs in this category or below it. */
  double within(int node) {
    return Math.min(1, (byWording(node) + addedWithin.get(node)) / total);
  }

  /** The category that is reached by always taking the likeliest choice. */
  int best() {
    int node = tree.root();
    while (true) {
      int next = node;
      double most = node == tree.root() ? -1 : at(node) * total * 1.5;
      double here = byWording(node);
      for (int child : tree.childrenOf(node)) {
        double mass = here * share(node, child) + addedWithin.get(child);
        if (mass > most) {
          most = mass;
          next = child;
        }
      }
      if (next == node) {
        return node;
      }
      node = next;
    }
  }

  /** The guess for a category, with those for the categories above it. */
  CategoryGuess guess(int node) {
    int parent = tree.parentOf(node);
    CategoryGuess wider = parent == tree.root() ? null : guess(parent);
    Candidate decisive = decisiveWithin(node);
    return decisive == null
        ? new CategoryGuess(tree.id(node), within(node), Reason.WORDING, "", wider)
        : new CategoryGuess(tree.id(node), within(node), decisive.reason, decisive.word, wider);
  }

  private @Nullable Candidate decisiveWithin(int node) {
    Candidate decisive = null;
    double most = byWording(node);
    for (Candidate candidate : candidates) {
      if (tree.isWithin(candidate.node, node) && addedAt.get(candidate.node) > most) {
        decisive = candidate;
        most = addedAt.get(candidate.node);
      }
    }
    return decisive;
  }

  private double byWording(int node) {
    if (node == tree.root()) {
      return 1;
    }
    int parent = tree.parentOf(node);
    return byWording(parent) * share(parent, node);
  }

  private double stayShare(int node) {
    return tree.childrenOf(node).length == 0 ? 1 : share(node, tree.stay(node));
  }

  private double share(int node, int choice) {
    if (!logSums.containsKey(node)) {
      logSums.put(node, logSum(tree.choicesAt(node), scores, balance.wording()));
    }
    return Math.exp(balance.wording() * scores[choice] - logSums.get(node));
  }
}
