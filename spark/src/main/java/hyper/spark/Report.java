package hyper.spark;

import hyper.readers.mined.Manifest;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;

/** The job's summary, as TSV with the command's columns. */
final class Report extends SparkListener {
  private final PrintWriter out;
  private final List<String> rows = new ArrayList<>(List.of("action\twhat\tcount\tnote"));
  private final AtomicLong shuffled = new AtomicLong();
  private long start;

  Report(PrintWriter out) {
    this.out = out;
  }

  void listenTo(JavaSparkContext spark) {
    spark.sc().addSparkListener(this);
    start = System.nanoTime();
  }

  @Override
  public void onStageCompleted(SparkListenerStageCompleted stage) {
    shuffled.addAndGet(stage.stageInfo().taskMetrics().shuffleWriteMetrics().bytesWritten());
  }

  void add(MiningJob.Done done) {
    Manifest manifest = done.manifest();
    manifest.tally().counts().forEach((what, count) -> row("read", what, count, ""));
    manifest
        .tally()
        .skipped()
        .forEach(s -> row("skipped", s.reason(), s.count(), "e.g. " + s.firstPlace()));
    manifest.damaged().forEach(problem -> row("damaged", "file", 1, problem));
    done.written().forEach((what, count) -> row("wrote", what, count, ""));
    row("wrote", "bytes", manifest.files().values().stream().mapToLong(n -> n).sum(), "");
    row("took", "milliseconds", (System.nanoTime() - start) / 1_000_000, "");
  }

  /** Listeners are told late, so this waits until Spark has stopped. */
  void print() {
    row("shuffled", "bytes", shuffled.get(), "");
    rows.forEach(out::println);
  }

  private void row(String action, String what, long count, String note) {
    rows.add(
        String.join("\t", action, what, Long.toString(count), note.replaceAll("\\p{Cntrl}", " ")));
  }
}
