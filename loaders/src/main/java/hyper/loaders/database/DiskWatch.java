package hyper.loaders.database;

import hyper.core.HyperException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notices that the disk of an embedded database takes no more data. Neo4j then tries for ever to
 * write its cache as it closes, so the command must leave without it. That is as safe as a kill:
 * the next start recovers what was committed.
 */
final class DiskWatch {
  private static final int PROBE_BYTES = 1 << 16;
  private static final long PAUSE_MILLIS = 500;

  private final Home home;
  private volatile @Nullable IOException fault;

  DiskWatch(Home home) {
    this.home = home;
  }

  /** Runs a start or a shutdown of Neo4j, and gives up on it if the disk is or becomes full. */
  <T> T await(Supplier<T> work) {
    requireSpace();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            work,
            task -> {
              Thread thread = new Thread(task, "hyper-neo4j");
              thread.setDaemon(true);
              thread.start();
            });
    try {
      while (result
          .thenApply(done -> false)
          .completeOnTimeout(true, PAUSE_MILLIS, TimeUnit.MILLISECONDS)
          .join()) {
        requireSpace();
      }
      return result.join();
    } catch (CompletionException e) {
      RuntimeException failure = e.getCause() instanceof RuntimeException cause ? cause : e;
      explain(failure);
      throw failure;
    }
  }

  /** Throws the disk's own fault if that lies behind a failure of Neo4j. */
  void explain(RuntimeException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException refusal && isFromStore(refusal)) {
        fault = refusal;
      }
    }
    requireSpace();
  }

  /** Other faults of this type come from the files that LOAD CSV reads or the command writes. */
  private static boolean isFromStore(IOException refusal) {
    return Arrays.stream(refusal.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().startsWith("org.neo4j.io.fs.")
                    && frame.getMethodName().startsWith("write"));
  }

  /** A trial write also meets a quota, which the free space does not show. */
  private void requireSpace() {
    Path probe = home.folder().resolve("data").resolve("space-probe");
    if (fault == null) {
      try (OutputStream out =
          Files.newOutputStream(
              probe, StandardOpenOption.CREATE, StandardOpenOption.DELETE_ON_CLOSE)) {
        out.write(new byte[PROBE_BYTES]);
      } catch (IOException e) {
        fault = e;
      }
    }
    IOException known = fault;
    if (known != null) {
      throw full(known);
    }
  }

  private HyperException full(IOException cause) {
    return new HyperException(
        "The disk of the database in %s is full or cannot be written (%s): free some space and run the command again. What was committed is kept."
            .formatted(home.folder(), cause.getMessage()),
        cause);
  }
}
