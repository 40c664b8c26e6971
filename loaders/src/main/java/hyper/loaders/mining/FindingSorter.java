package hyper.loaders.mining;

import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import hyper.core.findings.Totals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/**
 * Adds up findings in bounded memory. When they outgrow their budget they go to disk as a sorted
 * run, and at the end the runs are merged. Threads may add at the same time, and go on adding while
 * one of them writes a run.
 *
 * <p>A general external sort, such as Lucene's, would write every repeat of a finding to disk. Here
 * repeats merge in memory, and most sources never reach the disk.
 */
final class FindingSorter {
  /** A map entry, a finding, its key and the headers of their strings. */
  private static final int FINDING_BYTES = 260;

  private static final int EXAMPLE_BYTES = 100;

  private final Path folder;
  private final long budget;
  private final List<Path> runs = new ArrayList<>();
  private final Lock disk = new ReentrantLock();
  private Map<Finding.Key, Finding> findings = new HashMap<>();
  private long bytes;
  private long spilled;

  FindingSorter(Path folder, long budgetBytes) {
    this.folder = folder;
    // The other half is for the run that is being written.
    this.budget = budgetBytes / 2;
  }

  void add(Collection<Finding> more) {
    if (put(more)) {
      disk.lock();
      try {
        spill();
      } finally {
        disk.unlock();
      }
    }
  }

  /** Says whether the findings have outgrown their budget. */
  private synchronized boolean put(Collection<Finding> more) {
    for (Finding finding : more) {
      Finding before = findings.putIfAbsent(finding.key(), finding);
      if (before == null) {
        bytes += bytes(finding);
      } else {
        Finding after = before.merge(finding);
        findings.put(after.key(), after);
        bytes += bytes(after) - bytes(before);
      }
    }
    return bytes > budget;
  }

  /** How many steps {@link #drain} will take. */
  synchronized long size() {
    return spilled + findings.size();
  }

  /** Hands over the totals in the order of their keys, and forgets them. */
  synchronized void drain(Runnable step, Consumer<Finding> receiver) {
    List<SortedRun> open = new ArrayList<>();
    try {
      try {
        for (Path file : runs) {
          open.add(new SortedRun(file));
        }
        List<Iterator<Finding>> all = new ArrayList<>(open);
        all.add(sorted(take()).iterator());
        merge(all, step, new Totals(receiver));
      } finally {
        for (SortedRun run : open) {
          run.close();
        }
        for (Path file : runs) {
          Files.delete(file);
        }
        runs.clear();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record Head(Finding finding, Iterator<Finding> rest) {}

  private static void merge(List<Iterator<Finding>> sorted, Runnable step, Totals totals) {
    PriorityQueue<Head> heads =
        new PriorityQueue<>(Comparator.comparing(head -> head.finding().key()));
    Consumer<Iterator<Finding>> advance =
        run -> {
          if (run.hasNext()) {
            heads.add(new Head(run.next(), run));
          }
        };
    sorted.forEach(advance);
    while (!heads.isEmpty()) {
      Head head = heads.remove();
      totals.add(head.finding());
      advance.accept(head.rest());
      step.run();
    }
    totals.finish();
  }

  private void spill() {
    try {
      Path file;
      Collection<Finding> full;
      synchronized (this) {
        if (bytes <= budget) {
          // Another thread wrote them while this one waited.
          return;
        }
        file = Files.createTempFile(folder, "findings", ".run");
        runs.add(file);
        spilled += findings.size();
        full = take();
      }
      SortedRun.write(sorted(full), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Collection<Finding> take() {
    Collection<Finding> all = findings.values();
    findings = new HashMap<>();
    bytes = 0;
    return all;
  }

  /**
   * Comparing two keys chases eight pointers. So numbers are sorted first, each the start of a key
   * above its place, and keys are compared only where those starts are equal.
   */
  private static List<Finding> sorted(Collection<Finding> findings) {
    Finding[] all = findings.toArray(Finding[]::new);
    long places = 2L * Integer.highestOneBit(all.length | 1) - 1;
    long[] order = new long[all.length];
    Arrays.parallelSetAll(order, i -> (all[i].key().start() & ~places) | i);
    Arrays.parallelSort(order);
    Finding[] sorted = new Finding[all.length];
    Arrays.setAll(sorted, i -> all[(int) (order[i] & places)]);
    for (int from = 0, to = 0; from < sorted.length; from = to) {
      while (to < sorted.length && (order[to] | places) == (order[from] | places)) {
        to++;
      }
      Arrays.parallelSort(sorted, from, to, Comparator.comparing(Finding::key));
    }
    return Arrays.asList(sorted);
  }

  private static long bytes(Finding finding) {
    long bytes = FINDING_BYTES + 4L * (finding.first().length() + finding.second().length());
    for (Example example : finding.examples()) {
      bytes += EXAMPLE_BYTES + 2L * example.sentence().length();
    }
    return bytes;
  }
}
