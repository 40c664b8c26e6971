package hyper.readers.document;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Lines;
import hyper.readers.Page;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.binary.BinaryFormat;
import hyper.readers.binary.LocalFile;
import hyper.readers.binary.PdfText;
import hyper.readers.binary.WordHtml;
import hyper.readers.web.Html;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the files that are one document each: HTML, Markdown, Word and PDF. The first three go the
 * way of a web page, which keeps their headings and lists.
 */
record DocumentFiles(Input input, Tally tally) {
  /** A few characters that do not decode are damage. More than one in this many are an encoding. */
  private static final int CHARACTERS_PER_BAD_ONE = 200;

  Cursor<Page> binary(BinaryFormat format, BufferedInputStream in) throws IOException {
    return switch (format) {
      case PDF -> LocalFile.read(input, in, this::pdf);
      case ZIP -> LocalFile.read(input, in, file -> page("Word files", WordHtml.read(file)));
      case OLD_OFFICE -> throw BinaryFormat.unreadableOfficeFile(input.name());
      case PARQUET -> LocalFile.read(input, in, file -> new ParquetPages(file, tally));
      case IMAGE -> {
        in.close();
        tally.skipFile("images", input.name());
        yield Cursor.of(List.of());
      }
    };
  }

  Cursor<Page> markdown(Lines lines) {
    return page("Markdown files", Markdown.html(lines, input.name()));
  }

  Cursor<Page> html(BufferedInputStream in) throws IOException {
    byte[] bytes;
    try (in) {
      bytes = in.readNBytes(Limits.PAGE + 1);
    }
    if (bytes.length > Limits.PAGE) {
      throw fault("an HTML file may have at most " + Limits.PAGE + " bytes. Split it.");
    }
    requireFewTags(IntStream.range(0, bytes.length).filter(i -> bytes[i] == '<').count());
    Optional<Charset> given =
        Optional.of(input.encoding()).filter(named -> !named.equals(StandardCharsets.UTF_8));
    Html html = Html.read(bytes, given);
    long undecoded = html.text().chars().filter(c -> c == '\uFFFD').count();
    if (undecoded * CHARACTERS_PER_BAD_ONE > html.text().length()) {
      throw fault(
          "the page is not in the encoding that it declares, or else in UTF-8. Name its encoding with --encoding, such as GBK, Big5 or Shift_JIS.");
    }
    return page("HTML files", html.document(id()));
  }

  private Cursor<Page> pdf(LocalFile file) throws IOException {
    return PdfText.read(file, tally)
        .map(text -> page("PDF files", Document.of(id(), "", text)))
        .orElseGet(() -> Cursor.of(List.of()));
  }

  private Cursor<Page> page(String what, String html) {
    requireFewTags(html.chars().filter(c -> c == '<').count());
    return page(what, Html.read(html).document(id()));
  }

  private Cursor<Page> page(String what, Document document) {
    if (document.text().isBlank()) {
      tally.skipFile(what + " without text", input.name());
      return Cursor.of(List.of());
    }
    Page page =
        new Page(
            document.text().length(),
            () -> {
              tally.read(what);
              return Optional.of(document);
            });
    return Cursor.of(List.of(page));
  }

  private void requireFewTags(long tags) {
    if (tags > Limits.TAGS) {
      throw fault("as HTML, the file has more than " + Limits.TAGS + " tags. Split it.");
    }
  }

  private String id() {
    return Place.withoutFolders(input.name());
  }

  private HyperException fault(String causeAndRemedy) {
    return new HyperException(input.name() + ": " + causeAndRemedy);
  }
}
