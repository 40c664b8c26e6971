package hyper.core.evaluation;

import java.util.List;

/** The exact sign test of two methods on the same rows. Rows where they agree do not count. */
public record SignTest(int wins, int losses) {
  /** Compares whether each row was right under one method and under another. */
  public static SignTest of(List<Boolean> one, List<Boolean> other) {
    int wins = 0;
    int losses = 0;
    for (int row = 0; row < one.size(); row++) {
      wins += one.get(row) && !other.get(row) ? 1 : 0;
      losses += !one.get(row) && other.get(row) ? 1 : 0;
    }
    return new SignTest(wins, losses);
  }

  /** The two-tailed p-value. */
  public double p() {
    int trials = wins + losses;
    // In logarithms, since 2 to the power of -trials underflows from about a thousand rows on.
    double logChance = -trials * Math.log(2);
    double tail = 0;
    for (int k = 0; k <= Math.min(wins, losses); k++) {
      tail += Math.exp(logChance);
      logChance += Math.log((trials - k) / (k + 1.0));
    }
    return Math.min(1, 2 * tail);
  }
}
