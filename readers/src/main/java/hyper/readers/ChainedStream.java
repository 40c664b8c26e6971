package hyper.readers;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Streams one after another, each made when the one before it ends. */
public abstract class ChainedStream extends InputStream {
  private @Nullable InputStream current = InputStream.nullInputStream();

  protected ChainedStream() {}

  /** The next stream, or null if there are no more. */
  protected abstract @Nullable InputStream following() throws IOException;

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    while (current != null) {
      int count = current.read(into, offset, length);
      if (count >= 0) {
        return count;
      }
      current = following();
    }
    return -1;
  }
}
