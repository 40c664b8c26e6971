package hyper.core.evaluation;

/** How yes-or-no answers compare with the truth. A ratio of nothing to nothing is 0. */
public record Confusion(int truePositives, int falsePositives, int falseNegatives) {
  public static final Confusion NONE = new Confusion(0, 0, 0);

  /** These counts with one more answer. */
  public Confusion plus(boolean answer, boolean truth) {
    return new Confusion(
        truePositives + (answer && truth ? 1 : 0),
        falsePositives + (answer && !truth ? 1 : 0),
        falseNegatives + (!answer && truth ? 1 : 0));
  }

  public double precision() {
    return truePositives / Math.max(1.0, truePositives + falsePositives);
  }

  public double recall() {
    return truePositives / Math.max(1.0, truePositives + falseNegatives);
  }

  public double f1() {
    return 2 * truePositives / Math.max(1.0, 2 * truePositives + falsePositives + falseNegatives);
  }
}
