package hyper.loaders.database;

import hyper.core.HyperException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/**
 * Tells other commands that a server runs on a home, and where. It counts only while the server
 * locks its file, so neither a killed server nor a copy of the folder misleads them.
 */
public final class ServerLockFile implements AutoCloseable {
  /** The locked byte lies past the text, since on Windows a lock keeps readers out. */
  private static final long LOCKED = Integer.MAX_VALUE;

  private final FileChannel channel;

  /** Claims the home until closed, so that no command opens it while the server starts. */
  public ServerLockFile(Home home) {
    home.prepare();
    try {
      Files.createDirectories(home.folder().resolve("run"));
      channel = FileChannel.open(file(home), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      channel.truncate(0).lock(LOCKED, 1, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives out the Bolt address of the server, which is now ready. */
  public void publish(String uri) {
    try {
      channel.write(ByteBuffer.wrap(uri.getBytes(StandardCharsets.UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The Bolt address of the server that runs on this home, if one does. */
  public static Optional<String> address(Home home) {
    Path file = file(home);
    try {
      if (!Files.exists(file) || !isLocked(file)) {
        return Optional.empty();
      }
      String uri = Files.readString(file);
      if (uri.isEmpty()) {
        throw new HyperException(
            "'hyper serve' is starting on "
                + home.folder()
                + ": try again once it has printed its address.");
      }
      return Optional.of(uri);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A connection to the server that runs on this home, if one does. */
  public static Optional<Database> follow(Home home) {
    return address(home).map(uri -> connect(home, uri));
  }

  private static Database connect(Home home, String uri) {
    String password =
        new Password(home)
            .read()
            .orElseThrow(
                () ->
                    new HyperException(
                        "'hyper serve' runs on "
                            + home.folder()
                            + ", but its password file is not yours alone to read: run this as"
                            + " its owner, or restart the server."));
    return BoltDatabase.open(uri, Map.of("NEO4J_PASSWORD", password));
  }

  private static boolean isLocked(Path file) throws IOException {
    try (FileChannel probe = FileChannel.open(file, StandardOpenOption.READ)) {
      return probe.tryLock(LOCKED, 1, true) == null;
    } catch (OverlappingFileLockException e) {
      return true;
    }
  }

  private static Path file(Home home) {
    return home.folder().resolve("run").resolve("bolt-address");
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
