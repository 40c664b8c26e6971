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
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcTargetRecord;

/** The pages of a WARC or WET file. */
public final class Crawl implements Cursor<Page> {
  private static final Set<String> PAGE_RECORDS = Set.of("response", "resource", "conversion");

  private final Input input;
  private final Stored in;
  private final WarcReader records;
  private final Language language;
  private final Tally tally;
  private long number;

  public Crawl(Input input, InputStream in, Language language, Tally tally) throws IOException {
    this.input = input;
    this.in = new Stored(in);
    this.records = new WarcReader(this.in);
    this.language = language;
    this.tally = tally;
  }

  @Override
  public @Nullable Page next() {
    try {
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
    } catch (IOException e) {
      throw input.unreadable(place(), e);
    } catch (UncheckedIOException | IllegalArgumentException e) {
      throw input.unreadable(place(), new IOException("a bad record header", e));
    }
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
