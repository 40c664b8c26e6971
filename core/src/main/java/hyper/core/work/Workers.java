package hyper.core.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs loops on several threads, the caller's among them. No thread outlives its loop, so there is
 * nothing to close.
 *
 * @param checkpoint throws when the job must stop; run often, and on the calling thread only
 */
public record Workers(int concurrency, Runnable checkpoint) {
  private static final int CHUNKS_PER_THREAD = 64;
  private static final int MAX_CHUNK = 256;
  private static final int STREAMED_CHUNK = 4096;

  /** Workers that nothing stops. */
  public static Workers of(int concurrency) {
    return new Workers(concurrency, () -> {});
  }

  /** Throws if the job must stop. For long loops outside {@link #forEach}. */
  public void check() {
    checkpoint.run();
  }

  /** Runs the body for each index below {@code count}, in no set order. */
  public void forEach(int count, IntConsumer body) {
    int chunk = Math.max(1, Math.min(MAX_CHUNK, count / (concurrency * CHUNKS_PER_THREAD)));
    Loop loop = new Loop(count, chunk, body);
    List<Thread> threads = new ArrayList<>();
    for (int i = 1; i < Math.min(concurrency, count); i++) {
      Thread thread = new Thread(() -> loop.run(() -> {}), "hyper-worker-" + i);
      thread.start();
      threads.add(thread);
    }
    loop.run(checkpoint);
    threads.forEach(Workers::join);
    Throwable failure = loop.failure.get();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** The function's value for each index below {@code count}, in order. */
  public <T> List<T> map(int count, IntFunction<T> function) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    forEach(count, index -> results.set(index, function.apply(index)));
    return results;
  }

  /** The items of each index in order. They are worked out a chunk at a time, as they are read. */
  public <T> Stream<T> stream(int count, IntFunction<List<T>> items) {
    return Stream.iterate(0, start -> start < count, start -> start + STREAMED_CHUNK)
        .flatMap(
            start ->
                map(Math.min(STREAMED_CHUNK, count - start), i -> items.apply(start + i)).stream())
        .flatMap(List::stream);
  }

  private static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Loop {
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final int count;
    private final int chunk;
    private final IntConsumer body;

    Loop(int count, int chunk, IntConsumer body) {
      this.count = count;
      this.chunk = chunk;
      this.body = body;
    }

    void run(Runnable checkpoint) {
      try {
        int start;
        while (failure.get() == null && (start = next.getAndAdd(chunk)) < count) {
          for (int i = start; i < Math.min(count, start + chunk) && failure.get() == null; i++) {
            checkpoint.run();
            body.accept(i);
          }
        }
      } catch (RuntimeException | Error e) {
        failure.compareAndSet(null, e);
      }
    }
  }
}
