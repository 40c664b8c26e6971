package hyper.procedures.store;

import java.util.concurrent.TimeUnit;

/** Times the steps of a job. */
public final class Stopwatch {
  private long start = System.nanoTime();

  /** The milliseconds since the last lap. */
  public long lap() {
    long before = start;
    start = System.nanoTime();
    return TimeUnit.NANOSECONDS.toMillis(start - before);
  }
}
