package hyper.readers.binary;

import hyper.core.HyperException;
import hyper.readers.Compression;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Limits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An input as a file on disk, for libraries that jump about in it. A pipe or a compressed file is
 * copied to a temporary one. Whatever such a library throws becomes one line that names the input.
 */
public final class LocalFile {
  private static final int COMPARED_BYTES = 8;

  private final Input input;
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();
  private Path path = Path.of("");

  private LocalFile(Input input) {
    this.input = input;
  }

  /** The items that a reader finds in the opened bytes of an input. */
  public static <T> Cursor<T> read(
      Input input, BufferedInputStream in, IOFunction<LocalFile, Cursor<T>> reader) {
    LocalFile file = new LocalFile(input);
    file.closing(in);
    try {
      Cursor<T> items = file.closing(file.guarded(() -> reader.apply(file.storing(in))));
      return new Cursor<>() {
        @Override
        public @Nullable T next() {
          return file.guarded(() -> Optional.ofNullable(items.next())).orElse(null);
        }

        @Override
        public void close() {
          file.close();
        }
      };
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  public String name() {
    return input.name();
  }

  public Path path() {
    return path;
  }

  /** Has a resource closed together with this file. */
  public <R extends AutoCloseable> R closing(R resource) {
    opened.push(resource);
    return resource;
  }

  public HyperException fault(String causeAndRemedy) {
    return new HyperException(name() + ": " + causeAndRemedy);
  }

  private LocalFile storing(BufferedInputStream in) throws IOException {
    if (input.path().isPresent() && isUncompressed(input.path().get(), in)) {
      path = input.path().get();
      input.progress().accept(input.size());
      return this;
    }
    Path copy = Files.createTempFile("hyper-", ".tmp");
    copy.toFile().deleteOnExit();
    opened.push(() -> Files.deleteIfExists(copy));
    try (OutputStream out = Files.newOutputStream(copy)) {
      if (IOUtils.copyLarge(in, out, 0, Limits.BINARY_FILE + 1L) > Limits.BINARY_FILE) {
        throw fault(
            "a piped or compressed file of this format may have at most %d bytes. Save it uncompressed."
                .formatted(Limits.BINARY_FILE));
      }
    }
    path = copy;
    return this;
  }

  private static boolean isUncompressed(Path file, BufferedInputStream in) throws IOException {
    try (InputStream stored = Files.newInputStream(file)) {
      return new String(stored.readNBytes(COMPARED_BYTES), StandardCharsets.ISO_8859_1)
          .equals(Compression.peek(in, COMPARED_BYTES));
    }
  }

  private <T> T guarded(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (HyperException e) {
      throw e;
    } catch (IOException e) {
      throw input.unreadable(name(), e);
    } catch (RuntimeException e) {
      throw input.unreadable(name(), new IOException(e.getMessage(), e));
    } catch (StackOverflowError e) {
      throw fault("the file is nested too deeply. Save it again with the program that made it.");
    }
  }

  private void close() {
    while (!opened.isEmpty()) {
      try {
        opened.pop().close();
      } catch (Exception ignored) {
        // The file was only read, so nothing is lost.
      }
    }
  }
}
