package hyper.readers.mined;

import com.fasterxml.jackson.core.JsonGenerator;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes the JSON lines of a mined file, field by field. */
public final class LineWriter implements Closeable {
  private static final int QUICKEST = 1;

  private final JsonGenerator json;

  LineWriter(OutputStream out) throws IOException {
    json = Fields.JSON.createGenerator(out);
  }

  /** A Zstandard file, whose checksum lets the loader notice damage. */
  public static LineWriter compressed(OutputStream out) throws IOException {
    return new LineWriter(new ZstdOutputStreamNoFinalizer(out, QUICKEST).setChecksum(true));
  }

  private interface Step {
    void take() throws IOException;
  }

  LineWriter text(String name, String text) {
    return field(name, () -> json.writeString(text));
  }

  LineWriter number(String name, long number) {
    return field(name, () -> json.writeNumber(number));
  }

  LineWriter texts(String name, List<String> texts) {
    return field(name, () -> json.writeArray(texts.toArray(String[]::new), 0, texts.size()));
  }

  void endLine() {
    try {
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private LineWriter field(String name, Step value) {
    try {
      if (json.getOutputContext().inRoot()) {
        json.writeStartObject();
      }
      json.writeFieldName(name);
      value.take();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
