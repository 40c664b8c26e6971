package hyper.loaders.load;

import hyper.readers.Input;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Two checksums of some bytes: 64 bits, at the speed of the disk. */
final class Digest {
  private final CRC32 first = new CRC32();
  private final CRC32C second = new CRC32C();

  static Digest of(Input input) {
    Digest digest = new Digest();
    try (InputStream in = digest.watching(input).opener().open()) {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw input.unreadable(input.name(), e);
    }
    return digest;
  }

  /** The same input, whose bytes are added to this digest as they are read. */
  Input watching(Input input) {
    return Input.of(
        input.name(),
        input.size(),
        () -> new CheckedInputStream(new CheckedInputStream(input.opener().open(), first), second));
  }

  @Override
  public String toString() {
    return first.getValue() + ":" + second.getValue();
  }
}
