package hyper.readers;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a text file, bounded in length, with a look ahead. */
public final class Lines implements Cursor<String> {
  /** Half a surrogate pair, which no sound text has: it marks where bytes did not decode. */
  private static final char UNDECODED = '\uDBFF';

  private final Input input;
  private final InputStream bytes;
  private final Charset charset;
  private final Reader reader;
  private final char[] buffer = new char[1 << 15];
  private final List<String> ahead = new ArrayList<>();
  private int position;
  private int limit;
  private boolean afterReturn;
  private long number;

  /** Reads the opened bytes of this input. A byte order mark overrides the input's encoding. */
  public Lines(Input input, InputStream bytes) {
    this(input, bytes, UNDECODED);
  }

  /** Lines in which bytes that do not decode become U+FFFD, for the caller to judge. */
  public static Lines lenient(Input input, InputStream bytes) {
    return new Lines(input, bytes, '\uFFFD');
  }

  private Lines(Input input, InputStream bytes, char replacement) {
    this.input = input;
    this.bytes = bytes;
    try {
      BOMInputStream text =
          BOMInputStream.builder()
              .setInputStream(bytes)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : input.encoding();
      reader =
          new InputStreamReader(
              text,
              charset
                  .newDecoder()
                  .onMalformedInput(CodingErrorAction.REPLACE)
                  .onUnmappableCharacter(CodingErrorAction.REPLACE)
                  .replaceWith(String.valueOf(replacement)));
    } catch (IOException e) {
      IOUtils.closeQuietly(bytes);
      throw input.unreadable(input.name(), e);
    }
  }

  @Override
  public @Nullable String next() {
    String line = ahead.isEmpty() ? read() : ahead.remove(0);
    if (line != null) {
      number++;
    }
    return line;
  }

  /**
   * The line that comes after this many others, or null if the file ends sooner or if those others
   * together are longer than a line may be.
   */
  public @Nullable String peek(int skipped) {
    while (ahead.size() <= skipped) {
      String line = ahead.stream().mapToLong(String::length).sum() > Limits.LINE ? null : read();
      if (line == null) {
        return null;
      }
      ahead.add(line);
    }
    return ahead.get(skipped);
  }

  /** Where the line that {@link #next} last gave stands. */
  public Place place() {
    return Place.line(input.name(), number);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(bytes);
  }

  private Place reading() {
    return Place.line(input.name(), number + ahead.size() + 1);
  }

  private @Nullable String read() {
    StringBuilder begun = null;
    while (position < limit || fill()) {
      if (afterReturn) {
        afterReturn = false;
        if (buffer[position] == '\n') {
          position++;
          continue;
        }
      }
      int start = position;
      int end = start;
      while (end < limit && buffer[end] != '\n' && buffer[end] != '\r') {
        end++;
      }
      position = Math.min(end + 1, limit);
      afterReturn = end < limit && buffer[end] == '\r';
      if (end < limit && begun == null) {
        return checked(new String(buffer, start, end - start));
      }
      begun = (begun == null ? new StringBuilder() : begun).append(buffer, start, end - start);
      if (begun.length() > Limits.LINE) {
        throw reading()
            .fault("the line is longer than " + Limits.LINE + " characters. Break it into lines.");
      }
      if (end < limit) {
        break;
      }
    }
    return begun == null ? null : checked(begun.toString());
  }

  private boolean fill() {
    try {
      position = 0;
      limit = Math.max(0, reader.read(buffer));
      return limit > 0;
    } catch (IOException e) {
      throw input.unreadable(reading(), e);
    }
  }

  private String checked(String line) {
    if (line.indexOf('\0') >= 0) {
      throw reading()
          .fault(
              "the line holds a NUL byte. Remove it or, if the file is UTF-16, add --encoding UTF-16LE.");
    }
    if (line.indexOf(UNDECODED) >= 0 && line.codePoints().anyMatch(c -> c == UNDECODED)) {
      throw reading()
          .fault(
              "this is not "
                  + charset
                  + " text. Name the file's encoding with --encoding (such as GBK, Big5,"
                  + " Shift_JIS or UTF-16LE), or save it as UTF-8.");
    }
    // Files joined with cat keep their byte order marks.
    return line.startsWith("\uFEFF") ? line.substring(1) : line;
  }
}
