package hyper.readers;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.SequenceInputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.jspecify.annotations.Nullable;

/** Decompresses the blocks of a bzip2 file on several threads, and gives their bytes in order. */
final class ParallelBzip2 extends ChainedStream {
  /** What one thread decompresses ahead; the reader does the rest of a longer block itself. */
  private static final int MAX_AHEAD = 16 << 20;

  private final InputStream stored;
  private final Bzip2Blocks blocks;
  private final int threads;
  private final ExecutorService pool;
  private final Deque<Future<InputStream>> ahead = new ArrayDeque<>();
  private boolean ended;

  ParallelBzip2(InputStream stored, int threads) {
    this.stored = stored;
    this.blocks = new Bzip2Blocks(stored);
    this.threads = threads;
    this.pool = Executors.newFixedThreadPool(threads, ParallelBzip2::daemon);
  }

  @Override
  protected @Nullable InputStream following() throws IOException {
    while (!ended && ahead.size() <= (threads == 1 ? 0 : threads)) {
      startNextBlock();
    }
    return ahead.isEmpty() ? null : await(ahead.remove());
  }

  @Override
  public void close() throws IOException {
    pool.shutdownNow();
    stored.close();
  }

  private void startNextBlock() {
    try {
      byte[] block = blocks.next();
      ended = block == null;
      if (block != null) {
        start(block);
      }
    } catch (IOException e) {
      // The error waits its turn, so that it can say how far the text was read.
      ended = true;
      ahead.add(CompletableFuture.failedFuture(e));
    }
  }

  private void start(byte[] block) {
    FutureTask<InputStream> task = new FutureTask<>(() -> decompress(block));
    ahead.add(task);
    if (threads == 1) {
      task.run();
    } else {
      pool.execute(task);
    }
  }

  private static InputStream decompress(byte[] block) throws IOException {
    InputStream in = new BZip2CompressorInputStream(bytes(block), true);
    byte[] head = in.readNBytes(MAX_AHEAD);
    InputStream done = new ByteArrayInputStream(head);
    return head.length < MAX_AHEAD ? done : new SequenceInputStream(done, in);
  }

  /** The decompressor reads byte by byte, so a lock on each read would show. */
  private static InputStream bytes(byte[] block) throws IOException {
    return UnsynchronizedByteArrayInputStream.builder().setByteArray(block).get();
  }

  private static InputStream await(Future<InputStream> task) throws IOException {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof IOException cause ? cause : new IOException("bad bzip2", e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "hyper-bzip2");
    thread.setDaemon(true);
    return thread;
  }
}
