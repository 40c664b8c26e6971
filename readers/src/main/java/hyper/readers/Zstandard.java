package hyper.readers;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.EndianUtils;

/** Opens Zstandard files, also those of {@code zstd --long} and crawls that bring a dictionary. */
final class Zstandard {
  private static final String FRAME = "(\265/\375";
  private static final String SKIPPABLE_FRAME = "P*M\30";

  /** A .warc.zst file may start with its dictionary, in a frame that other readers skip. */
  private static final String DICTIONARY_FRAME = "]*M\30";

  private static final byte[] EMPTY_FRAME = {'P', '*', 'M', 0x18, 0, 0, 0, 0};

  /** The largest window, 2 GB. It lies outside the heap, and is filled only as far as the text. */
  private static final int MAX_WINDOW_BITS = 31;

  private Zstandard() {}

  static boolean opens(String head) {
    return head.startsWith(FRAME)
        || head.startsWith(SKIPPABLE_FRAME)
        || head.startsWith(DICTIONARY_FRAME);
  }

  static InputStream decompress(BufferedInputStream in) throws IOException {
    boolean hasDictionary =
        Compression.peek(in, DICTIONARY_FRAME.length()).equals(DICTIONARY_FRAME);
    byte[] dictionary = hasDictionary ? dictionary(in) : new byte[0];
    ZstdInputStreamNoFinalizer frames = frames(in);
    return dictionary.length == 0 ? frames : frames.setDict(dictionary);
  }

  private static ZstdInputStreamNoFinalizer frames(InputStream in) throws IOException {
    // The library misses a cut in a later frame unless more bytes arrive after it.
    InputStream ended = new SequenceInputStream(in, new ByteArrayInputStream(EMPTY_FRAME));
    return new ZstdInputStreamNoFinalizer(ended).setLongMax(MAX_WINDOW_BITS);
  }

  private static byte[] dictionary(BufferedInputStream in) throws IOException {
    in.skipNBytes(DICTIONARY_FRAME.length());
    int size = checked(EndianUtils.readSwappedUnsignedInteger(in));
    boolean compressed = Compression.peek(in, FRAME.length()).equals(FRAME);
    byte[] stored = in.readNBytes(size);
    if (stored.length < size) {
      throw new EOFException();
    }
    if (!compressed) {
      return stored;
    }
    try (InputStream frames = frames(new ByteArrayInputStream(stored))) {
      byte[] dictionary = frames.readNBytes(Limits.DICTIONARY + 1);
      checked(dictionary.length);
      return dictionary;
    }
  }

  private static int checked(long size) throws IOException {
    if (size > Limits.DICTIONARY) {
      throw new IOException("a dictionary of over " + Limits.DICTIONARY + " bytes");
    }
    return (int) size;
  }
}
