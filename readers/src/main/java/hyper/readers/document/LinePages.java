package hyper.readers.document;

import hyper.core.text.Document;
import hyper.readers.Cursor;
import hyper.readers.Lines;
import hyper.readers.Page;
import hyper.readers.Place;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A file with a document on each line. */
final class LinePages implements Cursor<Page> {
  private final Lines lines;
  private final BiFunction<String, Place, Optional<Document>> parser;

  LinePages(Lines lines, BiFunction<String, Place, Optional<Document>> parser) {
    this.lines = lines;
    this.parser = parser;
  }

  @Override
  public @Nullable Page next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank()) {
        String text = line;
        Place place = lines.place();
        return new Page(line.length(), () -> parser.apply(text, place));
      }
    }
    return null;
  }

  @Override
  public void close() {
    lines.close();
  }
}
