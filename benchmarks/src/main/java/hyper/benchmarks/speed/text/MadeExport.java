package hyper.benchmarks.speed.text;

import hyper.core.HyperException;
import hyper.core.text.Document;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * An export of any size as Wikimedia publishes them: parts that are each one bzip2 stream. Its
 * pages are {@link VariedText varied} copies of those of a real dump, markup and all.
 */
final class MadeExport {
  private static final long PART_BYTES = 1_000_000_000;
  private static final Pattern PAGE =
      Pattern.compile("<page>\\s*<title>([^<]*)</title>.*?</page>\n", Pattern.DOTALL);

  /** Stands for a page's title wherever its XML has that. */
  private static final String TITLE = "\0";

  private final String head;
  private final VariedText pages;

  MadeExport(Path dump) throws IOException {
    String xml;
    try (InputStream in =
        new BZip2CompressorInputStream(new BufferedInputStream(Files.newInputStream(dump)), true)) {
      xml = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
    head = xml.substring(0, xml.indexOf("<page>"));
    pages =
        new VariedText(
            PAGE.matcher(xml)
                .results()
                .map(
                    page ->
                        Document.of("", page.group(1), page.group().replace(page.group(1), TITLE)))
                .toList());
  }

  /** Writes parts with so many bytes of XML in all. It needs the program lbzip2. */
  void write(Path folder, long bytes) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    Path part = folder.resolve("part");
    long id = 0;
    for (long written = 0; written < bytes; ) {
      long first = id + 1;
      long end = Math.min(bytes, written + PART_BYTES);
      Process bzip2 =
          new ProcessBuilder("lbzip2")
              .redirectOutput(part.toFile())
              .redirectError(Redirect.INHERIT)
              .start();
      try (OutputStream out = new BufferedOutputStream(bzip2.getOutputStream())) {
        write(head, out);
        while (written < end) {
          Document page = pages.next(random);
          written +=
              write(
                  page.text().replace(TITLE, page.title()).replaceFirst("<id>\\d+", "<id>" + ++id),
                  out);
        }
        write("</mediawiki>\n", out);
      }
      if (bzip2.onExit().join().exitValue() != 0) {
        throw new HyperException("lbzip2 failed: see its messages above.");
      }
      Files.move(part, folder.resolve("jawiki-2026-12-01-p%dp%d.xml.bz2".formatted(first, id)));
    }
  }

  private static int write(String text, OutputStream out) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.write(bytes);
    return bytes.length;
  }
}
