package hyper.loaders.console;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** Prints aligned columns for people to read. A Han character or a kana takes two places. */
final class TablePrinter implements Rows {
  /** Rows are aligned a page at a time, so that a result of any size can be printed. */
  private static final int PAGE = 10_000;

  private static final int DIGITS = 4;

  private final PrintWriter out;
  private final List<List<String>> page = new ArrayList<>();
  private List<String> columns = List.of();
  private int[] widths = {};
  private boolean[] numeric = {};
  private boolean headed;

  TablePrinter(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void columns(List<String> names) {
    columns = names.stream().map(Console::printable).toList();
    widths = columns.stream().mapToInt(TablePrinter::width).toArray();
    numeric = new boolean[widths.length];
  }

  @Override
  public void row(List<@Nullable Object> values) {
    List<String> cells = values.stream().map(TablePrinter::cell).toList();
    for (int i = 0; i < widths.length; i++) {
      widths[i] = Math.max(widths[i], width(cells.get(i)));
      numeric[i] |= values.get(i) instanceof Number;
    }
    page.add(cells);
    if (page.size() == PAGE) {
      end();
    }
  }

  @Override
  public void end() {
    if (!headed && !columns.isEmpty()) {
      line(columns);
      line(Arrays.stream(widths).mapToObj("-"::repeat).toList());
      headed = true;
    }
    page.forEach(this::line);
    page.clear();
  }

  private void line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String cell = cells.get(i);
      String padding = " ".repeat(widths[i] - width(cell));
      line.append(numeric[i] ? padding + cell : cell + padding).append("  ");
    }
    out.println(line.toString().stripTrailing());
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      BigDecimal exact = BigDecimal.valueOf(number);
      BigDecimal rounded =
          Math.abs(number) < 1
              ? exact.round(new MathContext(DIGITS))
              : exact.setScale(Math.min(DIGITS, exact.scale()), RoundingMode.HALF_UP);
      return rounded.toString();
    }
    return Console.printable(JsonPrinter.cell(value));
  }

  private static int width(String text) {
    return text.codePoints().map(point -> Math.max(0, WCWidth.wcwidth(point))).sum();
  }
}
