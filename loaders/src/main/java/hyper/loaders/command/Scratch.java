package hyper.loaders.command;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A private temporary folder, which is deleted also when the user interrupts the command. If the
 * command is killed, the next one deletes it: a folder is in use only while its lock is held.
 */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = "hyper-";
  private static final String LOCK = "hyper-scratch.lock";

  /** This process must not even try its own locks: closing any channel of a file releases them. */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel lock;
  private final Thread hook = new Thread(this::delete);

  public Scratch() {
    this(Path.of(System.getProperty("java.io.tmpdir")));
  }

  Scratch(Path parent) {
    try {
      folder = Files.createTempDirectory(parent, PREFIX);
      OWN.add(folder);
      // The file gets its name only once it is locked, so that nobody finds it free.
      Path unnamed = folder.resolve("new.lock");
      lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
      if (tryLock(lock)) {
        Files.move(unnamed, folder.resolve(LOCK));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(hook);
    File[] others = parent.toFile().listFiles((any, name) -> name.startsWith(PREFIX));
    Stream.of(others == null ? new File[0] : others)
        .filter(other -> isAbandoned(other.toPath()))
        .forEach(FileUtils::deleteQuietly);
  }

  private boolean isAbandoned(Path other) {
    if (OWN.contains(other) || !Files.isDirectory(other, NOFOLLOW_LINKS)) {
      return false;
    }
    try {
      if (!Files.getOwner(other).equals(Files.getOwner(folder))) {
        return false;
      }
      try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
        return tryLock(theirs);
      }
    } catch (IOException noScratchFolder) {
      return false;
    }
  }

  private static boolean tryLock(FileChannel file) {
    try {
      return file.tryLock() != null;
    } catch (IOException fileSystemWithoutLocks) {
      return false;
    }
  }

  public Path folder() {
    return folder;
  }

  @Override
  public void close() {
    delete();
    Runtime.getRuntime().removeShutdownHook(hook);
  }

  private void delete() {
    IOUtils.closeQuietly(lock);
    FileUtils.deleteQuietly(folder.toFile());
    OWN.remove(folder);
  }
}
