package hyper.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Tells whether this build of Hyper mines text as an earlier one did. */
public final class MiningFingerprint {
  private static final List<String> PACKAGES =
      List.of("hyper/core/text", "hyper/core/findings", "hyper/core/backbone");
  private static final String VALUE = compute();

  private MiningFingerprint() {}

  /**
   * A checksum of mining's code, patterns and word lists. They are read once, at the first call.
   */
  public static String get() {
    return VALUE;
  }

  private static String compute() {
    try {
      Path code =
          Path.of(
              MiningFingerprint.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(code)) {
        return of(code);
      }
      try (FileSystem jar = FileSystems.newFileSystem(code)) {
        return of(jar.getPath("/"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The checksum of the files under this root of a class path. */
  static String of(Path root) throws IOException {
    CRC32 checksum = new CRC32();
    for (String folder : PACKAGES) {
      try (Stream<Path> files = Files.walk(root.resolve(folder))) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          checksum.update(file.getFileName().toString().getBytes(UTF_8));
          checksum.update(Files.readAllBytes(file));
        }
      }
    }
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }
}
