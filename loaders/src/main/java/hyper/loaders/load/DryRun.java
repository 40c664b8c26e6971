package hyper.loaders.load;

import hyper.readers.Tally;
import java.util.concurrent.atomic.AtomicLong;

/** All that a load of text does before it writes, for benchmarks. It needs no database. */
public record DryRun(Job job) {
  /** Reads, mines and adds up, and returns how many rows a load would write. */
  public long rows(Source source) {
    Gathering.Gathered gathered =
        new Gathering(job, source, new Tally()).mine(job.language(), document -> {});
    AtomicLong rows = new AtomicLong();
    gathered
        .aggregate()
        .drain(() -> {}, total -> rows.addAndGet(gathered.minimums().keeps(total) ? 1 : 0));
    return rows.get();
  }
}
