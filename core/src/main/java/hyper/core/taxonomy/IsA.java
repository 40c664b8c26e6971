package hyper.core.taxonomy;

/**
 * One edge of a taxonomy.
 *
 * @param depth 1 for a direct edge; for a closure edge, the length of its best path
 * @param transitive whether paths may use it; closure edges are never extended
 */
public record IsA(
    int hyponym, int hypernym, float score, int depth, Kind kind, boolean transitive) {
  /** The same edge between other terms. */
  public IsA between(int otherHyponym, int otherHypernym) {
    return new IsA(otherHyponym, otherHypernym, score, depth, kind, transitive);
  }

  /** How the hyponym belongs to the hypernym. */
  public enum Kind {
    /** It is one member: 京都 → 都市, and 哺乳類 → 分類群. */
    INSTANCE,
    /** All its members are members: 猫 → 哺乳類. */
    SUBCLASS
  }
}
