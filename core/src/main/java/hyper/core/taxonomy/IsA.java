package hyper.core.taxonomy;

import java.util.Comparator;

/**
 * One edge of a taxonomy.
 *
 * @param depth 1 for a direct edge; for a closure edge, the length of its best path
 * @param transitive whether paths may use it; closure edges are never extended
 */
public record IsA(
    int hyponym, int hypernym, float score, int depth, Kind kind, boolean transitive) {
  /** The order in which edges of one pair give way to each other. */
  public static final Comparator<IsA> WEAKEST_FIRST =
      Comparator.comparing(IsA::transitive)
          .thenComparingDouble(IsA::score)
          .thenComparing(IsA::kind);

  /** The same edge between other terms. */
  public IsA between(int otherHyponym, int otherHypernym) {
    return new IsA(otherHyponym, otherHypernym, score, depth, kind, transitive);
  }

  /** The same edge, closed to paths. */
  public IsA intransitive() {
    return new IsA(hyponym, hypernym, score, depth, kind, false);
  }

  public Pair pair() {
    return new Pair(hyponym, hypernym, score);
  }

  /** How the hyponym belongs to the hypernym. */
  public enum Kind {
    /** It is one member: 京都 → 都市, and 哺乳類 → 分類群. */
    INSTANCE,
    /** All its members are members: 猫 → 哺乳類. */
    SUBCLASS
  }
}
