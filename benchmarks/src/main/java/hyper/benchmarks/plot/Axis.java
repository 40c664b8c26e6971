package hyper.benchmarks.plot;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A range between round numbers: the multiples {@code first} to {@code last} of a step. */
record Axis(BigDecimal step, long first, long last) {
  private static final int STEPS = 5;

  /** The narrowest axis of about five steps of 1, 2 or 5 that holds all values. */
  static Axis around(DoubleStream values) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    double span = range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1;
    int exponent = (int) Math.floor(Math.log10(span / STEPS));
    BigDecimal step =
        LongStream.of(1, 2, 5, 10)
            .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent))
            .filter(candidate -> span / candidate.doubleValue() < STEPS + 1)
            .findFirst()
            .orElseThrow();
    long first = (long) Math.floor(range.getMin() / step.doubleValue());
    long last = (long) Math.ceil(range.getMax() / step.doubleValue());
    return new Axis(step, first, Math.max(last, first + 1));
  }

  List<BigDecimal> ticks() {
    return LongStream.rangeClosed(first, last)
        .mapToObj(multiple -> step.multiply(BigDecimal.valueOf(multiple)).stripTrailingZeros())
        .toList();
  }

  /** Where a value lies, from 0 to 1. */
  double share(double value) {
    return (value / step.doubleValue() - first) / (last - first);
  }
}
