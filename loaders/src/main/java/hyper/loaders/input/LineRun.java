package hyper.loaders.input;

import hyper.core.ContentHash;
import java.util.stream.Stream;

/**
 * Identifies the lines of a file, whatever its name, compression, line ends and blank lines.
 *
 * @param hash the sum of the lines' hashes, so that a longer file can be searched for them
 * @param firstLine the hash of the first line
 * @param lines how many there are, or -1 for a file that is known by its stored bytes alone
 */
public record LineRun(long hash, long firstLine, long lines) {
  static LineRun ofUnreadFile(String checksum) {
    return new LineRun(ContentHash.of(checksum), 0, -1);
  }

  static LineRun parse(String text) {
    long[] numbers =
        Stream.of(text.split(":")).mapToLong(part -> Long.parseUnsignedLong(part, 16)).toArray();
    return new LineRun(numbers[0], numbers[1], numbers[2]);
  }

  @Override
  public String toString() {
    return "%x:%x:%x".formatted(hash, firstLine, lines);
  }
}
