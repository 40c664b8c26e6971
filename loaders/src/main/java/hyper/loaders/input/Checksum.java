package hyper.loaders.input;

import hyper.readers.Input;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Tells at the speed of the disk whether a file's stored bytes have changed. Graphs keep these
 * values, so the way that they are computed must stay.
 */
public final class Checksum {
  private final CRC32 first = new CRC32();
  private final CRC32C second = new CRC32C();

  public static Checksum of(Input input) {
    Checksum checksum = new Checksum();
    try (InputStream in = checksum.watching(input).opener().open()) {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw input.unreadable(input.name(), e);
    }
    return checksum;
  }

  /** One checksum for several, in their order. */
  public static String combine(List<String> checksums) {
    UUID hash = UUID.nameUUIDFromBytes(checksums.toString().getBytes(StandardCharsets.UTF_8));
    return "%016x".formatted(hash.getMostSignificantBits() ^ hash.getLeastSignificantBits());
  }

  /** The same input, whose bytes are added to this checksum as they are read. */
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
