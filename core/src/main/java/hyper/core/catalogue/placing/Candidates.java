package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntDoubleHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import hyper.core.catalogue.placing.NameIndex.Match;
import hyper.core.catalogue.placing.Wording.Clue;
import hyper.core.scoring.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers the categories that one listing's clues point to, by their names and their examples. */
final class Candidates {
  private static final int MAX_CANDIDATES = 24;
  private static final double LEAST_SUPPORT = 0.0005;
  private static final float[] NO_EXAMPLES = {};

  private final CategoryTree tree;
  private final NameIndex names;
  private final Wording wording;
  private final IntObjectHashMap<Candidate> byNode = new IntObjectHashMap<>(64);
  private final List<Candidate> all = new ArrayList<>();
  private final IntDoubleHashMap mentioned = new IntDoubleHashMap(64);

  /** A category, with the support that it has from all clues, and its strongest reason. */
  static final class Candidate {
    final int node;
    double support;
    Reason reason = Reason.NAME;
    String word = "";
    private double strongest;
    private double fromExamples;

    Candidate(int node) {
      this.node = node;
    }
  }

  private Candidates(CategoryTree tree, NameIndex names, Wording wording) {
    this.tree = tree;
    this.names = names;
    this.wording = wording;
  }

  /**
   * The categories with the most support, the best first.
   *
   * @param typeExamples has the rows of {@link TypeExamples}
   */
  static List<Candidate> of(
      Wording wording, CategoryTree tree, NameIndex names, Model.Statistics typeExamples) {
    Candidates candidates = new Candidates(tree, names, wording);
    double rest = 1;
    for (Clue clue : wording.clues()) {
      float[] row =
          clue.asType() >= 0 ? typeExamples.of(TypeExamples.key(clue.entry().meaning())) : null;
      candidates.follow(clue, row == null ? NO_EXAMPLES : row, rest);
      if (row != null && clue == wording.clues().get(0) && clue.guessed()) {
        rest = Math.max(0.2, trustInNames(row));
      }
    }
    return candidates.best();
  }

  /** The names count for as much as a fraction of one example, so one correction outweighs them. */
  private static double trustInNames(float[] row) {
    double examples = 0;
    for (int at = 0; at < row.length; at += TypeExamples.STRIDE) {
      examples += row[at + TypeExamples.EXAMPLES];
    }
    return 0.5 / (0.5 + examples);
  }

  private void follow(Clue clue, float[] row, double weight) {
    double examples = 0;
    for (int at = 0; at < row.length; at += TypeExamples.STRIDE) {
      examples += row[at + TypeExamples.EXAMPLES];
    }
    for (int at = 0; at < row.length; at += TypeExamples.STRIDE) {
      double share = row[at + TypeExamples.EXAMPLES] / (examples + 0.5);
      add((int) row[at], weight * clue.asType() * share * 0.5, Reason.EXAMPLES, clue);
    }
    double trust = weight * trustInNames(row);
    for (Match match : names.matches(clue.entry())) {
      double support = trust * clue.asType() * match.strength();
      if (support * 20 < LEAST_SUPPORT) {
        break;
      }
      Topic condition = match.condition();
      if (condition != null) {
        double share = condition.shareIn(wording);
        support *= 1 + 20 * share * share * share;
      }
      add(match.node(), support * afterRejections(match.node(), row), match.reason(), clue);
    }
    for (Match match : names.forAccessoriesOf(clue.entry())) {
      add(match.node(), trust * clue.asPartner() * match.strength(), match.reason(), clue);
    }
  }

  /** What is left of a category's support after curators rejected it for this type. */
  private double afterRejections(int node, float[] row) {
    double left = 1;
    for (int at = 0; at < row.length; at += TypeExamples.STRIDE) {
      if (row[at + TypeExamples.REJECTIONS] > 0 && tree.isWithin(node, (int) row[at])) {
        left /= 1 + 20 * row[at + TypeExamples.REJECTIONS];
      }
    }
    return left;
  }

  private void add(int node, double support, Reason reason, Clue clue) {
    if (support < LEAST_SUPPORT) {
      return;
    }
    Candidate candidate = byNode.get(node);
    if (candidate == null) {
      candidate = new Candidate(node);
      byNode.put(node, candidate);
      all.add(candidate);
    }
    if (reason == Reason.EXAMPLES) {
      candidate.fromExamples += support;
    } else {
      candidate.support += support;
    }
    if (support > candidate.strongest) {
      candidate.strongest = support;
      candidate.reason = reason;
      candidate.word = clue.entry().name();
    }
  }

  private List<Candidate> best() {
    Comparator<Candidate> bySupport =
        (one, other) ->
            Double.compare(other.support + other.fromExamples, one.support + one.fromExamples);
    all.sort(bySupport);
    List<Candidate> best = new ArrayList<>(all.subList(0, Math.min(MAX_CANDIDATES, all.size())));
    for (Candidate candidate : best) {
      candidate.support = candidate.support * pathFit(candidate.node) + candidate.fromExamples;
      candidate.fromExamples = 0;
    }
    best.sort(bySupport);
    return best;
  }

  /** A factor for how well the listing fits the categories above a candidate. */
  private double pathFit(int node) {
    int[] path = tree.pathTo(node);
    double fit = 0;
    for (int level = 0; level < path.length - 1; level++) {
      if (!mentioned.containsKey(path[level])) {
        mentioned.put(path[level], names.shareMentioned(path[level], wording));
      }
      double share = mentioned.get(path[level]);
      fit += 0.7 * share * share - 0.15;
    }
    return Math.exp(fit);
  }
}
