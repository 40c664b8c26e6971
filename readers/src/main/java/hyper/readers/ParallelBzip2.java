package hyper.readers;

import hyper.readers.Bzip2Streams.Piece;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.SequenceInputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.jspecify.annotations.Nullable;

/** Decompresses the streams of a bzip2 file on several threads, and gives their bytes in order. */
final class ParallelBzip2 extends ChainedStream {
  /** What one thread decompresses ahead; the reader does the rest of a longer stream itself. */
  private static final int MAX_AHEAD = 16 << 20;

  private final InputStream stored;
  private final Bzip2Streams streams;
  private final int threads;
  private final ExecutorService pool;
  private final Deque<Future<InputStream>> ahead = new ArrayDeque<>();
  private @Nullable Piece longStream;

  ParallelBzip2(InputStream stored, int threads) {
    this.stored = stored;
    this.streams = new Bzip2Streams(stored);
    this.threads = threads;
    this.pool = Executors.newFixedThreadPool(threads, ParallelBzip2::daemon);
  }

  @Override
  protected @Nullable InputStream following() throws IOException {
    while (longStream == null && ahead.size() <= (threads == 1 ? 0 : threads)) {
      Piece piece = streams.next();
      if (piece.bytes().length == 0) {
        break;
      }
      if (piece.complete()) {
        start(piece);
      } else {
        longStream = piece;
      }
    }
    if (!ahead.isEmpty()) {
      return await(ahead.remove());
    }
    Piece first = longStream;
    longStream = null;
    return first == null
        ? null
        : new BZip2CompressorInputStream(
            new UnsynchronizedBufferedInputStream.Builder()
                .setInputStream(new LongStream(first))
                .get(),
            true);
  }

  @Override
  public void close() throws IOException {
    pool.shutdownNow();
    stored.close();
  }

  private void start(Piece piece) {
    FutureTask<InputStream> task = new FutureTask<>(() -> decompress(piece));
    ahead.add(task);
    if (threads == 1) {
      task.run();
    } else {
      pool.execute(task);
    }
  }

  private static InputStream decompress(Piece piece) throws IOException {
    InputStream in = new BZip2CompressorInputStream(bytes(piece), true);
    byte[] head = in.readNBytes(MAX_AHEAD);
    InputStream done = new ByteArrayInputStream(head);
    return head.length < MAX_AHEAD ? done : new SequenceInputStream(done, in);
  }

  /** The decompressor reads byte by byte, so a lock on each read would show. */
  private static InputStream bytes(Piece piece) throws IOException {
    return UnsynchronizedByteArrayInputStream.builder().setByteArray(piece.bytes()).get();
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

  /** The pieces of one stream that is too long to hold. */
  private final class LongStream extends ChainedStream {
    private @Nullable Piece next;

    LongStream(Piece first) {
      next = first;
    }

    @Override
    protected @Nullable InputStream following() throws IOException {
      Piece piece = next;
      if (piece == null) {
        return null;
      }
      next = piece.complete() ? null : streams.next();
      return bytes(piece);
    }
  }
}
