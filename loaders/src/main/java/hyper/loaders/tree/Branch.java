package hyper.loaders.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class in a tree. */
final class Branch {
  final String key;
  final String name;
  final List<Branch> children = new ArrayList<>();

  /** The names of its first few instances. */
  List<String> examples = List.of();

  long instances;

  /** The products in it and below it. */
  long products;

  /** Its direct subclasses that the bounds left out. */
  long hidden;

  /** Of the edge to its parent. */
  double score = 1;

  private @Nullable Branch parent;

  Branch(String key, String name) {
    this.key = key;
    this.name = name;
  }

  /**
   * Moves under a candidate if that is its best parent so far. A parent that lies below another is
   * the more telling one; between unrelated parents the score decides.
   */
  void offer(Branch candidate, double candidateScore) {
    if (candidate.isWithin(this)) {
      return;
    }
    if (parent != null) {
      boolean better =
          candidate.isWithin(parent) || (!parent.isWithin(candidate) && candidateScore > score);
      if (!better) {
        return;
      }
      parent.children.remove(this);
    }
    parent = candidate;
    score = candidateScore;
    candidate.children.add(this);
  }

  private boolean isWithin(Branch ancestor) {
    for (Branch branch = this; branch != null; branch = branch.parent) {
      if (branch.key.equals(ancestor.key)) {
        return true;
      }
    }
    return false;
  }
}
