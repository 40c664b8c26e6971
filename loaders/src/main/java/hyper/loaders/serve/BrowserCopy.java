package hyper.loaders.serve;

import hyper.loaders.database.Home;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Browser's pages as a zip file in the home, which Neo4j unpacks as it starts. It is made only if
 * the path of Browser's jar holds spaces or CJK, since Jetty then finds no page in the jar.
 */
final class BrowserCopy implements AutoCloseable {
  private static final String PAGES = "browser/";

  private final Path folder;
  private final Path zip;
  private final boolean copied;

  BrowserCopy(Home home) {
    folder = home.folder().resolve("web");
    zip = folder.resolve("neo4j-browser.zip");
    URL pages = Objects.requireNonNull(ClassLoader.getSystemResource(PAGES));
    copied = pages.toString().contains("%");
    try {
      if (copied) {
        copy(((JarURLConnection) pages.openConnection()).getJarFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void copy(JarFile jar) throws IOException {
    Files.createDirectories(folder);
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(PAGES)) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          jar.getInputStream(entry).transferTo(out);
        }
      }
    }
  }

  @Override
  public void close() {
    if (copied && zip.toFile().delete()) {
      folder.toFile().delete();
    }
  }
}
