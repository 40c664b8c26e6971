package hyper.loaders.console;

import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error that is gone when its task ends. Only a terminal shows it. */
public final class Progress implements AutoCloseable {
  static final String CLEAR_LINE = "\r\033[K";

  private static final int MAX_WIDTH = 110;
  private static final int REFRESH_MILLIS = 250;
  private static final int MEGABYTE = 1 << 20;

  private final Console console;
  private final @Nullable ProgressBar bar;
  private boolean closed;

  private Progress(Console console, String task, long total, String unit, long unitSize) {
    this.console = console;
    int width = Math.min(MAX_WIDTH, console.terminalWidth()) - 1;
    if (width < 0) {
      this.bar = null;
      return;
    }
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(Console.printable(task))
            .setInitialMax(total)
            .setUnit(unit, unitSize)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(REFRESH_MILLIS)
            .continuousUpdate()
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, width));
    if (total < 0) {
      builder.setRenderer(
          (state, length) ->
              "%s... %s%d s"
                  .formatted(
                      state.getTaskName(),
                      unit.isEmpty() ? "" : state.getCurrent() / unitSize + " " + unit + ", ",
                      state.getTotalElapsed().toSeconds()));
    }
    this.bar = builder.build();
  }

  /** A task of so many steps. */
  public static Progress steps(Console console, String task, long total) {
    return new Progress(console, task, total, "", 1);
  }

  /** A task that reads so many bytes. */
  public static Progress bytes(Console console, String task, long total) {
    return total < 10L * MEGABYTE
        ? new Progress(console, task, total, "kB", 1 << 10)
        : new Progress(console, task, total, "MB", MEGABYTE);
  }

  /** Runs a task of unknown length and shows the time spent. */
  public static <T> T during(Console console, String task, Supplier<T> body) {
    Progress progress = steps(console, task, -1);
    try (progress) {
      return body.get();
    }
  }

  public void advance(long steps) {
    if (bar != null) {
      bar.stepBy(steps);
    }
  }

  public void moveTo(long step) {
    if (bar != null) {
      bar.stepTo(step);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      synchronized (this) {
        draw("");
        closed = true;
      }
    }
  }

  private synchronized void draw(String line) {
    if (!closed) {
      console.err().print(CLEAR_LINE + line);
      console.err().flush();
    }
  }
}
