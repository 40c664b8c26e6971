package hyper.readers.wiki;

import hyper.readers.Limits;
import hyper.readers.Lines;
import java.io.Reader;

/** Feeds lines to an XML parser, and stops it before one page, tag or comment fills the memory. */
final class XmlText extends Reader {
  private final Lines lines;
  private String line = "";
  private int position = 1;
  private long sinceRestart;
  private boolean ended;

  XmlText(Lines lines) {
    this.lines = lines;
  }

  /** Begins the count towards the limit anew. */
  void restart() {
    sinceRestart = 0;
  }

  /** Whether the file has ended, and not with the end of a dump. */
  boolean endsEarly() {
    return ended && !line.contains("</mediawiki>");
  }

  @Override
  public int read(char[] into, int offset, int length) {
    int count = 0;
    while (count < length && (position <= line.length() || advance())) {
      int run = Math.min(length - count, line.length() - position);
      line.getChars(position, position + run, into, offset + count);
      position += run;
      count += run;
      if (count < length && position == line.length()) {
        into[offset + count++] = '\n';
        position++;
      }
    }
    sinceRestart += count;
    if (sinceRestart > Limits.PAGE) {
      throw lines.place().fault("a page is longer than " + Limits.PAGE + " characters. Remove it.");
    }
    ended = count == 0 && length > 0;
    return ended ? -1 : count;
  }

  /** The dump closes the lines. */
  @Override
  public void close() {}

  private boolean advance() {
    String next = lines.next();
    if (next != null) {
      line = next;
      position = 0;
    }
    return next != null;
  }
}
