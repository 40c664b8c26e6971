package hyper.loaders.load;

import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A file of findings in the order of their keys, open for reading. */
final class Run implements Iterator<Finding>, Closeable {
  private static final int BUFFER = 1 << 16;
  private static final List<Finding.Kind> KINDS = List.of(Finding.Kind.values());

  private final DataInputStream in;
  private int remaining;

  Run(Path file) throws IOException {
    in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER));
    remaining = in.readInt();
  }

  static void write(List<Finding> sorted, Path file) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER))) {
      out.writeInt(sorted.size());
      for (Finding finding : sorted) {
        Finding.Key key = finding.key();
        out.writeByte(key.kind().ordinal());
        writeTexts(out, key.first(), key.second(), key.pattern());
        out.writeLong(key.passage());
        writeTexts(out, finding.first(), finding.second());
        out.writeLong(finding.position());
        out.writeDouble(finding.value());
        out.writeByte(finding.examples().size());
        for (Example example : finding.examples()) {
          writeTexts(out, example.sentence(), example.document());
          out.writeLong(example.position());
        }
      }
    }
  }

  private static void writeTexts(DataOutputStream out, String... texts) throws IOException {
    for (String text : texts) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  @Override
  public boolean hasNext() {
    return remaining > 0;
  }

  @Override
  public Finding next() {
    remaining--;
    try {
      Finding.Key key =
          new Finding.Key(KINDS.get(in.readByte()), text(), text(), text(), in.readLong());
      return new Finding(key, text(), text(), in.readLong(), in.readDouble(), examples());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Example> examples() throws IOException {
    List<Example> examples = new ArrayList<>();
    for (int count = in.readByte(); count > 0; count--) {
      examples.add(new Example(text(), text(), in.readLong()));
    }
    return List.copyOf(examples);
  }

  private String text() throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
