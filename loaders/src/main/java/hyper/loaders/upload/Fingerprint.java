package hyper.loaders.upload;

import hyper.core.ContentHash;
import hyper.core.text.Language;
import hyper.loaders.input.Checksum;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
import hyper.readers.Input;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a load was made from. An equal fingerprint means that loading again would change nothing.
 *
 * @param data a hash of the bytes and of the options that select from them
 * @param recipe a hash of the program and of all else that shapes the result
 */
public record Fingerprint(String data, String recipe) {
  private static final String PROGRAM =
      hash(
          Stream.of(Language.class, Input.class, Fingerprint.class)
              .map(Fingerprint::location)
              .distinct()
              .flatMap(code -> Input.find(List.of(code), InputStream.nullInputStream()).stream())
              .map(Checksum::of)
              .toList());

  private static final String TRIAL = "first";

  /** The fingerprint of data with these checksums, read in this way. */
  public static Fingerprint of(List<String> checksums, Reading reading, List<?> recipe) {
    return new Fingerprint(
        (reading.isTrial() ? TRIAL + reading.limit() + ":" : "") + Checksum.combine(checksums),
        hash(List.of(PROGRAM, reading.encoding(), reading.table(), recipe)));
  }

  /** The fingerprint that a load has stored. One that a user's own program stored matches none. */
  static Fingerprint parse(String stored) {
    int dash = stored.lastIndexOf('-');
    return new Fingerprint(stored.substring(0, Math.max(0, dash)), stored.substring(dash + 1));
  }

  /** Whether {@code --limit} cut the load short. */
  boolean isTrial() {
    return data.startsWith(TRIAL);
  }

  /** Whether the load was of a source with this checksum, or of its start. */
  boolean isOf(Source source) {
    return data.endsWith(Checksum.combine(List.of(source.checksum())));
  }

  private static String hash(List<?> parts) {
    return Long.toHexString(ContentHash.of(parts.toString()));
  }

  @Override
  public String toString() {
    return data + "-" + recipe;
  }

  private static String location(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
