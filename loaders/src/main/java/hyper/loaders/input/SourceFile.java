package hyper.loaders.input;

import hyper.core.HyperException;
import hyper.readers.Input;
import hyper.readers.mined.Manifest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** One file or pipe of a source. What a pipe holds is known only once it has been read. */
public final class SourceFile {
  /**
   * Decompressing a larger dump twice would slow its load by a third, and its name or its titles
   * identify it anyway.
   */
  private static final long LARGE_DUMP = 16 << 20;

  private final Input given;
  private final Checksum piped = new Checksum();
  private ContentScanner pipeScanner = new ContentScanner(new KnownFiles(""));
  private @Nullable String checksum;
  private @Nullable FileContent content;

  SourceFile(Input given) {
    this.given = given;
  }

  /** Whether it can be read again, unlike a pipe. */
  public boolean isStored() {
    return given.path().isPresent();
  }

  /** What messages call it. */
  public String name() {
    return given.name();
  }

  /** Its full path, or the empty string for a pipe. */
  public String path() {
    return given.path().map(path -> path.toAbsolutePath().normalize().toString()).orElse("");
  }

  /** The input for a reader. A pipe's bytes are scanned on their way to it. */
  public Input input(int threads) {
    if (isStored()) {
      return given.withThreads(threads);
    }
    Input pipe = piped.watching(given).withThreads(threads);
    return Input.of(name(), -1, () -> new TeeInputStream(pipe.open(), pipeScanner));
  }

  /** Of its stored bytes; for a pipe, of those read so far. */
  String checksum() {
    if (isStored() && checksum == null) {
      checksum = Checksum.of(given).toString();
    }
    return checksum != null ? checksum : piped.toString();
  }

  /** What it holds. That of a file is known after {@link Source#identify}. */
  public FileContent content() {
    return isStored() ? Objects.requireNonNull(content) : pipeScanner.finish("", checksum());
  }

  /** Whether a Spark job wrote it. The files of such a folder count only together. */
  public boolean isSparkOutput() {
    return given.path().filter(path -> Manifest.isOutput("" + path.getFileName())).isPresent();
  }

  /** Finds out what a file holds, or prepares that for a pipe. Says whether it read the file. */
  boolean identify(KnownFiles known, boolean byLines) {
    if (!isStored()) {
      pipeScanner = new ContentScanner(known);
      return false;
    }
    Optional<FileContent> same = known.withChecksum(checksum());
    content =
        same.map(file -> file.at(path()))
            .orElseGet(() -> byLines && !isSparkOutput() ? scan(known) : unread(""));
    return same.isEmpty();
  }

  private FileContent scan(KnownFiles known) {
    ContentScanner scanner = new ContentScanner(known);
    try (InputStream in = given.open()) {
      scanner.write(in.readNBytes(ContentScanner.HEAD));
      if (given.size() > LARGE_DUMP && !scanner.wiki().isEmpty()) {
        return unread(scanner.wiki());
      }
      in.transferTo(scanner);
      return scanner.finish(path(), checksum());
    } catch (IOException | HyperException damaged) {
      // The reader meets the same fault, and can name its line.
      return unread("");
    }
  }

  private FileContent unread(String wiki) {
    return new FileContent(
        path(), checksum(), "", wiki, LineRun.ofUnreadFile(checksum()), List.of(), false);
  }
}
