package hyper.readers.wiki;

import hyper.readers.ChainedStream;
import hyper.readers.Input;
import hyper.readers.wiki.Bzip2Streams.Piece;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A byte range of a multistream dump, as a dump of its own. It has the bzip2 streams that begin in
 * the range, so ranges that cover a file read each page once, wherever they are cut.
 */
public final class DumpSlice extends ChainedStream {
  private enum Part {
    ROOT,
    PAGES,
    END,
    NOTHING
  }

  private static final int MAX_SITE_INFO = 1 << 16;

  private final String name;
  private final InputStream stored;
  private final Bzip2Streams streams;
  private final long start;
  private final long end;
  private long offset;
  private Piece piece;
  private Part part = Part.ROOT;
  private final boolean empty;

  private DumpSlice(String name, InputStream stored, long start, long end) throws IOException {
    this.name = name;
    this.stored = stored;
    this.streams = new Bzip2Streams(stored);
    this.start = start;
    this.end = end;
    offset = start;
    piece = streams.next();
    while (start > 0 && !piece.opensStream() && !atEndOfFile() && offset < end) {
      take();
    }
    empty = atEndOfFile() || offset >= end;
  }

  /**
   * Whether a file is laid out as Wikimedia's multistream dumps are, with the site's description
   * alone in its first stream. Parallel compressors also make many streams, but cut through pages.
   */
  public static boolean isMultistream(Input file) {
    try (InputStream stored = file.opener().open()) {
      Piece first = new Bzip2Streams(stored).next();
      if (!first.opensStream() || !first.complete()) {
        return false;
      }
      try (InputStream xml =
          Input.of(file.name(), -1, () -> new ByteArrayInputStream(first.bytes())).open()) {
        String head = new String(xml.readNBytes(MAX_SITE_INFO), StandardCharsets.UTF_8);
        return head.contains("<mediawiki") && head.stripTrailing().endsWith("</siteinfo>");
      }
    } catch (IOException e) {
      throw file.unreadable(file.name(), e);
    }
  }

  /**
   * The range from {@code start} up to {@code end}.
   *
   * @param fromStart opens the compressed file at {@code start}; it is read a little past the end
   */
  public static Input of(String name, long start, long end, Input.Opener fromStart) {
    String range = name + " (bytes " + start + " to " + end + ")";
    return Input.of(
        range,
        -1,
        () -> {
          InputStream stored = fromStart.open();
          try {
            return new DumpSlice(range, stored, start, end);
          } catch (IOException e) {
            stored.close();
            throw e;
          }
        });
  }

  @Override
  protected @Nullable InputStream following() throws IOException {
    Part current = part;
    part = Part.values()[Math.min(part.ordinal() + 1, Part.NOTHING.ordinal())];
    return switch (current) {
      case ROOT -> text(start > 0 || empty ? "<mediawiki>\n" : "");
      case PAGES -> empty ? text("") : Input.of(name, -1, Streams::new).open();
      // The last range must bring its own end tag: that is how a file that is cut off is noticed.
      case END -> text(atEndOfFile() && !empty ? "" : "</mediawiki>\n");
      case NOTHING -> null;
    };
  }

  @Override
  public void close() throws IOException {
    stored.close();
  }

  private boolean atEndOfFile() {
    return piece.bytes().length == 0;
  }

  private byte[] take() throws IOException {
    byte[] bytes = piece.bytes();
    offset += bytes.length;
    piece = streams.next();
    return bytes;
  }

  private static InputStream text(String xml) {
    return new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8));
  }

  /** The compressed streams that begin in the range. */
  private final class Streams extends ChainedStream {
    @Override
    protected @Nullable InputStream following() throws IOException {
      return atEndOfFile() || (piece.opensStream() && offset >= end)
          ? null
          : new ByteArrayInputStream(take());
    }
  }
}
