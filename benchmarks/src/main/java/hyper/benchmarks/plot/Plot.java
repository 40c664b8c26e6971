package hyper.benchmarks.plot;

import java.util.List;

/** One panel of a {@link Figure}. Its axes fit its lines, each of which has a point or more. */
public record Plot(String title, String xLabel, String yLabel, List<Line> lines) {
  public record Point(double x, double y) {}

  /**
   * A curve. Lines of one name look alike in every panel.
   *
   * @param reference whether it is drawn dashed and grey, as a baseline or a diagonal is
   */
  public record Line(String name, List<Point> points, boolean reference) {
    public static Line of(String name, List<Point> points) {
      return new Line(name, points, false);
    }

    public static Line reference(String name, Point from, Point to) {
      return new Line(name, List.of(from, to), true);
    }
  }
}
