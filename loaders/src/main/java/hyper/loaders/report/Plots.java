package hyper.loaders.report;

import java.util.Arrays;
import java.util.List;

/** The distributions of a taxonomy's scores, depths and class sizes. */
final class Plots {
  private static final List<String> SCORES =
      List.of("< 0.5", "0.5", "0.6", "0.7", "0.8", "0.9", "0.95");
  private static final double[] SCORE_STARTS = {0.5, 0.6, 0.7, 0.8, 0.9, 0.95};
  private static final List<String> DEPTHS = List.of("1", "2", "3", "4", "5", "6", "7", "8+");
  private static final List<String> SIZES =
      List.of("1", "2–3", "4–9", "10–29", "30–99", "100–999", "1,000+");
  private static final double[] SIZE_STARTS = {2, 4, 10, 30, 100, 1000};

  private Plots() {}

  static List<BarChart> of(Overview overview) {
    return List.of(
        BarChart.of(
            "Extracted edges and seeds, by score",
            "score, from this value up to the next",
            SCORES,
            overview
                .edges()
                .filter(Term.Edge::isEstimated)
                .mapToInt(edge -> bar(SCORE_STARTS, edge.score()))),
        BarChart.of(
            "Terms, by depth",
            "steps to the nearest root",
            DEPTHS,
            overview.terms().filter(term -> term.depth > 0).mapToInt(term -> term.depth - 1)),
        BarChart.of(
            "Classes, by size",
            "terms below the class",
            SIZES,
            overview.terms().filter(Term::isClass).mapToInt(term -> bar(SIZE_STARTS, term.size))));
  }

  private static int bar(double[] starts, double value) {
    return (int) Arrays.stream(starts).filter(start -> value >= start).count();
  }
}
