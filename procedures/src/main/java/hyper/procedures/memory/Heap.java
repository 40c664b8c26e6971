package hyper.procedures.memory;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * How much room the heap has. Java counts garbage as used, and Neo4j switches {@code System.gc()}
 * off, so in doubt the room is measured by filling it with softly held blocks. The collector drops
 * those before it lets any thread run out.
 */
final class Heap {
  /** Below the size at which G1 gives an array regions of its own. */
  private static final int BLOCK = 1 << 16;

  /** Room in which a call that has outgrown the heap can notice it and stop. */
  private static final long CUSHION = Math.min(size() / 16, 64L << 20);

  private static volatile List<SoftReference<byte[]>> cushion = List.of();

  private Heap() {}

  static long size() {
    return Runtime.getRuntime().maxMemory();
  }

  /** Whether so many more bytes would fit. */
  static boolean hasRoomFor(long bytes, Runnable checkpoint) {
    return bytes <= size() - tenured() || (bytes < size() && isWhole(fill(bytes, checkpoint)));
  }

  /** Whether the heap is about to run out. Cheap, unless the collector has taken the cushion. */
  static boolean isFull() {
    return !isWhole(cushion) && !renewCushion();
  }

  /** The collector also takes what lies idle, so only a cushion that cannot be had is a sign. */
  private static synchronized boolean renewCushion() {
    if (!isWhole(cushion)) {
      List<SoftReference<byte[]>> twice = fill(2 * CUSHION, () -> {});
      cushion = List.copyOf(twice.subList(0, twice.size() / 2));
    }
    return isWhole(cushion);
  }

  /** One thread fills at a time, since two would each take the other's blocks for a full heap. */
  private static synchronized List<SoftReference<byte[]>> fill(long bytes, Runnable checkpoint) {
    List<SoftReference<byte[]>> blocks = new ArrayList<>();
    try {
      do {
        checkpoint.run();
        blocks.add(new SoftReference<>(new byte[BLOCK]));
      } while ((long) blocks.size() * BLOCK < bytes && isWhole(blocks));
    } catch (OutOfMemoryError e) {
      blocks.clear();
    }
    return blocks;
  }

  /** The collector drops all blocks at once, unless get() has made some count as in use. */
  private static boolean isWhole(List<SoftReference<byte[]>> blocks) {
    return !blocks.isEmpty() && !blocks.get(0).refersTo(null);
  }

  /** The bytes of the old generation, garbage included. Only that pool has a usage threshold. */
  private static long tenured() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
        .map(MemoryPoolMXBean::getUsage)
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }
}
