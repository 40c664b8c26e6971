package hyper.core.fusion.learning;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Logistic regression with a Gaussian prior on each weight, solved by L-BFGS. Deterministic. */
public final class LogisticRegression {
  private static final int MEMORY = 8;
  private static final int MAX_HALVINGS = 30;
  private static final double SUFFICIENT_DECREASE = 1e-4;
  private static final double TOLERANCE = 1e-6;

  private final List<Row> rows;
  private final double[] deviations;

  /**
   * One example.
   *
   * @param offset log-odds that are added whatever the weights
   * @param label the probability to fit, usually 0 or 1
   */
  public record Row(int[] columns, float[] values, double offset, double label, double weight) {
    public double logOdds(double[] weights) {
      double sum = offset;
      for (int i = 0; i < columns.length; i++) {
        sum += weights[columns[i]] * values[i];
      }
      return sum;
    }
  }

  private record Point(double[] at, double loss, double[] gradient) {}

  private record Step(double[] move, double[] change, double curvature) {}

  private LogisticRegression(List<Row> rows, double[] deviations) {
    this.rows = rows;
    this.deviations = deviations;
  }

  public static double probability(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** The inverse of {@link #probability}, kept finite at 0 and 1. */
  public static double logOdds(double probability) {
    double inside = Math.max(TOLERANCE, Math.min(1 - TOLERANCE, probability));
    return Math.log(inside / (1 - inside));
  }

  /** The most probable weights, given the standard deviation of each one's prior. */
  public static double[] fit(
      List<Row> rows, double[] deviations, int iterations, Runnable checkpoint) {
    LogisticRegression problem = new LogisticRegression(rows, deviations);
    Point point = problem.evaluate(new double[deviations.length]);
    Deque<Step> history = new ArrayDeque<>();
    for (int i = 0; i < iterations; i++) {
      checkpoint.run();
      Point next = problem.search(point, direction(point.gradient, history));
      if (point.loss - next.loss <= TOLERANCE * point.loss) {
        break;
      }
      double[] move = plus(next.at, -1, point.at);
      double[] change = plus(next.gradient, -1, point.gradient);
      history.addFirst(new Step(move, change, dot(move, change)));
      if (history.size() > MEMORY) {
        history.removeLast();
      }
      point = next;
    }
    return problem.weights(point.at);
  }

  /** The search runs in units of each weight's deviation, where the prior is the same for all. */
  private double[] weights(double[] at) {
    double[] weights = new double[at.length];
    for (int i = 0; i < at.length; i++) {
      weights[i] = at[i] * deviations[i];
    }
    return weights;
  }

  private Point evaluate(double[] at) {
    double[] weights = weights(at);
    double[] gradient = new double[at.length];
    double loss = dot(at, at) / 2;
    for (Row row : rows) {
      double logOdds = row.logOdds(weights);
      loss +=
          row.weight
              * (Math.max(logOdds, 0)
                  + Math.log1p(Math.exp(-Math.abs(logOdds)))
                  - row.label * logOdds);
      double error = row.weight * (probability(logOdds) - row.label);
      for (int i = 0; i < row.columns.length; i++) {
        gradient[row.columns[i]] += error * row.values[i];
      }
    }
    return new Point(at, loss, plus(weights(gradient), 1, at));
  }

  private Point search(Point from, double[] direction) {
    double slope = dot(from.gradient, direction);
    double length = 1;
    for (int i = 0; i < MAX_HALVINGS; i++, length /= 2) {
      Point next = evaluate(plus(from.at, -length, direction));
      if (next.loss <= from.loss - SUFFICIENT_DECREASE * length * slope) {
        return next;
      }
    }
    return from;
  }

  /** The two-loop recursion: the gradient times an estimate of the inverse Hessian. */
  private static double[] direction(double[] gradient, Deque<Step> history) {
    Step[] steps = history.toArray(Step[]::new);
    double[] shares = new double[steps.length];
    double[] direction = gradient;
    for (int i = 0; i < steps.length; i++) {
      shares[i] = dot(steps[i].move, direction) / steps[i].curvature;
      direction = plus(direction, -shares[i], steps[i].change);
    }
    double scale =
        steps.length == 0
            ? 1 / (1 + Math.sqrt(dot(gradient, gradient)))
            : steps[0].curvature / dot(steps[0].change, steps[0].change);
    direction = plus(new double[direction.length], scale, direction);
    for (int i = steps.length - 1; i >= 0; i--) {
      double back = dot(steps[i].change, direction) / steps[i].curvature;
      direction = plus(direction, shares[i] - back, steps[i].move);
    }
    return direction;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  private static double[] plus(double[] a, double factor, double[] b) {
    double[] sum = new double[a.length];
    for (int i = 0; i < a.length; i++) {
      sum[i] = a[i] + factor * b[i];
    }
    return sum;
  }
}
