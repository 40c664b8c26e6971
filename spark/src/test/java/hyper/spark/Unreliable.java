package hyper.spark;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.util.Progressable;

/**
 * Local files under the scheme "unreliable". The first reading of a text file fails at its end, and
 * the first executor that begins to write findings dies, and takes its part of the shuffle along.
 */
public final class Unreliable extends RawLocalFileSystem {
  /** The setting that names a folder in which each mishap leaves a file. */
  static final String MISHAPS = "unreliable.mishaps";

  @Override
  public URI getUri() {
    return URI.create("unreliable:///");
  }

  private boolean isFirst(String mishap) throws IOException {
    try {
      Files.createFile(java.nio.file.Path.of(getConf().get(MISHAPS), mishap));
      return true;
    } catch (FileAlreadyExistsException happened) {
      return false;
    }
  }

  @Override
  public FSDataOutputStream create(
      Path path, boolean overwrite, int buffer, short copies, long block, Progressable progress)
      throws IOException {
    if (path.getName().contains("findings") && isFirst("death")) {
      Runtime.getRuntime().halt(1);
    }
    return super.create(path, overwrite, buffer, copies, block, progress);
  }

  @Override
  public FSDataInputStream open(Path path, int buffer) throws IOException {
    FSDataInputStream in = super.open(path, buffer);
    if (!path.getName().endsWith(".txt") || !isFirst(path.getName())) {
      return in;
    }
    return new FSDataInputStream(
        new FSInputStream() {
          @Override
          public int read() throws IOException {
            return in.read();
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            if (count < 0) {
              throw new IOException("Connection reset");
            }
            return count;
          }

          @Override
          public void seek(long position) throws IOException {
            in.seek(position);
          }

          @Override
          public long getPos() throws IOException {
            return in.getPos();
          }

          @Override
          public boolean seekToNewSource(long position) {
            return false;
          }
        });
  }
}
