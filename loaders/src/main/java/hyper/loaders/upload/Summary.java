package hyper.loaders.upload;

import hyper.loaders.console.Table;
import hyper.readers.Tally;
import java.util.Map;

/** What a command read, skipped and wrote, one count a row. */
public final class Summary {
  private final Table table = new Table("step", "action", "what", "count", "note");

  public Table table() {
    return table;
  }

  public void add(String step, String action, String what, long count) {
    table.add(step, action, what, count, null);
  }

  public void read(String step, Tally tally) {
    tally.counts().forEach((what, count) -> add(step, "read", what, count));
    for (Tally.Skipped skipped : tally.skipped()) {
      table.add(
          step,
          "skipped",
          skipped.reason(),
          skipped.count(),
          "e.g. " + skipped.firstPlace().replace(step + ", ", ""));
    }
  }

  public void wrote(String step, Map<String, Long> counts) {
    counts.forEach((what, count) -> add(step, "wrote", what, count));
  }

  /** A row that counts nothing. */
  public void note(String step, String action, String what, String note) {
    table.add(step, action, what, null, note);
  }

  public void unchanged(String step, String what, String why) {
    note(step, "unchanged", what, why);
  }

  /** Notes the whole seconds since a reading of {@link System#nanoTime}. */
  public void took(String step, long start) {
    add(step, "took", "seconds", Math.round((System.nanoTime() - start) / 1e9));
  }
}
