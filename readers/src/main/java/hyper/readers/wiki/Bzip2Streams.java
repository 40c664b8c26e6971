package hyper.readers.wiki;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a bzip2 file where its streams begin, without decompressing it. */
final class Bzip2Streams {
  /** "BZh", a block size and a block's magic number: too long to occur by chance. */
  private static final int HEADER = 10;

  private static final byte[] BLOCK_MAGIC = {'1', 'A', 'Y', '&', 'S', 'Y'};

  /** Room for any stream of a Wikimedia dump, which holds 100 pages. */
  private static final int MAX_PIECE = 8 << 20;

  private static final int READ = 1 << 16;

  private final InputStream in;
  private byte[] buffer = new byte[READ];
  private int length;
  private boolean ended;

  /**
   * Compressed bytes up to the start of a stream.
   *
   * @param complete false if the stream is too long for one piece, and goes on in the next
   */
  record Piece(byte[] bytes, boolean opensStream, boolean complete) {}

  Bzip2Streams(InputStream in) {
    this.in = in;
  }

  /** The next piece, which is empty at the end of the file. */
  Piece next() throws IOException {
    for (int at = 1; ; at++) {
      while (at + HEADER > length) {
        if (!fill()) {
          return cut(length, true);
        }
      }
      if (isHeader(at)) {
        return cut(at, true);
      }
      if (at == MAX_PIECE) {
        return cut(at, false);
      }
    }
  }

  private boolean isHeader(int at) {
    return buffer[at] == 'B'
        && buffer[at + 1] == 'Z'
        && buffer[at + 2] == 'h'
        && Arrays.equals(buffer, at + 4, at + HEADER, BLOCK_MAGIC, 0, BLOCK_MAGIC.length);
  }

  private boolean fill() throws IOException {
    if (length + READ > buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int count = ended ? -1 : in.read(buffer, length, READ);
    ended = count < 0;
    length += Math.max(count, 0);
    return !ended;
  }

  private Piece cut(int end, boolean complete) {
    Piece piece = new Piece(Arrays.copyOf(buffer, end), length >= HEADER && isHeader(0), complete);
    length -= end;
    System.arraycopy(buffer, end, buffer, 0, length);
    return piece;
  }
}
