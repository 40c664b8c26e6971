package hyper.readers;

import hyper.core.HyperException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * A named source of bytes, compressed or not. Readers open it once, so it may be a pipe.
 *
 * @param size its bytes as stored, or -1 if that is unknown
 * @param path its file, if it is a local one that can be read again
 * @param encoding of its text, unless the file declares its own
 * @param threads how many may decompress it
 * @param progress told of each run of stored bytes that is consumed
 */
public record Input(
    String name,
    long size,
    Optional<Path> path,
    Opener opener,
    Charset encoding,
    int threads,
    LongConsumer progress) {

  /** Opens the bytes as they are stored. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  public static Input of(String name, long size, Opener opener) {
    return new Input(name, size, Optional.empty(), opener, StandardCharsets.UTF_8, 1, n -> {});
  }

  public static Input of(Path file) {
    Input pipe = of(file.toString(), -1, () -> Files.newInputStream(file));
    try {
      long size = Files.size(file);
      return Files.isRegularFile(file)
          ? new Input(
              pipe.name, size, Optional.of(file), pipe.opener, pipe.encoding, 1, pipe.progress)
          : pipe;
    } catch (IOException e) {
      throw pipe.unreadable(pipe.name, e);
    }
  }

  /** The inputs that a command line names: files, the files below folders, and "-". */
  public static List<Input> find(List<String> arguments, InputStream standardInput) {
    Input piped = of("standard input", -1, () -> CloseShieldInputStream.wrap(standardInput));
    return Folders.expand(arguments, piped);
  }

  /** With this encoding, or its superset where Windows and browsers mean that by the name. */
  public Input withEncoding(String label) {
    return new Input(name, size, path, opener, Encodings.of(label), threads, progress);
  }

  public Input withThreads(int count) {
    return new Input(name, size, path, opener, encoding, count, progress);
  }

  public Input withProgress(LongConsumer listener) {
    return new Input(name, size, path, opener, encoding, threads, listener);
  }

  /** Whether the name ends in this extension, before that of any compression. */
  public boolean hasExtension(String extension) {
    return name.toLowerCase(Locale.ROOT)
        .replaceFirst("\\.(gz|bz2|xz|zst)$", "")
        .endsWith("." + extension);
  }

  /** Opens the decompressed bytes. */
  public BufferedInputStream open() {
    InputStream stored = null;
    try {
      stored = new Metered(opener.open(), progress);
      return Compression.decompress(stored, this);
    } catch (IOException e) {
      IOUtils.closeQuietly(stored);
      throw unreadable(name, e);
    } catch (HyperException e) {
      IOUtils.closeQuietly(stored);
      throw e;
    }
  }

  /** The error for a failure to read on from this place. */
  public HyperException unreadable(Object place, IOException cause) {
    String problem;
    if (cause instanceof NoSuchFileException) {
      problem = "there is no such file or folder. Check the path.";
    } else if (cause instanceof FileSystemException) {
      problem = "the file cannot be opened. Check the path and its permissions.";
    } else if (cause instanceof EOFException) {
      problem = "the file is cut off. Download or copy it again.";
    } else {
      String detail = String.valueOf(cause.getMessage()).replaceAll("\\s+", " ");
      problem = "the file is cut off or damaged (" + detail + "). Download or copy it again.";
    }
    return new HyperException(place + ": " + problem, cause);
  }

  private static final class Metered extends ProxyInputStream {
    private final LongConsumer progress;

    Metered(InputStream stored, LongConsumer progress) {
      super(stored);
      this.progress = progress;
    }

    @Override
    protected void afterRead(int count) {
      if (count > 0) {
        progress.accept(count);
      }
    }

    /** A pipe opened as a file throws when it is asked. */
    @Override
    public int available() {
      return 0;
    }
  }
}
