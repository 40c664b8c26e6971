package hyper.readers;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a bzip2 file into its blocks without decompressing it, and makes each a stream of its own.
 *
 * <p>A stream is "BZh" and a digit, then blocks, then an end mark and a checksum made from those of
 * the blocks. Blocks do not depend on each other, but they state no length and start at any bit, so
 * they are found by the 48 bits that open them. Data that looks like a block's start by chance, in
 * about one of 300,000 files of 4 GB, fails the block's checksum and never gives wrong text.
 */
final class Bzip2Blocks {
  private static final long BLOCK_MARK = 0x314159265359L;
  private static final long END_MARK = 0x177245385090L;
  private static final int MARK_BITS = 48;
  private static final int CHECKSUM_BITS = 32;
  private static final int HEADER_BYTES = 4;

  /** After a block's checksum stands a position in its text, which has at most this many bytes. */
  private static final int MAX_POSITION = 900_000;

  private static final int POSITION_BITS = 25;

  /** No byte of a block's text takes more than 20 bits. */
  private static final int MAX_BLOCK_BITS = 24 * MAX_POSITION;

  private static final int READ = 1 << 16;

  /** For each value of a byte, the distances before it, as bits, at which a mark could start. */
  private static final byte[] MARK_STARTS = markStarts();

  private final InputStream in;
  private byte[] buffer = new byte[2 * READ];
  private int length;

  /** The next bit to read. */
  private int position;

  /** The header of the stream that is being read, or null between streams. */
  private byte @Nullable [] header;

  private int streamChecksum;

  Bzip2Blocks(InputStream in) {
    this.in = in;
  }

  /** A stream that holds the next block alone, or null at the end of the file. */
  byte @Nullable [] next() throws IOException {
    while (true) {
      discardRead();
      byte[] current = header == null ? openStream() : header;
      if (current == null) {
        return null;
      }
      if (bits(position, MARK_BITS) == BLOCK_MARK) {
        return block(current);
      }
      if (!endsStream(position)) {
        throw new IOException("a bad bzip2 block or checksum");
      }
      position = (position + MARK_BITS + CHECKSUM_BITS + 7) / 8 * 8;
      header = null;
    }
  }

  private byte @Nullable [] openStream() throws IOException {
    if (!holds(1)) {
      return null;
    }
    if (bits(0, 24) != ('B' << 16 | 'Z' << 8 | 'h')) {
      throw new IOException("garbage after a bzip2 stream");
    }
    require(HEADER_BYTES);
    header = Arrays.copyOf(buffer, HEADER_BYTES);
    position = 8 * HEADER_BYTES;
    streamChecksum = 0;
    return header;
  }

  private byte[] block(byte[] streamHeader) throws IOException {
    int start = position;
    long checksum = bits(start + MARK_BITS, CHECKSUM_BITS);
    streamChecksum = Integer.rotateLeft(streamChecksum, 1) ^ (int) checksum;
    position = nextMark(start + MARK_BITS + CHECKSUM_BITS);

    int size = position - start;
    byte[] stream =
        Arrays.copyOf(streamHeader, HEADER_BYTES + (size + MARK_BITS + CHECKSUM_BITS + 7) / 8);
    for (int i = 0, from = start / 8; i < size / 8; i++, from++) {
      int pair = buffer[from] << 8 | (buffer[from + 1] & 0xFF);
      stream[HEADER_BYTES + i] = (byte) (pair >> (8 - start % 8));
    }
    int at = 8 * (HEADER_BYTES + size / 8);
    at = put(stream, at, bits(position - size % 8, size % 8), size % 8);
    at = put(stream, at, END_MARK, MARK_BITS);
    put(stream, at, checksum, CHECKSUM_BITS);
    return stream;
  }

  private int nextMark(int from) throws IOException {
    for (int index = from / 8 + 1; 8 * index - from < MAX_BLOCK_BITS; index++) {
      require(index + 1);
      int starts = MARK_STARTS[buffer[index] & 0xFF] & 0xFF;
      for (; starts != 0; starts &= starts - 1) {
        int at = 8 * index - Integer.numberOfTrailingZeros(starts);
        if (opensBlock(at) || endsStream(at)) {
          return at;
        }
      }
    }
    throw new IOException("a bzip2 block without an end");
  }

  private boolean opensBlock(int at) throws IOException {
    return bits(at, MARK_BITS) == BLOCK_MARK
        && bits(at + MARK_BITS + CHECKSUM_BITS, POSITION_BITS) <= MAX_POSITION;
  }

  private boolean endsStream(int at) throws IOException {
    return bits(at, MARK_BITS) == END_MARK
        && (int) bits(at + MARK_BITS, CHECKSUM_BITS) == streamChecksum;
  }

  private long bits(int at, int count) throws IOException {
    int end = (at + count + 7) / 8;
    require(end);
    long value = 0;
    for (int i = at / 8; i < end; i++) {
      value = value << 8 | (buffer[i] & 0xFF);
    }
    return (value >>> (8 * end - at - count)) & ((1L << count) - 1);
  }

  /** Writes the lowest bits of a value, and returns the position after them. */
  private static int put(byte[] stream, int at, long value, int count) {
    for (int i = 0; i < count; i++) {
      stream[(at + i) / 8] |= (byte) (((value >>> (count - 1 - i)) & 1) << (7 - (at + i) % 8));
    }
    return at + count;
  }

  private void discardRead() {
    length -= position / 8;
    System.arraycopy(buffer, position / 8, buffer, 0, length);
    position %= 8;
  }

  private void require(int bytes) throws IOException {
    if (!holds(bytes)) {
      throw new EOFException();
    }
  }

  private boolean holds(int bytes) throws IOException {
    while (length < bytes) {
      if (length + READ > buffer.length) {
        buffer = Arrays.copyOf(buffer, 2 * buffer.length);
      }
      int count = in.read(buffer, length, READ);
      if (count < 0) {
        return false;
      }
      length += count;
    }
    return true;
  }

  private static byte[] markStarts() {
    byte[] starts = new byte[256];
    for (long mark : new long[] {BLOCK_MARK, END_MARK}) {
      for (int before = 0; before < 8; before++) {
        starts[(int) (mark >>> (MARK_BITS - 8 - before)) & 0xFF] |= (byte) (1 << before);
      }
    }
    return starts;
  }
}
