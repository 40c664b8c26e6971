package hyper.benchmarks.plot;

import hyper.benchmarks.plot.Plot.Line;
import hyper.benchmarks.plot.Plot.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Plots in a grid under one legend, as a small SVG file. */
public final class Figure {
  /** Okabe and Ito's colours, which the colour-blind can tell apart. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

  private static final int PANEL_WIDTH = 300;
  private static final int PANEL_HEIGHT = 235;
  private static final int LEGEND_HEIGHT = 28;
  private static final int LEFT = 52;
  private static final int TOP = 28;
  private static final int WIDTH = 232;
  private static final int HEIGHT = 160;
  private static final int LETTER_WIDTH = 7;

  private final List<Line> lines;
  private final StringBuilder svg = new StringBuilder();

  private Figure(List<Plot> plots) {
    lines = plots.stream().flatMap(plot -> plot.lines().stream()).toList();
  }

  public static void write(Path file, int columns, List<Plot> plots) {
    try {
      Files.writeString(file, new Figure(plots).draw(columns, plots));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String draw(int columns, List<Plot> plots) {
    int rows = (plots.size() + columns - 1) / columns;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
            + " font-size='12'>",
        columns * PANEL_WIDTH, rows * PANEL_HEIGHT + LEGEND_HEIGHT);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    legend();
    for (int i = 0; i < plots.size(); i++) {
      add(
          "<g transform='translate(%d %d)'>",
          i % columns * PANEL_WIDTH + LEFT, i / columns * PANEL_HEIGHT + LEGEND_HEIGHT + TOP);
      panel(plots.get(i));
      add("</g>");
    }
    add("</svg>");
    return svg.toString();
  }

  private void legend() {
    int x = LEFT;
    for (String name : lines.stream().map(Line::name).distinct().toList()) {
      Line line = lines.stream().filter(l -> l.name().equals(name)).findFirst().orElseThrow();
      add("<path d='M%d 16h20' %s/>", x, stroke(line));
      text(x + 25, 20, "start", name);
      x += 45 + LETTER_WIDTH * name.length();
    }
  }

  private void panel(Plot plot) {
    List<Point> points = plot.lines().stream().flatMap(line -> line.points().stream()).toList();
    Axis xs = Axis.around(points.stream().mapToDouble(Point::x));
    Axis ys = Axis.around(points.stream().mapToDouble(Point::y));
    for (BigDecimal tick : xs.ticks()) {
      text(WIDTH * xs.share(tick.doubleValue()), HEIGHT + 16, "middle", tick.toPlainString());
    }
    for (BigDecimal tick : ys.ticks()) {
      double y = HEIGHT * (1 - ys.share(tick.doubleValue()));
      add("<path d='M0 %.1fh%d' stroke='#ddd'/>", y, WIDTH);
      text(-6, y + 4, "end", tick.toPlainString());
    }
    for (Line line : plot.lines()) {
      String path =
          line.points().stream()
              .map(
                  p -> format("%.1f,%.1f", WIDTH * xs.share(p.x()), HEIGHT * (1 - ys.share(p.y()))))
              .collect(Collectors.joining(" "));
      add("<polyline points='%s' fill='none' %s/>", path, stroke(line));
    }
    text(WIDTH / 2.0, HEIGHT + 32, "middle", plot.xLabel());
    add("<g font-weight='bold'>");
    text(WIDTH / 2.0, -10, "middle", plot.title());
    add("</g><g transform='rotate(-90)'>");
    text(-HEIGHT / 2.0, 14 - LEFT, "middle", plot.yLabel());
    add("</g>");
  }

  private String stroke(Line line) {
    if (line.reference()) {
      return "stroke='#777' stroke-dasharray='4 3'";
    }
    List<String> names =
        lines.stream().filter(other -> !other.reference()).map(Line::name).distinct().toList();
    String colour = COLOURS.get(names.indexOf(line.name()) % COLOURS.size());
    return "stroke='" + colour + "' stroke-width='2' stroke-linejoin='round'";
  }

  private void text(double x, double y, String anchor, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
    add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, escaped);
  }

  private void add(String template, Object... values) {
    svg.append(format(template, values)).append('\n');
  }

  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
