package hyper.readers;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Counts what was read, and what was skipped and why. Thread-safe. */
public final class Tally {
  private static final int NAMED_FILES = 100;

  private volatile boolean skippedFile;
  private final Map<String, LongAdder> read = new ConcurrentHashMap<>();
  private final Map<String, Skipped> skipped = new ConcurrentHashMap<>();

  /**
   * The items that were skipped for one reason.
   *
   * @param reason a plural noun phrase, to follow the count: "rows without a label"
   */
  public record Skipped(String reason, long count, String firstPlace) implements Serializable {}

  /** Counts one item under a plural noun: "rows", "articles". */
  public void read(String what) {
    read.computeIfAbsent(what, key -> new LongAdder()).increment();
  }

  /** Counts one skipped item. The place is anything whose text says where it stood. */
  public void skip(String reason, Object place) {
    skipped.compute(
        reason,
        (key, old) ->
            old == null
                ? new Skipped(reason, 1, place.toString())
                : new Skipped(reason, old.count + 1, old.firstPlace));
  }

  /**
   * Counts a whole file as skipped. Its user must deal with each, so the place lists their names.
   */
  public void skipFile(String reason, String name) {
    skipped.merge(
        reason,
        new Skipped(reason, 1, name),
        (old, next) ->
            new Skipped(
                reason,
                old.count + 1,
                old.count < NAMED_FILES ? old.firstPlace + "; " + name : old.firstPlace));
    skippedFile = true;
  }

  /** Whether a whole file was skipped, which explains a source without content. */
  public boolean hasSkippedFile() {
    return skippedFile;
  }

  /** Adds what another tally counted, later in the input. */
  public void add(Map<String, Long> counts, List<Skipped> skips) {
    counts.forEach((what, count) -> read.computeIfAbsent(what, key -> new LongAdder()).add(count));
    for (Skipped more : skips) {
      skipped.merge(
          more.reason,
          more,
          (old, same) -> new Skipped(old.reason, old.count + more.count, old.firstPlace));
    }
  }

  /** How many items of each kind were read. */
  public Map<String, Long> counts() {
    Map<String, Long> counts = new TreeMap<>();
    read.forEach((what, count) -> counts.put(what, count.sum()));
    return counts;
  }

  public List<Skipped> skipped() {
    return skipped.values().stream().sorted(Comparator.comparing(Skipped::reason)).toList();
  }
}
