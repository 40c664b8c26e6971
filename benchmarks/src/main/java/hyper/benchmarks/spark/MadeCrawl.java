package hyper.benchmarks.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import hyper.core.text.Language;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/**
 * A corpus as WET files. Each copy of it is on other sites, so no copy counts as boilerplate.
 *
 * @param bytes of the pages' text, in UTF-8
 */
record MadeCrawl(Path folder, long bytes) {
  private static final int PAGE_CHARACTERS = 2_000;
  private static final int PAGES_A_SITE = 100;
  private static final int FILES_A_COPY = 4;
  private static final String HEADER =
      """
      WARC/1.0\r
      WARC-Type: conversion\r
      WARC-Target-URI: https://site-%d-%d.example/%d\r
      Content-Type: text/plain\r
      Content-Length: %d\r
      \r
      """;

  static MadeCrawl write(List<Input> corpus, Language language, int copies, Path folder)
      throws IOException {
    Files.createDirectory(folder);
    List<byte[]> pages = pages(corpus, language);
    GzipParameters quick = new GzipParameters();
    quick.setCompressionLevel(Deflater.BEST_SPEED);
    quick.setBufferSize(1 << 16);
    for (int file = 0; file < copies * FILES_A_COPY; file++) {
      try (OutputStream out =
          new GzipCompressorOutputStream(
              Files.newOutputStream(folder.resolve(file + ".wet.gz")), quick)) {
        int share = file % FILES_A_COPY;
        for (int i = pages.size() * share / FILES_A_COPY;
            i < pages.size() * (share + 1) / FILES_A_COPY;
            i++) {
          out.write(
              HEADER.formatted(file, i / PAGES_A_SITE, i, pages.get(i).length).getBytes(UTF_8));
          out.write(pages.get(i));
          out.write("\r\n\r\n".getBytes(UTF_8));
        }
      }
    }
    long bytes = pages.stream().mapToLong(page -> page.length).sum();
    return new MadeCrawl(folder, copies * bytes);
  }

  private static List<byte[]> pages(List<Input> corpus, Language language) {
    List<byte[]> pages = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (Input input : corpus) {
      Documents.open(input, language, new Tally())
          .forEach(
              page -> {
                page.parse().ifPresent(document -> text.append(document.text()).append('\n'));
                if (text.length() >= PAGE_CHARACTERS) {
                  pages.add(text.toString().getBytes(UTF_8));
                  text.setLength(0);
                }
              });
    }
    return pages;
  }
}
