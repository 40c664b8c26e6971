package hyper.procedures.memory;

import hyper.core.HyperException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.neo4j.memory.MemoryLimitExceededException;
import org.neo4j.procedure.TerminationGuard;
import org.neo4j.procedure.memory.ProcedureMemory;
import org.neo4j.procedure.memory.ProcedureMemoryTracker;

/**
 * One call's share of the heap. A job reserves what it expects to need before it starts, and any
 * call is stopped if the heap fills up all the same.
 */
public final class Allowance implements AutoCloseable {
  /** What a job on text takes at any size: a language's dictionary, and one batch of writes. */
  public static final long DICTIONARY_AND_BATCH = 100L << 20;

  private static final String RAISE =
      "raise server.memory.heap.max_size, or HYPER_HEAP for the command's own database";

  /** Only the message says which limit was reached. */
  private static final String ONE_TRANSACTION = "db.memory.transaction.max";

  /** What the running calls of all databases have reserved, since they share the heap. */
  private static final AtomicLong RESERVED = new AtomicLong();

  private final ProcedureMemory memory;
  private final TerminationGuard guard;
  private @Nullable ProcedureMemoryTracker tracker;
  private long reserved;

  public Allowance(ProcedureMemory memory, TerminationGuard guard) {
    this.memory = memory;
    this.guard = guard;
  }

  /** Throws if the call has been terminated, or the heap is about to run out. */
  public void check() {
    guard.check();
    if (Heap.isFull()) {
      throw outgrown();
    }
  }

  /** The fault of a call that needed more than the heap had. */
  public HyperException outgrown() {
    return new HyperException(
        "Stopped because the heap of %s was full: this call needs more than %s. Call again when the server is less busy, or %s."
            .formatted(
                mebibytes(Heap.size()), reserved > 0 ? mebibytes(reserved) : "was free", RAISE));
  }

  /** Reserves what the call's next step will allocate, in place of what it had reserved. */
  public void reserve(long bytes) {
    close();
    reserved = bytes;
    // The others may not have allocated their share yet.
    long others = RESERVED.getAndAdd(bytes);
    charge(others);
    if (!Heap.hasRoomFor(bytes + others, guard::check)) {
      throw refusal("more than is free of " + mebibytes(Heap.size()), others, RAISE);
    }
  }

  @Override
  public void close() {
    RESERVED.addAndGet(-reserved);
    reserved = 0;
    if (tracker != null) {
      tracker.close();
      tracker = null;
    }
  }

  /**
   * Counts the reservation against Neo4j's pools for all transactions. A job stands for many
   * transactions, so the limit on a single one applies to each of its batches instead.
   */
  private void charge(long others) {
    tracker = memory.newTracker();
    try {
      tracker.allocateHeap(reserved);
    } catch (MemoryLimitExceededException e) {
      if (!String.valueOf(e.getMessage()).contains(ONE_TRANSACTION)) {
        throw refusal(
            "more than is left for transactions",
            others,
            RAISE + ", and dbms.memory.transaction.total.max if it is set");
      }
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
