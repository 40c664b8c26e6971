package hyper.loaders.load;

import hyper.core.text.Language;
import hyper.readers.Input;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What a load was made from. An equal fingerprint means that loading again would change nothing.
 *
 * @param data a hash of the bytes and of the options that select from them
 * @param recipe a hash of the program and of all else that shapes the result
 */
record Fingerprint(String data, String recipe) {
  private static final String PROGRAM =
      hash(
          Stream.of(Language.class, Input.class, Fingerprint.class)
              .map(Fingerprint::location)
              .distinct()
              .flatMap(code -> Input.find(List.of(code), InputStream.nullInputStream()).stream())
              .map(Digest::of)
              .toList());

  private static final String TRIAL = "first";

  static Fingerprint of(List<String> contents, Reading reading, List<?> recipe) {
    return new Fingerprint(
        (reading.isTrial() ? TRIAL + reading.limit() + ":" : "") + hash(contents),
        hash(List.of(PROGRAM, reading.encoding(), reading.table(), recipe)));
  }

  /** Whether a stored fingerprint is of a load that {@code --limit} cut short. */
  static boolean isTrial(String stored) {
    return stored.startsWith(TRIAL);
  }

  static String hash(List<?> parts) {
    UUID hash = UUID.nameUUIDFromBytes(parts.toString().getBytes(StandardCharsets.UTF_8));
    return "%016x".formatted(hash.getMostSignificantBits() ^ hash.getLeastSignificantBits());
  }

  /** Whether a stored fingerprint is of the same data, whichever program read them. */
  boolean hasDataOf(String stored) {
    return stored.startsWith(data + "-");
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
