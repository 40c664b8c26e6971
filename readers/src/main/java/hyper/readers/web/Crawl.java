package hyper.readers.web;

import hyper.core.text.Language;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Page;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.ParsingException;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcTargetRecord;

/** The pages of a WARC or WET file. A record that cannot be parsed is skipped and counted. */
public final class Crawl implements Cursor<Page> {
  private static final Set<String> PAGE_RECORDS = Set.of("response", "resource", "conversion");

  private static final byte[] RECORD_START = "\nWARC/1.".getBytes(StandardCharsets.US_ASCII);
  private static final int BUFFER = 1 << 13;

  private final Input input;
  private final Stored in;
  private final ReadableByteChannel channel;

  /** What jwarc has read ahead, where the search goes on after a bad record. */
  private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER).flip();

  private final Language language;
  private final Tally tally;
  private WarcReader records;
  private long number;

  public Crawl(Input input, InputStream in, Language language, Tally tally) throws IOException {
    this.input = input;
    this.in = new Stored(in);
    this.channel = Channels.newChannel(this.in);
    this.records = reader(channel, buffer);
    this.language = language;
    this.tally = tally;
  }

  private static WarcReader reader(ReadableByteChannel channel, ByteBuffer buffer)
      throws IOException {
    WarcReader reader = new WarcReader(channel, buffer);
    reader.setLenient(true);
    return reader;
  }

  @Override
  public @Nullable Page next() {
    try {
      while (true) {
        try {
          return nextPage();
        } catch (ParsingException | IllegalArgumentException e) {
          tally.skip("records with a bad header or length", place());
          skipToNextRecord();
        }
      }
    } catch (IOException e) {
      throw input.unreadable(place(), e);
    } catch (UncheckedIOException e) {
      throw input.unreadable(place(), new IOException("a bad record header", e));
    }
  }

  private @Nullable Page nextPage() throws IOException {
    while (true) {
      number++;
      in.allowance = Limits.RECORD_HEADER;
      Optional<WarcRecord> record = records.next();
      in.allowance = Long.MAX_VALUE;
      if (record.isEmpty()) {
        return null;
      }
      Page page = record.get() instanceof WarcTargetRecord capture ? page(capture) : null;
      if (page != null) {
        return page;
      }
      record.get().body().consume();
    }
  }

  /** Goes on from the next line that opens a record, or from the end of the file. */
  private void skipToNextRecord() throws IOException {
    in.allowance = Long.MAX_VALUE;
    ByteBuffer start = ByteBuffer.wrap(RECORD_START);
    boolean found = false;
    while (!found && holds(RECORD_START.length)) {
      found = buffer.slice(buffer.position(), RECORD_START.length).equals(start);
      buffer.get();
    }
    if (!found) {
      buffer.position(buffer.limit());
    }
    records = reader(channel, buffer);
  }

  private boolean holds(int bytes) throws IOException {
    int read = 0;
    while (buffer.remaining() < bytes && read >= 0) {
      read = channel.read(buffer.compact());
      buffer.flip();
    }
    return buffer.remaining() >= bytes;
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in);
  }

  private @Nullable Page page(WarcTargetRecord record) throws IOException {
    String url = record.target();
    if (url == null
        || !PAGE_RECORDS.contains(record.type())
        || !url.regionMatches(true, 0, "http", 0, 4)) {
      return null;
    }
    if (record.body().size() > Limits.PAGE) {
      tally.skip(WebPage.TOO_LARGE, place());
      return null;
    }
    byte[] block = record.body().stream().readAllBytes();
    if (block.length < record.body().size()) {
      throw new EOFException();
    }
    WebPage page =
        new WebPage(place(), url, record.type().equals("response"), WebPage.type(record), block);
    return new Page(block.length, () -> page.parse(language, tally));
  }

  private Place place() {
    return new Place(input.name(), "record", number);
  }

  /** Ends a header that runs on, which jwarc would hold however long it grew. */
  private final class Stored extends ProxyInputStream {
    private long allowance = Long.MAX_VALUE;

    Stored(InputStream bytes) {
      super(bytes);
    }

    @Override
    protected void afterRead(int count) {
      allowance -= Math.max(count, 0);
      if (allowance < 0) {
        throw place()
            .fault(
                "the header is longer than "
                    + Limits.RECORD_HEADER
                    + " bytes, so the file is damaged. Download or copy it again.");
      }
    }
  }
}
