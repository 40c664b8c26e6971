package hyper.loaders.report;

import java.util.List;
import java.util.stream.IntStream;

/** A histogram as inline SVG, with each bar's count written above it. */
record BarChart(String title, String axis, List<Bar> bars) {
  private static final int WIDTH = 360;
  private static final int BASELINE = 140;
  private static final int TALLEST = 120;

  record Bar(String label, long count) {}

  /** Counts values, which are indexes of the labels. Those beyond the last count as the last. */
  static BarChart of(String title, String axis, List<String> labels, IntStream values) {
    long[] counts = new long[labels.size()];
    values.forEach(value -> counts[Math.max(0, Math.min(value, counts.length - 1))]++);
    return new BarChart(
        title,
        axis,
        IntStream.range(0, counts.length)
            .mapToObj(i -> new Bar(labels.get(i), counts[i]))
            .toList());
  }

  void write(Html html) {
    long most = Math.max(1, bars.stream().mapToLong(Bar::count).max().orElse(0));
    double step = (double) WIDTH / bars.size();
    html.add("<figure><figcaption>%s</figcaption>", title);
    html.add("<svg viewBox=\"0 0 %d 178\" role=img aria-label=\"%s\">", WIDTH, title);
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      double height = bar.count == 0 ? 0 : Math.max(1, (double) TALLEST * bar.count / most);
      double middle = step * (i + 0.5);
      html.add(
          "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>",
          step * (i + 0.1), BASELINE - height, step * 0.8, height);
      html.add("<text x=\"%.1f\" y=\"%.1f\">%,d</text>", middle, BASELINE - height - 4, bar.count);
      html.add("<text x=\"%.1f\" y=\"%d\" class=axis>%s</text>", middle, BASELINE + 14, bar.label);
    }
    html.add("<text x=\"%d\" y=\"%d\" class=axis>%s</text>", WIDTH / 2, BASELINE + 33, axis);
    html.add("</svg></figure>");
  }
}
