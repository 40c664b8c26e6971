package hyper.readers;

import hyper.core.HyperException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** Writes a file through a draft, so that a failure leaves the old file as it was. */
public final class OutputFile {
  private OutputFile() {}

  /** Writes UTF-8 text. */
  public static void write(Path file, Consumer<PrintWriter> content) {
    writeBytes(
        file,
        bytes -> {
          PrintWriter out = new PrintWriter(bytes, false, StandardCharsets.UTF_8);
          content.accept(out);
          out.flush();
        });
  }

  public static void writeBytes(Path file, Consumer<OutputStream> content) {
    boolean device =
        Files.exists(file) && (Files.isSymbolicLink(file) || !Files.isRegularFile(file));
    Path draft = device ? file : file.resolveSibling("." + file.getFileName() + ".part");
    try {
      try (PrintStream out =
          new PrintStream(
              new BufferedOutputStream(Files.newOutputStream(draft)),
              false,
              StandardCharsets.UTF_8)) {
        keepPermissions(file, draft);
        content.accept(out);
        if (out.checkError()) {
          throw new IOException("A write failed.");
        }
      }
      Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new HyperException(
          file
              + ": the file cannot be written. Check its folder, permissions and free space, and that no program has it open.",
          e);
    } finally {
      if (!device) {
        FileUtils.deleteQuietly(draft.toFile());
      }
    }
  }

  private static void keepPermissions(Path file, Path draft) throws IOException {
    PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (old != null && !file.equals(draft) && Files.exists(file)) {
      Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
    }
  }
}
