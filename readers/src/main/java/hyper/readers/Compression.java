package hyper.readers;

import hyper.core.HyperException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** Knows a file by its first bytes, since a pipe has no extension. */
public final class Compression {
  private static final int BUFFER = 1 << 16;
  private static final int XZ_MEMORY_KIB = 512 * 1024;
  private static final int TAR_MAGIC_OFFSET = 257;
  private static final int MAGIC_BYTES = 10;

  private static final Map<String, String> REFUSED =
      Map.of(
          "7z\274\257",
          "a 7z archive. Unpack it first.",
          "Rar!\32",
          "a RAR archive. Unpack it first.");

  private Compression() {}

  /** The next bytes, one to a character, without consuming them. */
  public static String peek(BufferedInputStream in, int count) throws IOException {
    in.mark(count);
    byte[] head = in.readNBytes(count);
    in.reset();
    return new String(head, StandardCharsets.ISO_8859_1);
  }

  static BufferedInputStream decompress(InputStream stored, Input input) throws IOException {
    BufferedInputStream in = new BufferedInputStream(stored, BUFFER);
    String magic = peek(in, MAGIC_BYTES);
    if (magic.startsWith("\37\213")) {
      // The JDK's class takes a damaged later member for the end of the file.
      in =
          new BufferedInputStream(
              GzipCompressorInputStream.builder()
                  .setInputStream(in)
                  .setDecompressConcatenated(true)
                  .get(),
              BUFFER);
    } else if (magic.matches("(?s)BZh[1-9](1AY&SY|\27rE8P.)")) {
      in = new BufferedInputStream(new ParallelBzip2(in, input.threads()), BUFFER);
    } else if (magic.startsWith("\3757zXZ\0")) {
      in = new BufferedInputStream(new XZInputStream(in, XZ_MEMORY_KIB), BUFFER);
    } else if (Zstandard.opens(magic)) {
      in = new BufferedInputStream(Zstandard.decompress(in), BUFFER);
    }
    try {
      refuseContainers(peek(in, 2 * TAR_MAGIC_OFFSET), input.name());
      return in;
    } catch (IOException | HyperException e) {
      in.close();
      throw e;
    }
  }

  private static void refuseContainers(String head, String name) {
    REFUSED.forEach(
        (magic, problem) -> {
          if (head.startsWith(magic)) {
            throw new HyperException(name + ": this is " + problem);
          }
        });
    if (head.startsWith("\0ustar", TAR_MAGIC_OFFSET - 1)) {
      throw new HyperException(name + ": this is a tar archive. Unpack it first.");
    }
  }
}
