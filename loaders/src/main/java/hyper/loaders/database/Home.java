package hyper.loaders.database;

import hyper.core.HyperException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;

/** The folder of an embedded database. It is a Neo4j home, so a server can run on it too. */
public record Home(Path folder) {
  public static final String DEFAULT_FOLDER = "hyper-db";

  /** Whether the folder holds a database, or is empty and so was made for one. */
  public boolean exists() {
    if (Files.isDirectory(databases())) {
      return true;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.findAny().isEmpty();
    } catch (IOException e) {
      return false;
    }
  }

  /** Makes the folder ready to open. Asking first spares a slow start that would fail. */
  void prepare() {
    whileClosed(new ImportedStore(folder)::settle);
  }

  /** Changes the database's files, while no process can open it. */
  void whileClosed(IORunnable change) {
    try {
      Files.createDirectories(databases());
      try (FileChannel lock =
          FileChannel.open(
              databases().resolve("store_lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        if (lock.tryLock() == null) {
          throw inUse();
        }
        change.run();
      }
    } catch (OverlappingFileLockException e) {
      throw inUse();
    } catch (IOException e) {
      throw new HyperException(
          "Cannot keep a database in " + folder + ": give --db a folder that you can write to.", e);
    }
  }

  Path log() {
    return folder.resolve("logs").resolve("debug.log");
  }

  private HyperException inUse() {
    return new HyperException(
        "The database in "
            + folder
            + " is in use by another process: wait for it to end or, if it is another server than 'hyper serve', use --uri.");
  }

  private Path databases() {
    return folder.resolve("data").resolve("databases");
  }
}
