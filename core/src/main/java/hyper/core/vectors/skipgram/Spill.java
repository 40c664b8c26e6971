package hyper.core.vectors.skipgram;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import hyper.core.HyperException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Numbered blocks in a temporary file, which is gone once closed. Thread-safe. */
final class Spill implements AutoCloseable {
  private record Extent(long start, int length) {}

  private final Map<Integer, Extent> extents = new ConcurrentHashMap<>();
  private final AtomicLong end = new AtomicLong();
  private final Path folder;
  private final FileChannel file;

  Spill(Path folder) {
    this.folder = folder;
    try {
      Path path = Files.createTempFile(folder, "hyper-corpus-", ".tmp");
      file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** A buffer in the byte order that {@link #read} gives. */
  static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  int blocks() {
    return extents.size();
  }

  void write(int block, ByteBuffer bytes) {
    Extent extent = new Extent(end.getAndAdd(bytes.remaining()), bytes.remaining());
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes, extent.start + bytes.position());
      }
    } catch (IOException e) {
      throw failure(e);
    }
    extents.put(block, extent);
  }

  ByteBuffer read(int block) {
    Extent extent = Objects.requireNonNull(extents.get(block));
    ByteBuffer bytes = buffer(extent.length);
    try {
      while (bytes.hasRemaining()) {
        if (file.read(bytes, extent.start + bytes.position()) < 0) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    return bytes.flip();
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private HyperException failure(IOException cause) {
    return new HyperException(
        "Cannot keep the segmented text in "
            + folder
            + " ("
            + cause
            + "): make sure that the folder is writable and has room for twice the text.",
        cause);
  }
}
