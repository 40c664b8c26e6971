package hyper.spark;

import hyper.core.findings.Finding;
import hyper.core.findings.Finding.Kind;
import hyper.core.findings.MinimumCounts;
import hyper.core.findings.Sums;
import hyper.readers.Tally;
import hyper.readers.mined.FindingLines;
import hyper.readers.mined.LineWriter;
import hyper.readers.mined.Manifest.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.spark.TaskContext;
import scala.Tuple2;

/** The second stage's task: adds up a share of the pairs, and writes those that are kept. */
final class Summing {
  private static final List<String> KINDS =
      List.of(Kind.values()).stream()
          .map(kind -> kind.name().toLowerCase(Locale.ROOT).replace('_', '-') + " rows")
          .toList();

  private final MinimumCounts minimums;
  private final LineWriter out;
  private final Tally tally = new Tally();
  private final List<Finding> pair = new ArrayList<>();

  private Summing(MinimumCounts minimums, LineWriter out) {
    this.minimums = minimums;
    this.out = out;
  }

  /** Findings come in the order of their keys. Those from a damaged file are left out. */
  static Receipt run(
      Iterator<Tuple2<Finding, Integer>> findings,
      Set<Integer> damaged,
      MinimumCounts minimums,
      Storage storage,
      Output output) {
    TaskContext task = TaskContext.get();
    String file = Content.FINDINGS.fileName(task.partitionId(), task.taskAttemptId());
    try (LineWriter out = output.create(file, storage)) {
      Summing summing = new Summing(minimums, out);
      Sums sums = new Sums(summing::add);
      findings.forEachRemaining(
          found -> {
            if (!damaged.contains(found._2())) {
              sums.add(found._1());
            }
          });
      sums.finish();
      summing.endPair();
      return new Receipt(
          task.partitionId(),
          file,
          summing.tally.counts(),
          summing.tally.skipped(),
          0,
          Map.of(),
          null);
    } catch (IOException | UncheckedIOException e) {
      throw new StorageFault(output.folder(), e);
    }
  }

  private void add(Finding sum) {
    if (!pair.isEmpty() && !pair.get(0).key().isSamePair(sum.key())) {
      endPair();
    }
    // The loader needs a term's first spelling only if it has others.
    if (sum.key().kind() != Kind.SPELLING || sum.value() > 1) {
      pair.add(sum);
    }
  }

  private void endPair() {
    if (pair.isEmpty()) {
      return;
    }
    if (minimums.keeps(pair)) {
      for (Finding sum : pair) {
        FindingLines.write(sum, out);
        tally.read(KINDS.get(sum.key().kind().ordinal()));
      }
    } else {
      tally.skip(
          "pairs below the minimum count", pair.get(0).first() + " and " + pair.get(0).second());
    }
    pair.clear();
  }
}
