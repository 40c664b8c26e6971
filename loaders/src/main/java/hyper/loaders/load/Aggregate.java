package hyper.loaders.load;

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
import java.util.function.Consumer;

/**
 * Adds up findings in bounded memory. When they outgrow their budget they go to disk as a sorted
 * run, and at the end the runs are merged. Threads may add at the same time.
 */
final class Aggregate {
  /** A map entry, a finding, its key and the headers of their strings. */
  private static final int FINDING_BYTES = 260;

  private static final int EXAMPLE_BYTES = 100;

  private final Path folder;
  private final long budget;
  private final Map<Finding.Key, Finding> findings = new HashMap<>();
  private final List<Path> runs = new ArrayList<>();
  private long bytes;
  private long spilled;

  Aggregate(Path folder, long budgetBytes) {
    this.folder = folder;
    this.budget = budgetBytes;
  }

  synchronized void add(Collection<Finding> more) {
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
    if (bytes > budget) {
      spill();
    }
  }

  /** How many steps {@link #drain} will take. */
  synchronized long size() {
    return spilled + findings.size();
  }

  /** Hands over the totals in the order of their keys, and forgets them. */
  synchronized void drain(Runnable step, Consumer<Finding> receiver) {
    List<Run> open = new ArrayList<>();
    try {
      try {
        for (Path file : runs) {
          open.add(new Run(file));
        }
        List<Iterator<Finding>> sorted = new ArrayList<>(open);
        sorted.add(takeSorted().iterator());
        merge(sorted, step, new Totals(receiver));
      } finally {
        for (Run run : open) {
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
      Path file = Files.createTempFile(folder, "findings", ".run");
      runs.add(file);
      spilled += findings.size();
      Run.write(takeSorted(), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Finding> takeSorted() {
    Finding[] all = findings.values().toArray(Finding[]::new);
    findings.clear();
    bytes = 0;
    Arrays.parallelSort(all, Comparator.comparing(Finding::key));
    return Arrays.asList(all);
  }

  private static long bytes(Finding finding) {
    long bytes = FINDING_BYTES + 4L * (finding.first().length() + finding.second().length());
    for (Example example : finding.examples()) {
      bytes += EXAMPLE_BYTES + 2L * example.sentence().length();
    }
    return bytes;
  }
}
