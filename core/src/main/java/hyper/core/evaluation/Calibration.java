package hyper.core.evaluation;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How well scores serve as probabilities, in ten bins of equal width. Empty bins are left out. */
public record Calibration(List<Bin> bins) {
  private static final int BINS = 10;

  /** The pairs in one range of scores: how many, their mean score and the share that is right. */
  public record Bin(int size, double score, double precision) {}

  public static Calibration of(List<Outcome> outcomes) {
    return new Calibration(
        outcomes.stream()
            .collect(Collectors.groupingBy(Calibration::binOf, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(Calibration::bin)
            .toList());
  }

  /** The expected calibration error: the mean gap between score and precision, over all pairs. */
  public double error() {
    double gaps = bins.stream().mapToDouble(b -> b.size * Math.abs(b.score - b.precision)).sum();
    return gaps / Math.max(1, bins.stream().mapToInt(Bin::size).sum());
  }

  private static int binOf(Outcome outcome) {
    return Math.min(BINS - 1, (int) (outcome.score() * BINS));
  }

  private static Bin bin(List<Outcome> members) {
    double size = members.size();
    return new Bin(
        members.size(),
        members.stream().mapToDouble(Outcome::score).sum() / size,
        members.stream().filter(Outcome::right).count() / size);
  }
}
