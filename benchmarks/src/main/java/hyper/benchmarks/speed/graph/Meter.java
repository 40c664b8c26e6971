package hyper.benchmarks.speed.graph;

import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import hyper.benchmarks.speed.Cost;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Measures work that the database in this JVM does. */
final class Meter {
  private static final int POLL_MILLIS = 20;
  private static final int RUNS = 3;

  private Meter() {}

  /** The time, and how far the heap that collections left rose above what was live before. */
  static Cost of(Runnable work) {
    long before = live();
    long start = System.nanoTime();
    long peak = largest(Meter::afterLastCollection, POLL_MILLIS, work);
    return new Cost((System.nanoTime() - start) / 1e9, Math.max(0, peak - before));
  }

  /** The median of three runs after one to warm up, for work that is short and repeatable. */
  static Cost warm(Runnable work) {
    work.run();
    return Stream.generate(() -> of(work))
        .limit(RUNS)
        .sorted((a, b) -> Double.compare(a.seconds(), b.seconds()))
        .toList()
        .get(RUNS / 2);
  }

  /** The most that the work holds at once, seen by a full collection after each pause. */
  static long mostLive(Runnable work, long pauseMillis) {
    long before = live();
    return Math.max(0, largest(Meter::live, pauseMillis, work) - before);
  }

  private static long largest(LongSupplier sample, long pauseMillis, Runnable work) {
    AtomicLong largest = new AtomicLong();
    ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    Future<?> polling =
        poller.scheduleWithFixedDelay(
            () -> largest.accumulateAndGet(sample.getAsLong(), Math::max),
            pauseMillis,
            pauseMillis,
            TimeUnit.MILLISECONDS);
    try {
      work.run();
      return largest.get();
    } finally {
      polling.cancel(false);
      poller.shutdown();
    }
  }

  private static long live() {
    ManagementFactory.getMemoryMXBean().gc();
    return afterLastCollection();
  }

  private static long afterLastCollection() {
    GcInfo last = null;
    for (var collector : ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class)) {
      GcInfo info = collector.getLastGcInfo();
      if (info != null && (last == null || info.getEndTime() >= last.getEndTime())) {
        last = info;
      }
    }
    if (last == null) {
      return 0;
    }
    var pools = last.getMemoryUsageAfterGc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(pool -> pools.get(pool.getName()))
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }
}
