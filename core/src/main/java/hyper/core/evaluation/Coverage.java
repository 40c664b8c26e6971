package hyper.core.evaluation;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What is left when only the pairs that reach a score are kept.
 *
 * @param precision the share of the kept pairs that is right
 * @param coverage the share of all rows that is kept
 */
public record Coverage(double minScore, int kept, double precision, double coverage) {
  private static final int STEPS = 10;

  /**
   * The trade at each tenth of the scale that keeps any pair.
   *
   * @param rows how many rows there are, those without an answer included
   */
  public static List<Coverage> curve(List<Outcome> outcomes, int rows) {
    return IntStream.range(0, STEPS)
        .mapToObj(step -> at((double) step / STEPS, outcomes, rows))
        .filter(point -> point.kept > 0)
        .toList();
  }

  private static Coverage at(double minScore, List<Outcome> outcomes, int rows) {
    List<Outcome> kept = outcomes.stream().filter(outcome -> outcome.score() >= minScore).toList();
    double right = (double) kept.stream().filter(Outcome::right).count();
    return new Coverage(minScore, kept.size(), right / kept.size(), (double) kept.size() / rows);
  }
}
