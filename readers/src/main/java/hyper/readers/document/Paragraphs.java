package hyper.readers.document;

import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.text.WrappedLines;
import hyper.readers.Cursor;
import hyper.readers.Lines;
import hyper.readers.Page;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plain text: each line is a paragraph, together with the lines that it wraps into. */
final class Paragraphs implements Cursor<Page> {
  /** A paragraph is cut after this many lines, which bounds what is held in memory. */
  private static final int MAX_LINES = 1000;

  /** A longer line is never wrapped, so only its start is needed as evidence about the others. */
  private static final int LONG_LINE = 1000;

  private final Lines lines;
  private final Language language;
  private final Tally tally;

  /** Some lines that were given already, and then those that were read ahead. */
  private final List<String> window = new ArrayList<>();

  private final List<Place> places = new ArrayList<>();
  private int next;

  Paragraphs(Lines lines, Language language, Tally tally) {
    this.lines = lines;
    this.language = language;
    this.tally = tally;
  }

  @Override
  public @Nullable Page next() {
    while (has(next)) {
      int first = next;
      WrappedLines wraps = new WrappedLines(window, language);
      do {
        readAhead(next++);
      } while (next - first < MAX_LINES && wraps.runsOn(next - 1));
      String text = wraps.join(first, next);
      Place place = places.get(first);
      forget(first);
      if (!text.isEmpty()) {
        return new Page(text.length(), () -> document(text, place));
      }
    }
    return null;
  }

  private Optional<Document> document(String text, Place place) {
    tally.read("paragraphs");
    return Optional.of(Document.of(place.citation(), "", text));
  }

  private void readAhead(int index) {
    int last = index;
    while (last < index + WrappedLines.CONTEXT
        && window.get(last).length() < LONG_LINE
        && has(last + 1)) {
      last++;
    }
  }

  private boolean has(int index) {
    String line = index < window.size() ? null : lines.next();
    if (line != null) {
      window.add(line);
      places.add(lines.place());
    }
    return index < window.size();
  }

  /** Keeps of the lines that were given only what is evidence about the next. */
  private void forget(int first) {
    for (int i = first; i < next; i++) {
      window.set(i, window.get(i).substring(0, Math.min(window.get(i).length(), LONG_LINE)));
    }
    int old = Math.max(0, next - WrappedLines.CONTEXT);
    window.subList(0, old).clear();
    places.subList(0, old).clear();
    next -= old;
  }

  @Override
  public void close() {
    lines.close();
  }
}
