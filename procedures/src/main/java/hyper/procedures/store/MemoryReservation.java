package hyper.procedures.store;

import hyper.core.HyperException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.neo4j.memory.MemoryLimitExceededException;
import org.neo4j.procedure.memory.ProcedureMemory;
import org.neo4j.procedure.memory.ProcedureMemoryTracker;

/**
 * One call's share of the heap. A job reserves what it expects to need before each large step, in
 * Neo4j's own accounts, and is refused if that does not fit.
 */
public final class MemoryReservation implements AutoCloseable {
  /** What a job on text takes at any size: a language's dictionary, and one batch of writes. */
  public static final long DICTIONARY_AND_BATCH = 100L << 20;

  /** The share of the heap that Neo4j allows all transactions by default. */
  private static final double USABLE = 0.7;

  private static final String RAISE =
      "raise server.memory.heap.max_size, or HYPER_HEAP for the command's own database";

  /** Only the message says which limit was reached. */
  private static final String ONE_TRANSACTION = "db.memory.transaction.max";

  /** What the running calls of all databases have reserved, since they share the heap. */
  private static final AtomicLong RESERVED = new AtomicLong();

  private final ProcedureMemory memory;
  private @Nullable ProcedureMemoryTracker tracker;
  private long reserved;

  /** What Neo4j has granted: the most that the call has reserved. */
  private long tracked;

  public MemoryReservation(ProcedureMemory memory) {
    this.memory = memory;
  }

  /** Reserves all that the call will hold in its next step, in place of what it had reserved. */
  public void reserve(long bytes) {
    long others = RESERVED.getAndAdd(bytes - reserved) - reserved;
    reserved = bytes;
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes + others > USABLE * heap) {
      throw refusal("more than jobs may take of " + mebibytes(heap), others, RAISE);
    }
    if (tracker == null) {
      tracker = memory.newTracker();
    }
    try {
      // Neo4j keeps most of what a transaction releases, so asking anew would count nearly twice.
      if (bytes > tracked) {
        tracker.allocateHeap(bytes - tracked);
        tracked = bytes;
      }
    } catch (MemoryLimitExceededException e) {
      // A job stands for many transactions, so the limit on one applies to each batch instead.
      if (!String.valueOf(e.getMessage()).contains(ONE_TRANSACTION)) {
        throw refusal(
            "more than is left for transactions",
            others,
            RAISE + ", and dbms.memory.transaction.total.max if it is set");
      }
    }
  }

  /** The fault of a call that ran out of heap all the same. */
  public HyperException outgrown() {
    return new HyperException(
        "Stopped because the heap of %s was full: call again when the server is less busy, or %s."
            .formatted(mebibytes(Runtime.getRuntime().maxMemory()), RAISE));
  }

  @Override
  public void close() {
    RESERVED.addAndGet(-reserved);
    reserved = 0;
    tracked = 0;
    if (tracker != null) {
      tracker.close();
      tracker = null;
    }
  }

  private HyperException refusal(String excess, long others, String remedy) {
    String wait =
        others == 0
            ? ""
            : "wait for Hyper's other jobs, which hold %s, or ".formatted(mebibytes(others));
    return new HyperException(
        "This job needs about %s of heap, %s: %s%s."
            .formatted(mebibytes(reserved), excess, wait, remedy));
  }

  public static String mebibytes(long bytes) {
    return String.format(Locale.ROOT, "%,d MiB", bytes >> 20);
  }
}
