package hyper.loaders.mining;

import hyper.core.findings.Finding;
import hyper.core.findings.FindingCodec;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** A file of findings in the order of their keys, open for reading. */
final class SortedRun implements Iterator<Finding>, Closeable {
  private static final int BUFFER = 1 << 16;

  private final DataInputStream in;
  private int remaining;

  SortedRun(Path file) throws IOException {
    in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER));
    remaining = in.readInt();
  }

  static void write(List<Finding> sorted, Path file) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER))) {
      out.writeInt(sorted.size());
      for (Finding finding : sorted) {
        FindingCodec.write(finding, out);
      }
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
      return FindingCodec.read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
