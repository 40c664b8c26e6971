package hyper.loaders.database;

import hyper.core.HyperException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/** The password of the account {@code neo4j}, in a file that only its owner can read. */
public record Password(Home home) {
  private static final int BYTES = 16;

  public Path file() {
    return home.folder().resolve("password");
  }

  /** The password, unless it is missing or others could have read it. */
  Optional<String> read() {
    try {
      return isPrivate(file())
          ? Optional.of(Files.readString(file()).strip()).filter(text -> !text.isEmpty())
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** The password in the file, or else a new one. */
  public String obtain() {
    return read().orElseGet(this::generate);
  }

  private String generate() {
    byte[] random = new byte[BYTES];
    new SecureRandom().nextBytes(random);
    String password = HexFormat.of().formatHex(random);
    try {
      // A temporary file is private from the moment that it exists.
      Path draft = Files.createTempFile(home.folder(), "password", "");
      if (!isPrivate(draft)) {
        Files.delete(draft);
        throw new HyperException(
            home.folder() + " cannot keep a password from other users: move it to another disk.");
      }
      Files.writeString(draft, password + "\n");
      Files.move(draft, file(), StandardCopyOption.REPLACE_EXISTING);
      return password;
    } catch (IOException e) {
      throw new HyperException("Cannot write " + file() + ": check the folder's permissions.", e);
    }
  }

  private static boolean isPrivate(Path path) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    return view == null
        || PosixFilePermissions.toString(view.readAttributes().permissions()).endsWith("------");
  }
}
