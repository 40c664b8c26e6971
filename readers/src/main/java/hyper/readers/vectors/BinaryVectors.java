package hyper.readers.vectors;

import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Place;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** word2vec's binary rows: a word, a space, little-endian floats and perhaps a line end. */
final class BinaryVectors implements Cursor<WordVector> {
  private static final int MAX_WORD_BYTES = 4 * Limits.TERM;

  private final Input input;
  private final InputStream in;
  private final VectorCheck rows;
  private final long promised;
  private final byte[] numbers;
  private long number;

  BinaryVectors(Input input, InputStream in, String head, VectorCheck rows) throws IOException {
    this.input = input;
    this.in = in;
    this.rows = rows;
    Header header = header(head).orElseThrow();
    promised = header.rows();
    numbers = new byte[Float.BYTES * rows.checkDimensions(header.dimensions())];
    in.skipNBytes(head.indexOf('\n') + 1L);
  }

  /** Whether a file that begins with these bytes has a header and then no row of text. */
  static boolean isBinary(String head) {
    return header(head).isPresent()
        && head.lines().skip(1).anyMatch(line -> !line.isBlank())
        && head.lines().skip(1).noneMatch(BinaryVectors::endsInNumber);
  }

  private static boolean endsInNumber(String line) {
    String end = line.substring(Math.max(0, line.length() - 64)).stripTrailing();
    return end.matches("(?s).*[ \t][-+.\\deE]*\\d[ \t]+[-+.\\deE]*\\d|.*[ \t]-?\\d+\\.\\d+");
  }

  private static Optional<Header> header(String head) {
    return Header.of(head.substring(0, Math.max(0, head.indexOf('\n'))));
  }

  @Override
  public @Nullable WordVector next() {
    try {
      for (String word = word(); word != null; word = word()) {
        IOUtils.readFully(in, numbers);
        float[] vector = new float[numbers.length / Float.BYTES];
        ByteBuffer.wrap(numbers).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        WordVector row = rows.accept(word, vector, place());
        if (row != null) {
          return row;
        }
      }
      rows.finish(promised, place());
      return null;
    } catch (IOException e) {
      throw input.unreadable(place(), e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in);
  }

  private Place place() {
    return new Place(input.name(), "row", number);
  }

  private @Nullable String word() throws IOException {
    int next = in.read();
    while (next == '\n') {
      next = in.read();
    }
    if (next < 0) {
      return null;
    }
    number++;
    ByteArrayOutputStream word = new ByteArrayOutputStream();
    for (; next >= 0 && next != ' '; next = in.read()) {
      word.write(next);
      if (word.size() > MAX_WORD_BYTES || number > promised) {
        throw place().fault("the rows do not fit the file's first line. Export the vectors again.");
      }
    }
    return word.toString(input.encoding());
  }
}
