package hyper.readers.document;

import hyper.core.text.Language;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Tally;

/** Opens a text file of any format, which it knows by its content. */
public final class Documents {
  private Documents() {}

  public static Cursor<Page> open(Input input, Language language, Tally tally) {
    Lines lines = new Lines(input, input.open());
    String first = lines.peek(0);
    return first != null && first.startsWith("{")
        ? new LinePages(lines, (line, place) -> JsonLine.parse(line, place, tally))
        : LinePages.paragraphs(lines, tally);
  }
}
